/** Shares a distant payoff out among the steps that lead to it. */

/** What is left of a hope for each further step that it needs. */
const CERTAINTY = 0.94;

/**
 * By level: the part of a payoff further up that has been earned by getting there, by its share of
 * the effort. `payoffs` has all that climbing to each level brings, and `efforts` what the step up
 * from each costs. A climb that takes more than `budget` is hoped for less.
 */
export function hopesOf(payoffs: number[], efforts: number[], budget: number): number[] {
  const spent = [0];
  for (const effort of efforts) spent.push(spent[spent.length - 1] + effort);
  return payoffs.map((payoff, level) => {
    let hope = 0;
    for (let from = 0; from < level; from++) {
      for (let to = level + 1; to < payoffs.length; to++) {
        if (payoffs[to] <= payoffs[from]) continue;
        const share = (spent[level] - spent[from]) / (spent[to] - spent[from]);
        const chance = CERTAINTY ** (to - level) * Math.min(1, budget / (spent[to] - spent[level]));
        const earned = payoffs[from] + share * (payoffs[to] - payoffs[from]) - payoff;
        hope = Math.max(hope, chance * earned);
      }
    }
    return hope;
  });
}
