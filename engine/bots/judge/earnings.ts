/** What each player’s pieces bring in, worked out again only where a move touched it. */
import { firstInStock, placeOf, pushOwnPieces } from '../../board/pieces.ts';
import type { Machine } from '../../machine/machine.ts';
import { CHANGES, Change } from '../../world/memory.ts';
import { span } from '../../world/numbering.ts';
import type { Lore } from '../lore/lore.ts';
import { piecesDigest } from './digest.ts';
import { addPieceIncome, incomeWorth } from './income.ts';

export class Earnings {
  /** By item: the income of the player whose income was found last. */
  readonly income: Float64Array;
  private readonly lore: Lore;
  /** The pieces that stand on hexes, such as the robber, and where they stood. */
  private readonly roamers: number[];
  private readonly roamerPlaces: Int32Array;
  /** These two are by player, as things stood. The worth is NaN until it is first needed. */
  private readonly digests: Int32Array;
  private readonly worths: Float64Array;
  private base: Machine | undefined = undefined;

  constructor(lore: Lore) {
    const { memory, things, players, seats } = lore.program;
    this.lore = lore;
    this.income = new Float64Array(memory.itemCount);
    this.roamers = things.kindFacts.flatMap((kind) => {
      const count = kind.on === 'hex' ? kind.stock * (kind.owner === 'player' ? seats : 1) : 0;
      return span(firstInStock(kind, 1), firstInStock(kind, 1) + count);
    });
    this.roamerPlaces = new Int32Array(this.roamers.length);
    this.digests = new Int32Array(players + 1);
    this.worths = new Float64Array(players + 1);
  }

  /** Later positions are compared with this one, which must stay as it is. */
  takeStock(machine: Machine): void {
    this.base = machine;
    this.roamers.forEach((piece, index) => (this.roamerPlaces[index] = placeOf(machine, piece)));
    this.worths.fill(NaN);
  }

  /** In cards a roll. `touched` is what `playersTouched` gave. */
  worth(machine: Machine, player: number, touched: number): number {
    const { base = machine, lore, worths, digests } = this;
    if (Number.isNaN(worths[player])) {
      digests[player] = piecesDigest(base, lore.fixtures, player, 0);
      worths[player] = incomeWorth(this.find(base, player), base, lore, player);
    }
    const isSame =
      !(touched & (1 << player)) &&
      piecesDigest(machine, lore.fixtures, player, 0) === digests[player];
    return isSame ? worths[player] : incomeWorth(this.find(machine, player), machine, lore, player);
  }

  /** A mask of the players whose income may have changed though their own pieces have not. */
  playersTouched(machine: Machine): number {
    const changes = machine.settled | machine.cells[CHANGES];
    if (changes & this.lore.yieldsRead) return -1;
    let touched = 0;
    for (let index = 0; changes & Change.pieces && index < this.roamers.length; index++) {
      const [from, to] = [this.roamerPlaces[index], placeOf(machine, this.roamers[index])];
      if (from !== to) touched |= playersAround(machine, from) | playersAround(machine, to);
    }
    return touched;
  }

  find(machine: Machine, player: number): Float64Array {
    const { lore, income } = this;
    const { yielded, producers } = lore;
    for (let index = 0; index < yielded.length; index++) income[yielded[index]] = 0;
    const start = machine.top;
    for (let index = 0; index < producers.length; index++)
      pushOwnPieces(machine, producers[index], player);
    for (let index = start; index < machine.top; index++)
      addPieceIncome(income, machine, lore, machine.list[index]);
    machine.top = start;
    return income;
  }
}

function playersAround({ cells, at, graph, things }: Machine, hex: number): number {
  const [corners, edges] = [graph.cornersBy[hex], graph.edgesBy[hex]];
  let players = 0;
  for (let index = 0; index < corners.length; index++) {
    players |= 1 << cells[at.ownerOf + cells[at.occupant + corners[index]]];
    if (things.edgesYield) players |= 1 << cells[at.ownerOf + cells[at.occupant + edges[index]]];
  }
  return players;
}
