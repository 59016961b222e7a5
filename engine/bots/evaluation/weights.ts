/** The evaluator's weights. Worth is counted in cards: 1 is about what a useful resource is worth. */
export const WEIGHTS = {
  point: 10,
  win: 200,
  /** Income counts for this many rolls for each point that the leader still needs. */
  rollsPerPoint: 7,
  fewestRolls: 8,
  mostRolls: 60,
  /** How much of a blocked hex's loss counts, since a blockade moves on. */
  blockade: 0.25,
  /** What a chance to rob adds to a hex's chance of being rolled, in choosing where to block. */
  robbery: 0.03,
  /** The first part of an item's income is worth this much more than what the bank would give for it. */
  variety: 1.35,
  /** The income a roll at which that extra has fallen to a quarter. */
  plenty: 0.35,
  /** A card of one's choice, against a given one. */
  choice: 1.25,
  /** Cards a roll from a hex under fog. It is hopeful, since an explorer can settle on the best find. */
  fog: 0.16,
  /** The shares of the three best building sites' worth that count before they are built on. */
  firstSite: 0.4,
  secondSite: 0.15,
  thirdSite: 0.08,
  /** What is left of a site's worth for each piece that it takes to get there. */
  step: 0.6,
  /** The same where routes cross water or jump, since the good sites lie further off there. */
  farStep: 0.72,
  /** During set-up, the share that counts of a site where only rivals may open. */
  rivalHome: 0.4,
  /** The share of a far prize that the pieces on the way earn, and what is left of it for each piece of effort. */
  prizeShare: 1,
  prizeDelay: 0.95,
  /** What a piece earns by the near sites alone, which a prize must beat. */
  usualPiece: 2,
  /** In the opening: the worth of each piece that a prize is away, and the share of what is left that counts. */
  openingPiece: 8,
  outlook: 0.2,
  /** The share of an award's points that a place earns for each step that it adds to the measure. */
  awardPlace: 0.2,
  /** A card that no goal needs. */
  spareCard: 0.4,
  /** Each card that a bad roll would take. */
  cardAtRisk: 0.33,
  /** The share of a goal's gain that counts once it can be paid for, and how fast it falls with the wait. */
  readyGoal: 0.85,
  impatience: 0.5,
  secondGoal: 0.6,
  /** The share of a token's usual gain that keeping it is worth, so that a fair chance is taken. */
  keptToken: 0.65,
  /** The share of an award that counts when one step would win it, and what is left for each step short. */
  awardBrink: 0.7,
  awardStep: 0.62,
  awardLead: 0.2,
  /** What a rival's gain costs, and how much more for one who is about to win. */
  rival: 0.1,
  leadingRival: 0.3,
  /** A card that comes or goes in a later turn, when it may be just the one that is needed. */
  laterCard: 1.6,
  /** What a rival's tokens, counters and special pieces cost, against what they are worth to the rival. */
  rivalStock: 0.2,
  /** The most random noise that is added to an opening placement. */
  openingNoise: 2,
  offerMargin: 0.5,
  acceptMargin: 0.25,
};

/** Each further one of a kind is worth this share of the one before. */
const DIMINISHING_RATE = 0.9;

/** `base` to the power of each whole number, as a look-up, since `**` is too slow for the evaluator. */
export function powersOf(base: number): (exponent: number) => number {
  const table = Float64Array.from({ length: 64 }, (_, exponent) => base ** exponent);
  return (exponent) => table[Math.max(0, Math.min(exponent, table.length - 1))];
}

const diminished = powersOf(DIMINISHING_RATE);

/** What so many of a kind are worth, when the first is worth 1. */
export const diminishing = (count: number): number =>
  (1 - diminished(count)) / (1 - DIMINISHING_RATE);
