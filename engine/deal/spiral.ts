import { type Axial, hexCentre, hexId, inReadingOrder, neighbours } from '../hex/coordinates.ts';

/** The hexes ring by ring from the rim inward, each ring anticlockwise from its top left. */
export function inSpiral<Hex extends Axial>(hexes: readonly Hex[]): Hex[] {
  const left = new Map(hexes.map((hex) => [hexId(hex), hex]));
  const points = hexes.map(hexCentre);
  const middle = {
    x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
    y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
  };
  const bearing = (hex: Axial): number => {
    const { x, y } = hexCentre(hex);
    return Math.atan2(middle.y - y, x - middle.x);
  };

  const spiral: Hex[] = [];
  let ring = hexes.filter((hex) => neighbours(hex).some((other) => !left.has(hexId(other))));
  while (ring.length > 0) {
    const start = bearing(ring.toSorted(inReadingOrder)[0]);
    const turn = (hex: Axial): number => (bearing(hex) - start + 2 * Math.PI) % (2 * Math.PI);
    for (const hex of ring.toSorted((a, b) => turn(a) - turn(b))) {
      spiral.push(hex);
      left.delete(hexId(hex));
    }
    ring = [...new Set(ring.flatMap(neighbours).flatMap((hex) => left.get(hexId(hex)) ?? []))];
  }
  return spiral;
}
