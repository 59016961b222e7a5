/** What happened, in plain words. */
import {
  capitalised,
  counted,
  isMass,
  listOf,
  noun,
  nounOf,
  uncapitalised,
  withArticle,
} from '../../../drawing/prose/english.ts';
import { aThing, counterNoun, thingNoun } from '../../../drawing/prose/names.ts';
import type { Outcome } from '../../../engine/game/game-view.ts';
import type { Happening } from '../../../engine/game/happening.ts';
import { describePlace } from '../../../engine/hex/places.ts';
import { ruleTitle } from '../../../engine/rules/rule-title.ts';
import { type Ruleset, localId } from '../../../engine/rules/ruleset.ts';
import type { Bundle, Intervention } from '../../../schema/format/play.ts';
import { ROLL_PROCEDURE } from '../../../schema/language/built-ins.ts';
import { BANK } from '../../../schema/language/constructs.ts';
import { bundleWords } from '../parts/words.ts';
import { amountIn, sizeOf } from '../parts/bundles.ts';
import { seatOfHolder } from '../table/seats.ts';

export interface Line {
  text: string;
  /** Who did it. */
  seat?: number;
  rule?: string;
  at?: string;
  /** It opens a turn. */
  heading?: boolean;
}

export interface Narrator {
  ruleset: Ruleset;
  nameOf: (seat: number) => string;
  /** The seat that is listening. With none, there are no secrets. */
  viewer?: number;
}

const MOST_KINDS_TOLD = 7;

type Of<Kind extends Happening['kind']> = Extract<Happening, { kind: Kind }>;

/** Items that went one way under one rule, told as one. */
interface Flow {
  kind: 'flow';
  from: string;
  to: string;
  rule: string;
  bundle: Bundle;
  drawn?: boolean;
  at?: string;
}

function asFlow(happening: Of<'transfer' | 'produced'>, { ruleset, viewer }: Narrator): Flow {
  const { item, amount, rule } = happening;
  if (happening.kind === 'produced') {
    return {
      kind: 'flow',
      from: BANK,
      to: `seat-${happening.seat}`,
      rule,
      bundle: { [item]: amount },
      at: happening.at,
    };
  }
  const { from, to, secret, drawn } = happening;
  const unseen = secret && viewer !== undefined && ![from, to].map(seatOfHolder).includes(viewer);
  const group = ruleset.items.get(item)?.groups?.find((id) => ruleset.groups.get(id)?.secret);
  return {
    kind: 'flow',
    from,
    to,
    rule,
    drawn,
    bundle: { [unseen ? (group ?? 'card') : item]: amount },
  };
}

/** Joins each run of transfers by giver and receiver. */
function withFlows(
  happenings: readonly Happening[],
  narrator: Narrator,
): (Exclude<Happening, Of<'transfer' | 'produced'>> | Flow)[] {
  const told: ReturnType<typeof withFlows> = [];
  let run: Flow[] = [];
  for (const happening of happenings) {
    if (happening.kind !== 'transfer' && happening.kind !== 'produced') {
      told.push(happening);
      run = [];
      continue;
    }
    const flow = asFlow(happening, narrator);
    const earlier = run.find(
      ({ from, to, rule }) => from === flow.from && to === flow.to && rule === flow.rule,
    );
    if (!earlier) {
      run.push(flow);
      told.push(flow);
      continue;
    }
    for (const [item, amount] of Object.entries(flow.bundle))
      earlier.bundle[item] = amountIn(earlier.bundle, item) + amount;
  }
  return told;
}

export function holderName(holder: string, narrator: Narrator): string {
  const seat = seatOfHolder(holder);
  return seat ? narrator.nameOf(seat) : `the ${narrator.ruleset.piles.get(holder)?.name ?? BANK}`;
}

function flowLine({ from, to, bundle, rule, drawn }: Flow, narrator: Narrator): Line {
  const { ruleset } = narrator;
  const name = (holder: string): string => holderName(holder, narrator);
  const what =
    Object.keys(bundle).length > MOST_KINDS_TOLD
      ? `${sizeOf(bundle)} cards`
      : bundleWords(ruleset, bundle);
  const [giver, taker] = [seatOfHolder(from), seatOfHolder(to)];
  if (drawn && !giver && !taker)
    return { text: `Drawn from ${name(from)}: ${what.replace(/^1 /, '')}.` };
  if (taker)
    return {
      seat: taker,
      text: `${name(to)} gets ${what}${from === BANK ? '' : ` from ${name(from)}`}.`,
    };
  if (giver && to === BANK && ruleset.actions.has(rule))
    return { seat: giver, text: `${name(from)} pays ${what}.` };
  if (giver) return { seat: giver, text: `${name(from)} gives ${what} to ${name(to)}.` };
  return { text: `From ${name(from)} to ${name(to)}: ${what}.` };
}

