/** What a balanced map keeps to. The designer switches each limit on or off. */
import type { Dots } from '../../../engine/game.ts';
import { redsName } from './tokens.ts';

export interface Limits {
  redsApart: boolean;
  equalsApart: boolean;
  /** No three hexes of one terrain hang together, gold and the like aside. */
  noClumps: boolean;
  /** Hex for hex, each resource is rolled about as often as the others. */
  evenResources: boolean;
  /** The most dots that the numbers round one corner may have. */
  cornerCap: number | false;
  /** Start regions or, failing those, islands are about equally rich. */
  fairStarts: boolean;
  /** Each start region has every resource, and about as much of it as the others have. */
  evenHomes: boolean;
}

export type Limit = keyof Limits;

export const DEFAULT_LIMITS: Limits = {
  redsApart: true,
  equalsApart: true,
  noClumps: true,
  evenResources: true,
  cornerCap: 12,
  fairStarts: true,
  evenHomes: true,
};

export const limitTitles = ({ reds }: Dots): Record<Limit, string> => ({
  redsApart: `No ${redsName(reds, 'or')} touching`,
  equalsApart: 'No equal numbers touching',
  noClumps: 'No terrain clumps',
  evenResources: 'Even resources',
  cornerCap: 'A cap for one corner',
  fairStarts: 'Fair start regions',
  evenHomes: 'Each resource in each region',
});

export interface LimitReport {
  limit: Limit;
  title: string;
  /** How many pairs, clumps, corners, resources or regions break it. */
  faults: number;
  met: boolean;
  /** The state of the map in a few words, such as "2 pairs touch". */
  summary: string;
  places: string[];
}
