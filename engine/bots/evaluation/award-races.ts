/** What it is worth to be near an award, or safely ahead for one. */
import { awardMeasure } from '../../game/queries.ts';
import type { CompiledAward } from '../../runtime/machine/program.ts';
import { type GameState, type ProgramView, changesIn } from '../../runtime/machine/state.ts';
import { holdsAward } from '../../runtime/mechanics/points.ts';
import { Change } from '../../runtime/world/memory.ts';
import { partnersOf } from './teams.ts';
import { WEIGHTS, powersOf } from './weights.ts';

interface Race {
  award: CompiledAward;
  brink: number;
  doubt: number;
  /** These are for the baseline. There is no race for an award that a partner holds. */
  isOpen: boolean;
  mark: number;
  worth: number;
}

export class AwardRaces {
  private readonly seat: number;
  private readonly partners: number[];
  private readonly races: Race[];
  /** What is left of an award's worth for so many steps short of it. */
  private readonly stepsShort = powersOf(WEIGHTS.awardStep);
  /** The share of the game that is still to come. */
  private remaining = 1;

  constructor(program: ProgramView, seat: number) {
    this.seat = seat;
    this.partners = partnersOf(program, seat);
    this.races = program.awards.map((award) => {
      const isForRoutes = (award.reads & Change.routes) !== 0;
      return {
        award,
        brink: isForRoutes ? WEIGHTS.routeAwardBrink : WEIGHTS.awardBrink,
        doubt: isForRoutes ? WEIGHTS.routeAwardDoubt : WEIGHTS.awardDoubt,
        isOpen: true,
        mark: 0,
        worth: 0,
      };
    });
  }

  setBaseline(state: GameState, remaining: number): void {
    this.remaining = remaining;
    for (const race of this.races) {
      race.isOpen = this.partners.length === 0 || !this.isPartners(state, race.award);
      race.mark = markToBeat(state, race.award, this.seat);
      race.worth = this.raceWorth(state, race);
    }
  }

  worth(state: GameState): number {
    const { races } = this;
    const changes = changesIn(state);
    let worth = 0;
    for (let index = 0; index < races.length; index++) {
      const race = races[index];
      if (race.isOpen)
        worth += race.award.reads & changes ? this.raceWorth(state, race) : race.worth;
    }
    return worth;
  }

  /** The fewest steps that gain so many points, where each is a point or a step towards one award. */
  stepsToGain(state: GameState, points: number): number {
    let fewest = points;
    for (const race of this.races) {
      const steps = race.isOpen ? this.stepsShortIn(state, race) : 0;
      const rest = Math.max(0, points - Math.abs(race.award.points));
      if (steps > 0 && !hasPoints(state, race.award, this.seat))
        fewest = Math.min(fewest, steps + rest);
    }
    return fewest;
  }

  /** Beyond the award's own points, which count as any others do. */
  private raceWorth(state: GameState, race: Race): number {
    const short = this.stepsShortIn(state, race);
    const { award, mark } = race;
    const { stepsShort } = this;
    const { points } = award;
    const stake = Math.abs(points) * WEIGHTS.point;
    const has = +hasPoints(state, award, this.seat);
    const lead = short > 0 ? 0 : WEIGHTS.awardLead * (1 - stepsShort(1 - short));
    // The first step counts for more than its distance says, or a short race would never be entered.
    const begun = short > 0 && mark > 0 ? Math.sqrt(Math.max(0, 1 - short / mark)) : 1;
    const share = lead + (has || race.brink * stepsShort(short) * begun);
    return stake * (share * (1 - race.doubt * this.remaining) - has);
  }

  private stepsShortIn(state: GameState, { award, mark }: Race): number {
    return mark - directionOf(award) * awardMeasure(state, award, this.seat);
  }

  private isPartners(state: GameState, award: CompiledAward): boolean {
    for (const partner of this.partners)
      if (holdsAward(state, award, partner)) return award.points > 0;
    return false;
  }
}

/** Whether a player holds an award or, if it is a penalty, is free of it. */
const hasPoints = (state: GameState, award: CompiledAward, seat: number): boolean =>
  holdsAward(state, award, seat) === award.points > 0;

/** 1 if a higher figure is better for the player, as it is to escape a penalty for the fewest. */
const directionOf = ({ sign, points }: CompiledAward): number => (points < 0 ? -sign : sign);

/** The figure that would win the award outright or, for a penalty, just avoid it. */
function markToBeat(state: GameState, award: CompiledAward, seat: number): number {
  const { points, atLeast = -Infinity } = award.rule;
  const direction = directionOf(award);
  let mark = points < 0 ? Infinity : -Infinity;
  for (let rival = 1; rival <= state.program.players; rival++) {
    if (rival === seat) continue;
    const figure = direction * awardMeasure(state, award, rival) + 1;
    mark = points < 0 ? Math.min(mark, figure) : Math.max(mark, figure);
  }
  if (points > 0 && direction > 0) mark = Math.max(mark, atLeast);
  return Number.isFinite(mark) ? mark : 0;
}
