/** How one planner differs from another. It is plain data, so it can be kept and sent to a worker. */
export interface Habits {
  /** By feature: how much more, or less, to care for it than experiment alone suggests. 1 is a marked habit. */
  weights?: Readonly<Record<string, number>>;
  /** The ids of the actions that it never takes by choice, and never plans for. */
  barred?: readonly string[];
}
