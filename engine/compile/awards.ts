/** Works out who holds an award. */
import { span } from '../../common/lists.ts';
import type { CheckedRules } from '../rules/check-rules.ts';
import type { Machine } from '../runtime/machine/machine.ts';
import { load } from '../runtime/machine/operand.ts';
import type { CompiledAward, List } from '../runtime/machine/program.ts';
import { Change } from '../runtime/world/memory.ts';
import { changesRead } from './changes.ts';
import type { Compiler } from './compiler.ts';

export function compileAward(
  award: CheckedRules['awards'][number],
  compiler: Compiler,
): CompiledAward {
  const { rule } = award;
  const { players, memory } = compiler.world;
  const everyone = span(1, players + 1);
  const { places = 1, atLeast = -Infinity, ties } = rule;
  const sign = rule.best === 'fewest' ? -1 : 1;
  const among: List = award.among ? compiler.list(award.among) : (m) => m.pushAll(everyone);
  const register = compiler.inRegisters(award.params);
  const measure = compiler.operand(award.value);
  const isActive = award.condition && compiler.value(award.condition);

  return {
    rule,
    points: rule.points,
    sign,
    cell: memory.awards.get(rule.id) ?? 0,
    reads: Change.other | changesRead(compiler.ruleGraph, award, award.among),
    measure(m, player) {
      m.registers[register] = player;
      return load(m, measure);
    },
    holders(m, before) {
      if (isActive && !isActive(m)) return 0;
      const start = m.top;
      among(m);
      const first = m.top;
      for (let index = start; index < first; index++) {
        const player = (m.registers[register] = m.list[index]);
        const figure = load(m, measure);
        if (figure < atLeast) continue;
        m.push(1 << player);
        m.push((sign * figure) | 0);
      }
      const holders = placed(m, first, places, ties, before);
      m.top = start;
      return holders;
    },
  };
}

/** Who earns a place, of those whose bit and rank lie in the machine's list from `first` up. */
function placed(
  { list, top }: Machine,
  first: number,
  places: number,
  ties: string,
  before: number,
): number {
  let holders = 0;
  for (let own = first; own < top; own += 2) {
    let ahead = 0;
    let level = 0;
    let levelHolders = 0;
    for (let other = first; other < top; other += 2) {
      if (list[other + 1] > list[own + 1]) ahead++;
      if (list[other + 1] !== list[own + 1]) continue;
      level++;
      if (list[other] & before) levelHolders++;
    }
    const fits = ties === 'all' || ahead + level <= places;
    const keeps = ties === 'holder' && (before & list[own]) !== 0 && ahead + levelHolders <= places;
    if (ahead < places && (fits || keeps)) holders |= list[own];
  }
  return holders;
}
