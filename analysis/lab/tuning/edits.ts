/** The changes that tuning can offer: new values for parameters, and other tokens for hexes. */
import { capitalised, listOf } from '../../../common/english.ts';
import { isPresent } from '../../../engine/deal.ts';
import { hexId } from '../../../engine/hex.ts';
import { linkRules } from '../../../engine/rules.ts';
import type { OptionValue, Scenario } from '../../../schema/format.ts';
import { describeTile, surveyOf } from '../../maps/survey/survey.ts';
import { parametersOf, valueName } from '../versions/variants.ts';

/** They name what they change, so they still apply after the scenario's words or looks are edited. */
export interface Edits {
  /** By the id of the parameter. */
  values: Record<string, OptionValue>;
  /** By the id of the hex. */
  numbers: Record<string, number[]>;
}

export interface Difference {
  title: string;
  before: string;
  after: string;
}

export const NO_EDITS: Edits = { values: {}, numbers: {} };

export function applyEdits(
  scenario: Scenario,
  { values, numbers }: Edits,
  players: number,
): Scenario {
  const edited = parametersOf(scenario, linkRules(scenario), players)
    .filter(({ id }) => Object.hasOwn(values, id))
    .reduce((from, { id, set }) => set(from, values[id]), scenario);
  if (Object.keys(numbers).length === 0) return edited;
  const hexes = edited.board.hexes.map((hex) =>
    isPresent(hex, players) && numbers[hexId(hex)] ? { ...hex, numbers: numbers[hexId(hex)] } : hex,
  );
  return { ...edited, board: { ...edited.board, hexes } };
}

export function describeEdits(
  scenario: Scenario,
  { values, numbers }: Edits,
  players: number,
): Difference[] {
  const { ruleset, tiles } = surveyOf(scenario, players);
  const ofValues = parametersOf(scenario, ruleset, players)
    .filter(({ id }) => Object.hasOwn(values, id))
    .map((parameter) => ({
      title: parameter.title,
      before: valueName(parameter, parameter.value),
      after: valueName(parameter, values[parameter.id]),
    }));
  const ofHexes = tiles
    .filter(({ hex }) => numbers[hexId(hex)])
    .map((tile) => ({
      title: capitalised(describeTile(tile)),
      before: listOf(tile.hex.numbers ?? []),
      after: listOf(numbers[hexId(tile.hex)]),
    }));
  return [...ofValues, ...ofHexes].filter(({ before, after }) => before !== after);
}
