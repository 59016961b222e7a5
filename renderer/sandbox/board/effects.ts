import type { Happening } from '../../../engine/game/happening.ts';
import { ruleTitle } from '../../../engine/rules/rule-title.ts';
import type { Ruleset } from '../../../engine/rules/ruleset.ts';

/** A short animation at a place. `order` counts the gains that came there before. */
export type Effect = { at: string } & (
  | { kind: 'gain'; item: string; amount: number; seat: number; order: number }
  | { kind: 'ripple'; seat?: number }
  | { kind: 'caption'; text: string }
);

/** When bots play in bursts, only the end of a burst is shown. */
const MOST_SHOWN = 24;

const BOOKKEEPING = new Set<Happening['kind']>(['trigger', 'action', 'turn']);

export function effectsOf(happenings: readonly Happening[], ruleset: Ruleset): Effect[] {
  const effects: Effect[] = [];
  const orderAt = (at: string): number =>
    effects.filter((effect) => effect.at === at && effect.kind === 'gain').length;
  const recent = happenings.slice(-MOST_SHOWN);
  for (const [index, happening] of recent.entries()) {
    const at = 'at' in happening ? happening.at : undefined;
    if (at === undefined) continue;
    if (happening.kind === 'produced') {
      const { item, amount, seat } = happening;
      effects.push({ kind: 'gain', at, item, amount, seat, order: orderAt(at) });
    } else if (happening.kind === 'say') {
      effects.push({ kind: 'caption', at, text: happening.text });
    } else if (happening.kind === 'trigger') {
      // A rule that only keeps its own books is no news.
      const next = recent.at(index + 1);
      if (next?.rule !== happening.rule || BOOKKEEPING.has(next.kind) || next.kind === 'say')
        continue;
      effects.push({
        kind: 'caption',
        at,
        text: ruleTitle(ruleset, happening.rule),
      });
    } else {
      effects.push({
        kind: 'ripple',
        at,
        seat: 'seat' in happening ? happening.seat : undefined,
      });
    }
  }
  return effects;
}
