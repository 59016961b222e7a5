/** Which experiments on places are worth making under a set of rules. Most rules need none. */
import { memoized } from '../../common/records.ts';
import type { CompiledAction } from '../runtime/machine/program.ts';
import type { ProgramView } from '../runtime/machine/state.ts';

/** How far a kind of experiment has to look. */
export type Extent = 'nowhere' | 'markers' | 'anywhere';

export interface Payoffs {
  /** Where a piece may bring something as it is placed. */
  once: Extent;
  /** Where it may earn or cost something from then on. */
  recurring: Extent;
}

export interface Landmarks {
  /** By kind number, for those that go on an empty corner. */
  buildings: ReadonlyMap<number, Payoffs>;
  routes: Payoffs;
  /** The actions that pay, and that a piece on the right place makes possible. */
  actions: readonly CompiledAction[];
}

export const NO_PAYOFFS: Payoffs = { once: 'nowhere', recurring: 'nowhere' };
export const NO_LANDMARKS: Landmarks = { buildings: new Map(), routes: NO_PAYOFFS, actions: [] };

export const paysOff = ({ once, recurring }: Payoffs): boolean =>
  once !== 'nowhere' || recurring !== 'nowhere';

/** The places that have a marker, and the corners and edges next to those. */
export const placesByMarkers = memoized((program: ProgramView): ReadonlySet<number> => {
  const { cornersBy, edgesBy } = program.graph;
  const around = (place: number): number[] => [place, ...cornersBy[place], ...edgesBy[place]];
  return new Set(program.markerPlaces.filter(Boolean).flatMap(around));
});

export const isWithin = (extent: Extent, program: ProgramView, place: number): boolean =>
  extent === 'anywhere' || (extent === 'markers' && placesByMarkers(program).has(place));
