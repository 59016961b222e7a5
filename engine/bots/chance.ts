/** Goes through the ways in which a move can turn out: all of them if they are few, and else a sample. */
import { below, mix } from '../../common/random.ts';

/** Three dice, so that even a prize at 1 in 216 is seen. */
const MOST_THROWS = 216;
/** Draws differ more than throws do, so each costs more to value. A first draw is not held to this. */
const MOST_DRAWS = 9;
const MOST_GUESSES = 25;

/** One event of chance. Its results are split into parts, and one result stands for each part. */
interface Wheel {
  part: number;
  parts: number;
}

/** Counts through a move's events of chance like an odometer. The move is played once for each reading. */
export class Odometer {
  /** Of the outcome that has just been played. */
  chance = 1;
  /** A random stream of that outcome's own. */
  stream = 0;
  /** Whether some result has stood for others that differ from it. */
  hasSampled = false;
  /** Whether the outcome has had a draw in it. */
  hasDrawn = false;
  private readonly wheels: Wheel[] = [];
  /** How many wheels keep their part from the last outcome, and how many this one has met. */
  private kept = 0;
  private met = 0;
  /** The product of the parts of the wheels met. */
  private outcomes = 1;
  private most = 1;
  private seed = 0;

  /** Moves that are compared share a seed, and so meet the same samples. */
  start(seed: number, mostOutcomes: number): void {
    this.seed = seed;
    this.most = Math.min(mostOutcomes, MOST_THROWS);
    this.kept = 0;
    this.hasSampled = false;
    this.rewind();
  }

  /** Whether the outcome has had any chance in it. */
  get hasTurned(): boolean {
    return this.met > 0;
  }

  /** Goes on to the next outcome. False if there is none. */
  next(): boolean {
    const { wheels } = this;
    let last = this.met - 1;
    while (last >= 0 && ++wheels[last].part === wheels[last].parts) last--;
    this.kept = last + 1;
    this.rewind();
    return last >= 0;
  }

  /** An `Oracle`. */
  readonly decide = (limit: number, counts?: ArrayLike<number>): number =>
    counts ? this.draw(limit, counts) : this.spin(limit, this.room(MOST_THROWS));

  /** Another player's unknown choice among so many. */
  guess(count: number): number {
    return this.spin(count, this.room(MOST_GUESSES));
  }

  private draw(limit: number, counts: ArrayLike<number>): number {
    this.hasDrawn = true;
    const room = this.room(this.outcomes === 1 ? MOST_THROWS : MOST_DRAWS);
    let kinds = 0;
    for (let kind = 0; kind < counts.length; kind++) if (counts[kind] > 0) kinds++;
    if (kinds > room) return this.spin(limit, room);
    let result = 0;
    let kind = 0;
    for (let skipped = this.partOf(kinds); counts[kind] === 0 || skipped-- > 0; kind++)
      result += counts[kind];
    this.chance *= counts[kind] / limit;
    return result;
  }

  private spin(limit: number, room: number): number {
    const parts = Math.min(limit, room);
    const part = this.partOf(parts);
    const first = Math.floor((part * limit) / parts);
    const size = Math.floor(((part + 1) * limit) / parts) - first;
    this.chance *= size / limit;
    if (size === 1) return first;
    this.hasSampled = true;
    return first + below(this.stream, size);
  }

  /** Into how many parts the next wheel may be split. */
  private room(most: number): number {
    return Math.max(1, Math.floor(Math.min(most, this.most) / this.outcomes));
  }

  private partOf(parts: number): number {
    const wheel = (this.wheels[this.met] ??= { part: 0, parts });
    if (this.met++ >= this.kept) wheel.part = 0;
    wheel.parts = parts;
    this.outcomes *= parts;
    this.stream = mix(this.stream + wheel.part + 1);
    return wheel.part;
  }

  private rewind(): void {
    this.met = 0;
    this.hasDrawn = false;
    this.outcomes = this.chance = 1;
    this.stream = this.seed;
  }
}
