/** Replaces all that a seat cannot see with a random guess, so that a bot cannot cheat. */
import { memoized } from '../../common/records.ts';
import { span } from '../../common/lists.ts';
import type { Random } from '../../common/random.ts';
import type { Machine } from '../runtime/machine/machine.ts';
import type { Program } from '../runtime/machine/program.ts';
import { ACTIVE_SEAT } from '../runtime/world/memory.ts';
import { guessSecrets, maySee } from './secrets.ts';

/** Items that look alike from behind, and the holders who keep them face down. */
export interface HiddenGroup {
  items: number[];
  holders: number[];
  /** Scratch space: the unseen cards by item, and by holder. */
  pool: Int32Array;
  sizes: Int32Array;
}

export const hiddenGroupsOf = memoized(findHiddenGroups);

function findHiddenGroups({ things, ruleset, seats }: Program): HiddenGroup[] {
  const piles = [...ruleset.piles.values()].flatMap(({ id, secret }) =>
    secret ? [things.holders.of(id)] : [],
  );
  const groupOf = (item: number): string | undefined => things.itemFacts[item].secretIn;
  const items = span(1, things.items.size);
  return [...new Set(items.map(groupOf))]
    .map((group) => ({
      items: items.filter((item) => groupOf(item) === group),
      holders: group === undefined ? piles : [...span(1, seats + 1), ...piles],
    }))
    .filter(({ holders }) => holders.length > 1)
    .map(({ items, holders }) => ({
      items,
      holders,
      pool: new Int32Array(items.length),
      sizes: new Int32Array(holders.length),
    }));
}

/**
 * Makes `guess` a game that `seat` cannot tell from `game`. Fog has no order to hide, but
 * `guess` needs an oracle in place of the game's random streams. No change is marked: the guess is
 * where a trial starts, and the awards, which all can see, must stay with their holders.
 */
export function determinize(
  guess: Machine,
  game: Machine,
  seat: number,
  groups: readonly HiddenGroup[],
  random: Random,
): void {
  guess.copyFrom(game);
  guess.unforce();
  guess.settled = 0;
  const { cells, at } = guess;
  if (cells[ACTIVE_SEAT] !== seat) cells.fill(0, at.drawn, at.drawn + at.itemCount);
  for (const group of groups) redeal(guess, seat, group, random);
  guessSecrets(guess, seat, (count) => random.below(count));
}

/** Gathers the cards that the seat cannot see, and gives each holder as many as before. */
function redeal(guess: Machine, seat: number, group: HiddenGroup, random: Random): void {
  const { cells, at } = guess;
  const { items, holders, pool, sizes } = group;
  const kind = guess.pending?.asking.kind;
  const isShown = kind === 'pick' || kind === 'look';
  let total = 0;
  for (let index = 0; index < items.length; index++) pool[index] = 0;
  for (let place = 0; place < holders.length; place++) {
    const holder = holders[place];
    sizes[place] = 0;
    if (holder === seat || (isShown && maySee(guess, seat, holder, items[0]))) continue;
    const hand = at.holdings + holder * at.itemCount;
    const before = total;
    for (let index = 0; index < items.length; index++) {
      pool[index] += cells[hand + items[index]];
      total += cells[hand + items[index]];
      cells[hand + items[index]] = 0;
    }
    sizes[place] = total - before;
  }
  for (let place = 0; total > 0; place++) {
    const hand = at.holdings + holders[place] * at.itemCount;
    if (sizes[place] === total) {
      for (let index = 0; index < items.length; index++) cells[hand + items[index]] += pool[index];
      return;
    }
    for (let dealt = 0; dealt < sizes[place]; dealt++) {
      let index = 0;
      let left = random.below(total--);
      // To stop at the card would be a branch that no processor can foresee.
      for (let kind = 1; kind < items.length; kind++) index += 1 + ((left -= pool[kind - 1]) >> 31);
      pool[index]--;
      cells[hand + items[index]]++;
    }
  }
}