export function outcomeWords(outcome: Outcome, { nameOf }: Pick<Narrator, 'nameOf'>): string {
  if (outcome.kind === 'stalled') return 'The game has stalled: nobody won before the turn limit.';
  if (outcome.kind === 'failed') return outcome.message;
  const { winners } = outcome;
  if (winners.length === 0) return 'Nobody wins.';
  return `${listOf(winners.map((seat) => nameOf(seat)))} ${winners.length > 1 ? 'share the win' : 'wins'}.`;
}

function pieceWords(
  happening: Of<'placed' | 'removed' | 'moved' | 'replaced'>,
  narrator: Narrator,
): string {
  const { ruleset } = narrator;
  const piece = aThing(ruleset, happening.piece);
  const owner = happening.seat === undefined ? undefined : narrator.nameOf(happening.seat);
  const its = (kind: string): string =>
    owner ? `${owner}’s ${thingNoun(ruleset, kind).one}` : capitalised(aThing(ruleset, kind));
  if (happening.kind === 'replaced') return `${its(happening.was)} becomes ${piece}.`;
  if (happening.kind === 'moved' && happening.from) return `${its(happening.piece)} moves.`;
  if (happening.kind === 'removed') return `${its(happening.piece)} leaves the board.`;
  return owner ? `${owner} places ${piece}.` : `${capitalised(piece)} comes onto the board.`;
}

function awardWords({ holders, was, rule }: Of<'award'>, narrator: Narrator): string {
  const title = ruleTitle(narrator.ruleset, rule);
  const names = (seats: number[]): string => listOf(seats.map((seat) => narrator.nameOf(seat)));
  const gained = holders.filter((seat) => !was.includes(seat));
  const lost = was.filter((seat) => !holders.includes(seat));
  if (gained.length === 0)
    return `${names(lost)} no longer ${lost.length > 1 ? 'hold' : 'holds'} ${title}.`;
  return `${title} goes to ${names(gained)}${lost.length > 0 ? `, from ${names(lost)}` : ''}.`;
}

function counterWords({ counter, value, seat, at }: Of<'counter'>, narrator: Narrator): string {
  const { ruleset } = narrator;
  const name = counterNoun(ruleset, counter);
  const numeric = (ruleset.counters.get(counter)?.holds ?? 'number') === 'number';
  const subject = seat === undefined ? undefined : narrator.nameOf(seat);
  if (numeric)
    return subject
      ? `${subject} now has ${counted(value, name)}.`
      : `Now ${counted(value, name)}${at ? ` at ${describePlace(at)}` : ''}.`;
  return `${capitalised(name.one)}${subject ? ` (${subject})` : ''}: ${value === 0 ? 'no' : 'yes'}.`;
}

function words(
  happening: Exclude<Happening, Of<'transfer' | 'produced' | 'answer'>>,
  narrator: Narrator,
): string {
  const { ruleset } = narrator;
  const name = 'seat' in happening && happening.seat ? narrator.nameOf(happening.seat) : 'Someone';
  const swap = (give: Bundle, get: Bundle): string =>
    `${bundleWords(ruleset, give)} for ${bundleWords(ruleset, get)}`;
  switch (happening.kind) {
    case 'turn':
      return `Turn ${happening.turn} · ${name}`;
    case 'action':
      return `${name}: ${uncapitalised(ruleTitle(ruleset, happening.rule))}.`;
    case 'trigger':
      return `${ruleTitle(ruleset, happening.rule)}:`;
    case 'dice': {
      const { faces } = happening;
      const total = faces.reduce((sum, face) => sum + face, 0);
      return `${name} rolls ${total}${faces.length > 1 ? ` (${faces.join(' + ')})` : ''}.`;
    }
    case 'shortage':
      return `The bank is short of ${counted(happening.amount, thingNoun(ruleset, happening.item))}.`;
    case 'placed':
    case 'removed':
    case 'moved':
    case 'replaced':
      return pieceWords(happening, narrator);
    case 'hex': {
      const terrain = ruleset.terrains.get(happening.terrain);
      const numbers =
        happening.numbers.length > 0 ? `, numbered ${listOf(happening.numbers.map(String))}` : '';
      const found = terrain ? nounOf(terrain) : noun(happening.terrain);
      return `${happening.drawn ? 'Discovered:' : 'A hex is now'} ${isMass(found) ? found.one : withArticle(found.one)}${numbers}.`;
    }
    case 'counter':
      return counterWords(happening, narrator);
    case 'award':
      return awardWords(happening, narrator);
    case 'offer':
      return `${narrator.nameOf(happening.offer.from)} offers ${swap(happening.offer.give, happening.offer.get)}.`;
    case 'trade': {
      const { offer, partner } = happening;
      return `${narrator.nameOf(offer.from)} trades ${swap(offer.give, offer.get)} with ${narrator.nameOf(partner)}.`;
    }
    case 'say':
      return happening.text;
    case 'end':
      return outcomeWords(happening.outcome, narrator);
  }
}

