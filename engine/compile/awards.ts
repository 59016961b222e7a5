/** Works out who holds an award. */
import { membersOfList } from '../machine/lists.ts';
import type { CompiledAward, List } from '../machine/program.ts';
import type { CheckedRules } from '../rules/check/check-rules.ts';
import { Change } from '../world/memory.ts';
import { span } from '../world/numbering.ts';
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
  compiler.reads = Change.other;
  const among: List = award.among ? compiler.list(award.among) : (m) => m.pushAll(everyone);
  const register = compiler.inRegisters(award.params);
  const measure = compiler.value(award.value);
  const isActive = award.condition && compiler.value(award.condition);

  return {
    rule,
    cell: memory.awards.get(rule.id) ?? 0,
    reads: compiler.reads,
    measure(m, player) {
      m.registers[register] = player;
      return measure(m);
    },
    holders(m, before) {
      if (isActive && !isActive(m)) return 0;
      const standings: Standing[] = [];
      for (const player of membersOfList(m, among)) {
        m.registers[register] = player;
        const figure = measure(m);
        if (figure >= atLeast) standings.push({ bit: 1 << player, rank: sign * figure });
      }
      return standings.reduce((holders, standing) => {
        return earnsPlace(standing, standings, places, ties, before)
          ? holders | standing.bit
          : holders;
      }, 0);
    },
  };
}

interface Standing {
  bit: number;
  rank: number;
}

function earnsPlace(
  { bit, rank }: Standing,
  all: Standing[],
  places: number,
  ties: string,
  before: number,
): boolean {
  const ahead = all.filter((other) => other.rank > rank).length;
  const level = all.filter((other) => other.rank === rank);
  if (ahead >= places) return false;
  if (ties === 'all' || ahead + level.length <= places) return true;
  const levelHolders = level.filter((other) => other.bit & before).length;
  return ties === 'holder' && (before & bit) !== 0 && ahead + levelHolders <= places;
}
