/**
 * A list of numbers, such as Classic's spiral, keeps 6s and 8s apart only on the island that it was
 * made for. An edit that leaves it laying them side by side has them shuffled apart instead.
 */
import { entryOf, isSame, withEntry } from '../../common/records.ts';
import {
  type Layout,
  hasRed,
  isLaidInOrder,
  isPresent,
  layoutFor,
  poolFor,
} from '../../engine/deal.ts';
import { dotsOf } from '../../engine/game.ts';
import { hexId, neighbours } from '../../engine/hex.ts';
import type { Ruleset } from '../../engine/rules.ts';
import type { Hex, Pool, Scenario } from '../../schema/format.ts';
import { keepingApart } from './balance/tokens.ts';
import { poolSubject } from './checks/dealt-numbers.ts';
import { keyOf } from './checks/design-problem.ts';
import { contentsFor, knownCounts, withContents } from './per-player-count.ts';
import { outgrowsOrder } from './survey/deals.ts';

/** `after`, which is the same object unless a pool's order has had to give way. */
export function withRedsKeptApart(before: Scenario, after: Scenario, ruleset: Ruleset): Scenario {
  let { pools } = after.board;
  for (const [id, pool] of Object.entries(pools ?? {})) {
    const key = keyOf({ code: 'red-numbers-touch', subject: poolSubject(id) });
    const orders = [pool, ...Object.values(pool.byPlayers ?? {})];
    if (!orders.some(isLaidInOrder) || after.acceptedWarnings?.includes(key)) continue;
    const counts = knownCounts(after);
    const broken = counts.filter((players) => breaksOrder(before, after, id, players, ruleset));
    if (broken.length === 0) continue;
    const contents = counts.map((players) => {
      const held = contentsFor(pool, players);
      return [
        players,
        broken.includes(players) ? { ...held, ...keepingApart(held, dotsOf(ruleset)) } : held,
      ] as const;
    });
    pools = withEntry(pools, id, withContents(pool, new Map(contents)));
  }
  return pools === after.board.pools ? after : { ...after, board: { ...after.board, pools } };
}

function breaksOrder(
  before: Scenario,
  after: Scenario,
  id: string,
  players: number,
  ruleset: Ruleset,
): boolean {
  const [was, is] = [before, after].map((scenario) =>
    poolLayout(scenario, id, players, dotsOf(ruleset).reds),
  );
  // What the designer types as the list itself is left to the checks.
  const shapeOf = ({ hexes, pools }: Layout): unknown => [hexes, pools[id].terrains];
  return !isSame(shapeOf(was), shapeOf(is)) && outgrowsOrder(is, ruleset, id);
}

/** One pool with its hexes, and the fixed red numbers beside them. */
function poolLayout(
  { board }: Scenario,
  id: string,
  players: number,
  reds: readonly number[],
): Layout {
  const present = [...board.hexes].filter((hex) => isPresent(hex, players));
  const own = present.filter(({ pool }) => pool === id);
  const rim = new Set(own.flatMap(neighbours).map(hexId));
  const beside = present.filter(
    (hex) => hex.pool !== id && hasRed(hex.numbers ?? [], reds) && rim.has(hexId(hex)),
  );
  const hexes = [...own, ...beside].map(({ q, r, terrain, numbers, pool }): Hex => ({
    q,
    r,
    terrain,
    numbers,
    pool,
  }));
  const pool: Pool = entryOf(board.pools, id) ?? {};
  // Conditions only narrow down the deals, and meeting them would slow the brush.
  const plain = { ...poolFor(pool, players), conditions: undefined };
  return layoutFor({ hexes, pools: { [id]: plain } }, players);
}
