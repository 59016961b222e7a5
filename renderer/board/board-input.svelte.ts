import { on } from 'svelte/events';
import type { Point } from '../../drawing/shapes/shape.ts';
import { hasMod, isTextField } from '../ui/shortcuts.ts';
import type { Camera } from './camera.svelte.ts';
import type { BoardPointer } from './pointer.ts';
import { wheelReader } from './wheel.ts';

const [PRIMARY, MIDDLE] = [0, 1];
/** A press that strays less than this many pixels is still a click. */
const CLICK_SLOP = 5;

interface Client {
  camera: Camera;
  dragPans(): boolean;
  report(pointer: BoardPointer): void;
}

/** Turns raw input into moves of the camera, and passes the rest on in board units. */
export class BoardInput {
  #drag = $state.raw<{ does: 'pan' | 'press'; id: number; from: Point }>();
  #spaceHeld = $state(false);
  #hovered = false;
  readonly #readWheel = wheelReader();
  readonly #client: Client;

  constructor(client: Client) {
    this.#client = client;
  }

  get cursor(): string | undefined {
    if (this.#drag?.does === 'pan') return 'grabbing';
    return this.#spaceHeld ? 'grab' : undefined;
  }

  /** An attachment for the element that takes the input. */
  readonly listen = (surface: HTMLElement): (() => void) => {
    const stops = [
      on(surface, 'pointerdown', (event) => this.#press(event, surface)),
      on(surface, 'pointermove', (event) => this.#move(event)),
      on(surface, 'pointerup', (event) => this.#release('up', event)),
      on(surface, 'pointercancel', (event) => this.#release('cancel', event)),
      on(surface, 'pointerleave', (event) => this.#leave(event)),
      on(surface, 'dblclick', (event) => this.#report('double', event)),
      on(surface, 'contextmenu', (event) => this.#report('context', event)),
      on(surface, 'wheel', (event) => this.#turn(event), { passive: false }),
      on(window, 'keydown', (event) => this.#key(event, true), { capture: true }),
      on(window, 'keyup', (event) => this.#key(event, false), { capture: true }),
      on(window, 'blur', () => (this.#spaceHeld = false)),
    ];
    return () => stops.forEach((stop) => stop());
  };

  #press(event: PointerEvent, surface: HTMLElement): void {
    if (this.#drag || (event.button !== PRIMARY && event.button !== MIDDLE)) return;
    const pans = event.button === MIDDLE || this.#spaceHeld;
    // Left alone, the middle button starts the system's own scrolling, or pastes.
    if (pans) event.preventDefault();
    surface.setPointerCapture(event.pointerId);
    surface.focus({ preventScroll: true, focusVisible: false });
    this.#drag = { does: pans ? 'pan' : 'press', id: event.pointerId, from: screenPoint(event) };
    if (!pans) this.#report('down', event);
  }

  #move(event: PointerEvent): void {
    this.#hovered = true;
    const drag = this.#drag;
    if (!drag) return this.#report('move', event);
    if (drag.id !== event.pointerId) return;
    const at = screenPoint(event);
    const [x, y] = [at.x - drag.from.x, at.y - drag.from.y];
    if (drag.does === 'press') {
      if (!this.#client.dragPans() || Math.hypot(x, y) < CLICK_SLOP)
        return this.#report('move', event);
      this.#report('cancel', event);
    }
    this.#client.camera.panBy(x, y);
    this.#drag = { ...drag, does: 'pan', from: at };
  }

  #release(kind: 'up' | 'cancel', event: PointerEvent): void {
    const drag = this.#drag;
    if (drag?.id !== event.pointerId) return;
    this.#drag = undefined;
    if (drag.does === 'press') this.#report(kind, event);
  }

  #leave(event: PointerEvent): void {
    this.#hovered = false;
    this.#report('leave', event);
  }

  #turn(event: WheelEvent): void {
    event.preventDefault();
    const move = this.#readWheel(event);
    if ('zoom' in move) this.#client.camera.zoomBy(move.zoom, screenPoint(event));
    else this.#client.camera.panBy(move.panX, move.panY);
    // Another part of the board is now under the pointer.
    this.#report('move', event);
  }

  #key(event: KeyboardEvent, down: boolean): void {
    if (event.key !== ' ') return;
    const forPanning = down ? this.#hovered && !isTextField(event.target) : this.#spaceHeld;
    if (forPanning) event.preventDefault();
    this.#spaceHeld = down && forPanning;
  }

  #report(kind: BoardPointer['kind'], event: MouseEvent): void {
    this.#client.report({
      kind,
      point: this.#client.camera.toBoard(screenPoint(event)),
      pressed: this.#drag?.does === 'press',
      shift: event.shiftKey,
      alt: event.altKey,
      mod: hasMod(event),
      event,
    });
  }
}

function screenPoint({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top } = (currentTarget as HTMLElement).getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}
