/** The actions that a piece on some place may make possible. */
import { sum } from '../../../../common/lists.ts';
import type { Trial } from '../../../game/trial.ts';
import { checkRules } from '../../../rules/check-rules.ts';
import type { CompiledAction } from '../../../runtime/machine/program.ts';
import type { RuleAnalysis } from '../../rule-analysis.ts';

const PIECE_EVENTS: readonly string[] = ['placed', 'moved', 'replaced'];

/** Those that ask about pieces, and cost no more than resources. To place or move a piece is a journey of its own. */
export function actionsAboutPieces({ program, resources }: RuleAnalysis): CompiledAction[] {
  const { actions, graph } = checkRules(program.ruleset);
  return program.actions.filter(({ rule, price }) => {
    const uses = actions
      .filter((checked) => checked.rule === rule)
      .flatMap((checked) =>
        graph.usesThrough(checked, ({ verb, topic }) => verb === 'asks' && topic !== 'points'),
      );
    return (
      price.items.every((item) => resources.includes(item)) &&
      uses.some(
        ({ verb, topic }) => verb === 'reads' && (topic === 'pieces' || topic === 'routes'),
      ) &&
      !uses.some(({ verb, topic }) => verb === 'signals' && PIECE_EVENTS.includes(topic))
    );
  });
}

/** Gives the seat an action's price and asks it how to take that. Gives the number of cards, or -1 if there is no way. */
export function offer(trial: Trial, action: CompiledAction, seat: number): number {
  const amounts = trial.supposePrice(action, seat);
  return trial.askOnly(action, seat) ? sum(amounts, Number) : -1;
}