/** Whether the lines around it say the same, or it has nothing to show. */
function goesWithoutSaying(
  happening: Happening | Flow,
  next: Happening | Flow | undefined,
  ruleset: Ruleset,
): boolean {
  if (happening.kind === 'trigger')
    return next?.rule !== happening.rule || ['say', 'trigger', 'end'].includes(next.kind);
  if (happening.kind === 'hex') return next?.kind === 'hex' && next.at === happening.at;
  const action = ruleset.actions.get(happening.rule);
  if (happening.kind === 'flow')
    return happening.to === action?.payTo && !ruleset.piles.get(happening.to)?.look;
  return happening.kind === 'action' && (action?.builds !== undefined || next?.kind === 'offer');
}

/** Names the procedure behind a throw or a move, where that is not plain already. */
function occasion(happening: Happening, ruleset: Ruleset): string {
  const procedure = ruleset.procedures.get(localId(happening.rule));
  if (!procedure || happening.rule !== `${procedure.module.id}/${procedure.id}`) return '';
  const unusual =
    happening.kind === 'moved'
      ? !procedure.title.includes(thingNoun(ruleset, happening.piece).one)
      : happening.kind === 'dice' && procedure.id !== ROLL_PROCEDURE;
  return unusual ? `${procedure.title}: ` : '';
}

/** One line for all who give the same answer in a row, told at the first of them. */
function chorus(told: readonly (Happening | Flow)[], index: number, narrator: Narrator): Line[] {
  const answerAt = (at: number): Of<'answer'> | undefined => {
    const happening = told[at];
    return happening?.kind === 'answer' ? happening : undefined;
  };
  const first = answerAt(index);
  if (!first || answerAt(index - 1)?.label === first.label) return [];
  const seats: number[] = [];
  for (
    let next = first as Of<'answer'> | undefined;
    next?.label === first.label;
    next = answerAt(index + seats.length)
  ) {
    seats.push(next.seat);
  }
  const text = `${listOf([...new Set(seats)].map(narrator.nameOf))}: “${first.label}”`;
  return [{ text, seat: seats.length === 1 ? first.seat : undefined, rule: first.rule }];
}

/** "The robber starts in the desert" needs no "The robber comes onto the board" after it. */
function isToldByTitle(
  happening: Happening,
  before: Happening | Flow | undefined,
  ruleset: Ruleset,
): boolean {
  if (happening.kind !== 'placed' && happening.kind !== 'moved') return false;
  if (happening.seat !== undefined || before?.kind !== 'trigger') return false;
  const names = ruleTitle(ruleset, before.rule).includes(thingNoun(ruleset, happening.piece).one);
  return names && before.rule === happening.rule;
}

export function narrate(happenings: readonly Happening[], narrator: Narrator): Line[] {
  const told = withFlows(happenings, narrator);
  const lines = told.flatMap((happening, index): Line[] => {
    if (goesWithoutSaying(happening, told[index + 1], narrator.ruleset)) return [];
    const rule = happening.rule || undefined;
    const at = 'at' in happening ? happening.at : undefined;
    if (happening.kind === 'answer') return chorus(told, index, narrator);
    if (happening.kind === 'flow') return [{ ...flowLine(happening, narrator), rule, at }];
    if (isToldByTitle(happening, told[index - 1], narrator.ruleset))
      return [{ text: '', rule, at }];
    const actor =
      happening.kind === 'trigger' || !('seat' in happening) ? undefined : happening.seat;
    const seat = 'offer' in happening ? happening.offer.from : actor;
    return [
      {
        text: occasion(happening, narrator.ruleset) + words(happening, narrator),
        seat,
        rule,
        at,
        heading: happening.kind === 'turn',
      },
    ];
  });
  return runOn(lines);
}

/** Joins each line that ends in a colon to the one that it leads into, which may have no words. */
export function runOn(lines: readonly Line[]): Line[] {
  const joined: Line[] = [];
  for (const line of lines) {
    const lead = joined.at(-1)?.text.endsWith(':') ? joined.pop() : undefined;
    const text = lead && (line.text ? `${lead.text} ${line.text}` : `${lead.text.slice(0, -1)}.`);
    joined.push({ ...line, at: line.at ?? lead?.at, text: text ?? line.text });
  }
  return joined;
}

export function interventionLine({ dice, draws }: Intervention, { ruleset }: Narrator): Line {
  if ((dice ?? draws)?.length === 0)
    return { text: `The next ${dice ? 'dice are' : 'draw is'} left to chance.` };
  if (dice) return { text: `Forced: the next dice show ${listOf(dice.map(String))}.` };
  if (draws)
    return { text: `Forced: the next draw is ${listOf(draws.map((id) => aThing(ruleset, id)))}.` };
  return { text: 'From outside the rules:' };
}
