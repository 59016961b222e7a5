/** How one planner differs from another. It is plain data, so it can be kept and sent to a worker. */
export interface Habits {
  /** By feature: how much more, or less, to care for it than experiment alone suggests. 1 is a marked habit. */
  weights?: Readonly<Record<string, number>>;
  /** The ids of the actions that it never takes by choice, and never plans for. */
  barred?: readonly string[];
  /** Of those that it saves for, and takes whenever it can, whether or not they seem to pay. */
  always?: readonly string[];
  /** It takes one of these at its first chance, and after that as it sees fit. */
  once?: readonly string[];
  /** Corners, and terrains: it opens on or beside the best of these, while any is free. */
  opens?: readonly string[];
  /** The share of its moves that it makes at random. */
  slips?: number;
}
