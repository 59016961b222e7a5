import type { Unsubscribe } from './host.ts';

/** Tells whoever is listening now. */
export class Listeners<Message> {
  protected readonly listeners = new Set<(message: Message) => void>();

  listen(listener: (message: Message) => void): Unsubscribe {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  tell(message: Message): void {
    for (const listener of [...this.listeners]) listener(message);
  }
}

/** Holds messages until someone listens. */
export class Mailbox<Message> extends Listeners<Message> {
  readonly #held: Message[] = [];

  override listen(listener: (message: Message) => void): Unsubscribe {
    // Not at once: the caller may still be setting itself up.
    queueMicrotask(() => this.#held.splice(0).forEach((message) => this.tell(message)));
    return super.listen(listener);
  }

  override tell(message: Message): void {
    if (this.listeners.size === 0) this.#held.push(message);
    else super.tell(message);
  }
}
