import type { Axial } from '../../../engine/hex/coordinates.ts';
import { type Motion, STILL, mirroring, turning } from './motion.ts';

export const SYMMETRIES = {
  none: 'No symmetry',
  'left-right': 'Mirror left and right',
  'top-bottom': 'Mirror top and bottom',
  quarters: 'Mirror both ways',
  'two-fold': 'Two-fold',
  'three-fold': 'Three-fold',
  'six-fold': 'Six-fold',
} as const;

export type Symmetry = keyof typeof SYMMETRIES;

/** The motions that take a stroke to each of its copies, starting with the stroke itself. */
export function motionsOf(symmetry: Symmetry, centre: Axial): Motion[] {
  const turns = (...sixths: number[]): Motion[] => sixths.map((each) => turning(centre, each));
  const across = mirroring(centre, 'left-right');
  const down = mirroring(centre, 'top-bottom');
  const copies: Record<Symmetry, Motion[]> = {
    none: [],
    'left-right': [across],
    'top-bottom': [down],
    quarters: [across, ...turns(3), down],
    'two-fold': turns(3),
    'three-fold': turns(2, 4),
    'six-fold': turns(1, 2, 3, 4, 5),
  };
  return [STILL, ...copies[symmetry]];
}
