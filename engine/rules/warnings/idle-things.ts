/** Tokens and pieces that play no part in the game. */
import { type Linked, nameFor } from '../ruleset.ts';
import type { Doubt, Usage } from './usage.ts';

/** Fields that only hand an item out, and fields that only take or count it. Others may do either. */
const GIVING = ['yields', 'cornerYields', 'give', 'contents'];
const SPENDING = ['cost', 'pay', 'canPay', 'amount', 'drawnThisTurn'];

/** Fields that only look for pieces that are already there. */
const LOOKING = ['for', 'pieces', 'host', 'upgrades', 'in', 'stock', 'sitesFor', 'openEnds'];

function itemFault(item: Linked<'items'>, usage: Usage): string | undefined {
  const fields = usage.fieldsNaming(item);
  const name = nameFor(item, 2);
  if (fields.every((field) => SPENDING.includes(field))) {
    return `Nobody can ever get ${name}. Let a terrain yield them, or a rule give them.`.replaceAll(
      ' them',
      name === item.name ? ' it' : ' them',
    );
  }
  // What is drawn from a pile may be known to the rules only as “the card drawn”.
  const drawn = fields.includes('contents');
  const valued = Boolean(item.points) || item.standsFor !== undefined || item.number !== undefined;
  if (drawn || valued || !fields.every((field) => GIVING.includes(field))) return undefined;
  return `There is no use for ${name} yet: no action costs any, and no rule counts any.`;
}

export function* idleThings(usage: Usage): Generator<Doubt> {
  const { items, pieces } = usage.ruleset;
  for (const item of items.values()) {
    const message = item.module.shipped ? undefined : itemFault(item, usage);
    if (message)
      yield { module: item.module, path: ['items', item.id], code: 'unused-token', message };
  }
  for (const kind of pieces.values()) {
    const onBoard = usage.board.pieces?.some((piece) => piece.kind === kind.id);
    if (kind.module.shipped || kind.owner === 'nobody' || onBoard) continue;
    if (!usage.fieldsNaming(kind).every((field) => LOOKING.includes(field))) continue;
    const message = `No action builds ${nameFor(kind, 2)}, and no rule places any.`;
    yield { module: kind.module, path: ['pieces', kind.id], code: 'unused-piece', message };
  }
}
