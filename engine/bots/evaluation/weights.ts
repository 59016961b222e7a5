/** The evaluator's weights. Worth is counted in cards: 1 is about what a useful resource is worth. */
export const WEIGHTS = {
  point: 10,
  /** The most and the least that a win counts for, beyond the target's points. */
  win: 200,
  leastWin: 15,
  /** What a point's lead adds to the logarithm of the odds of winning at the start, and how much more by the end. */
  earlyLead: 0.05,
  lateLead: 0.9,
  /** Income counts for this many rolls for each point that the leader still needs. */
  rollsPerPoint: 8.2,
  fewestRolls: 8,
  mostRolls: 70,
  /** How much of a blocked hex's loss counts, since a blockade moves on. */
  blockade: 0.4,
  /** A card to steal, in choosing where to block. */
  robbery: 0.8,
  /** The first of an item's income, and the rest, which counts for what the bank would give for it. */
  neededIncome: 2.15,
  spareIncome: 1.38,
  /** A harbour will serve later income too, so what it saves counts this much more. */
  harbourGrowth: 1,
  /** The income a roll of which half is needed. */
  plenty: 0.28,
  /** Income that comes in the proportions of a price, and so is spent with no trade. */
  matchedIncome: 1.3,
  /** A card of one's choice, against a given one. */
  choice: 1.25,
  /** Cards a roll from a hex under fog. It is hopeful, since an explorer can settle on the best find. */
  fog: 0.16,
  /** The shares of the three best building sites' worth that count before they are built on. */
  firstSite: 0.33,
  secondSite: 0.04,
  thirdSite: 0.02,
  /** What is left of a site's worth for each piece that it takes to get there. */
  step: 0.62,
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
  outlook: 0.4,
  /** The share of an award's points that a place earns for each step that it adds to the measure. */
  awardPlace: 0.2,
  /** A card that no goal needs, the same during set-up, and how much more of that for one that never comes in. */
  spareCard: 0.3,
  openingCard: 0.7,
  scarceCard: 0.65,
  /** Each card that a bad roll would take from a hand just over the limit. */
  cardAtRisk: 0.55,
  /** The share of a goal's gain that counts if it can be paid for in a later turn, and of that for a second goal. */
  readyGoal: 0.78,
  secondGoal: 0.76,
  /** What that share is divided by, beyond 1: for each trade still to make, for having to wait, and for each round of it. */
  pendingTrade: 0.05,
  unready: 0.33,
  impatience: 0.75,
  /** In reckoning that wait, the share that counts of a trade that is nearly in hand, and of other items' income. */
  nearTrade: 0.5,
  tradedIncome: 0.65,
  /** The share of a goal's gain that each step of this turn's plan holds back, so that the step gets taken. */
  pendingStep: 0.03,
  /** The share that counts of what a cheap purchase that repeats returns a card, beyond what the greatest does. */
  repeatedGoal: 0.5,
  /** The share of a token's usual gain that keeping it is worth, so that a fair chance is taken. */
  keptToken: 0.45,
  /** How much more a card to play is worth to get than to keep, since it does nothing while it is kept. */
  freshCard: 0.25,
  /** What is left of the worth of keeping it after each round, since the chance that it waits for may never come. */
  idleCard: 0.9,
  /** The share of an award that counts when one step would win it, and what is left for each step short. */
  awardBrink: 0.88,
  awardStep: 0.64,
  /** The share that a safe lead adds, and the share that is in doubt while the whole game is still to come. */
  awardLead: 0.3,
  awardDoubt: 0.1,
  /** Routes are lengthened cheaply, and may be cut or hemmed in, so an award for them is less sure. */
  routeAwardBrink: 0.62,
  routeAwardDoubt: 0.78,
  /** What a rival's gain costs, and how much more for one who is about to win. */
  rival: 0.08,
  leadingRival: 0.5,
  /** A card in a rival's hand, as the rival sees it. */
  rivalCard: 2.7,
  /** The most that a card from nowhere adds to a hand, and the share of anything more that is left out. */
  windfallCard: 4,
  windfallDoubt: 0.85,
  /** A card that comes or goes in a later turn, when it may be just the one that is needed. */
  laterCard: 1.6,
  /** What a rival's tokens, counters and special pieces cost, against what they are worth to the rival. */
  rivalStock: 0.2,
  /** The most random noise that is added to an opening placement. */
  openingNoise: 1,
  /** What a trade must gain for it to be offered, or taken. */
  offerMargin: 0.4,
  acceptMargin: 0.4,
  /** What a rival is taken to gain by a trade that it asks for. */
  proposerGain: 3,
};

/** Each further one of a kind is worth this share of the one before. */
const DIMINISHING_RATE = 0.9;

/** `base` to the power of each whole number, as a look-up, since `**` is too slow for the evaluator. */
export function powersOf(base: number): (exponent: number) => number {
  const table = [1];
  for (let exponent = 1; exponent < 64; exponent++) table.push(base * table[exponent - 1]);
  return (exponent) => table[Math.max(0, Math.min(exponent, table.length - 1))];
}

const diminished = powersOf(DIMINISHING_RATE);

/** What so many of a kind are worth, when the first is worth 1. */
export const diminishing = (count: number): number =>
  (1 - diminished(count)) / (1 - DIMINISHING_RATE);
