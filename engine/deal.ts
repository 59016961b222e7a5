/** From a board with slots and pools to the board that a seed deals. */
export { type Breach, DealConditions, hasConditions } from './deal/conditions.ts';
export {
  type Deal,
  type DealtBoard,
  type DealtHex,
  type DealtMarker,
  UNFILLED,
  dealBoard,
  dealerFor,
  harbourRate,
} from './deal/deal.ts';
export {
  type Layout,
  type Varying,
  bridgeSitesOf,
  briefSite,
  drawsNumber,
  isLaidInOrder,
  isPresent,
  layoutFor,
  ownNumbers,
  partsOf,
  poolFor,
  poolUsers,
  redNumbersOf,
  riverCrossings,
  riverHexes,
  separatesRedNumbers,
  siteOf,
} from './deal/layout.ts';
export type { Heap } from './deal/rearrange.ts';
export { hasRed, neighbourIndices, separateRedNumbers } from './deal/red-numbers.ts';
export { inSpiral } from './deal/spiral.ts';
