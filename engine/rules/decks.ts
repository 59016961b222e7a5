import type { Linked, Ruleset } from './ruleset.ts';

/** The pile that an item starts in, unless it starts in the bank. */
export const deckOf = ({ piles }: Ruleset, item: string): Linked<'piles'> | undefined =>
  [...piles.values()].find(({ contents = {} }) => Object.hasOwn(contents, item));
