/** Who leads on points, as each turn begins and as the game ends. */
import { lowest } from '../../common/lists.ts';
import type { CompiledScenario, Game } from '../../engine/game.ts';
import { contendersOf, teamsOf } from './teams.ts';

export class Race {
  earlyLeader = 0;
  leadChanges = 0;
  private readonly target: number;
  private readonly hasTeams: boolean;
  private readonly contenders: readonly number[][];
  /** The latest to have led alone. */
  private leader: number[] | undefined;
  private turn = 0;

  constructor(program: CompiledScenario) {
    const teams = teamsOf(program);
    this.target = program.target;
    this.hasTeams = teams.length > 0;
    this.contenders = contendersOf(teams, program.players);
  }

  follow(game: Game): void {
    if (game.turn === this.turn) return;
    this.turn = game.turn;
    const points = this.update(game);
    if (this.leader && 2 * points >= this.target)
      this.earlyLeader ||= lowest(this.leader, (seat) => -game.pointsOf(seat)) ?? 0;
  }

  finish(game: Game): void {
    this.update(game);
  }

  /** Gives the points of whoever leads alone, if anyone does. */
  private update(game: Game): number {
    let most = -Infinity;
    let leader: number[] | undefined;
    for (const seats of this.contenders) {
      const points = this.pointsOf(game, seats);
      if (points >= most) leader = points > most ? seats : undefined;
      most = Math.max(most, points);
    }
    if (!leader) return -Infinity;
    if (this.leader && leader !== this.leader) this.leadChanges++;
    this.leader = leader;
    return most;
  }

  /** Rules that let partners add their points do it by lowering what each needs. */
  private pointsOf(game: Game, seats: number[]): number {
    if (!this.hasTeams) return game.pointsOf(seats[0]);
    return this.target + Math.max(...seats.map((s) => game.pointsOf(s) - game.pointsNeededBy(s)));
  }
}
