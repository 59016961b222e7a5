import { BoardArt } from '../../../drawing/board/board-art.ts';
import { looksOf } from '../../../drawing/board/board-looks.ts';
import { type Placed, placedAt } from '../../../drawing/shapes/art.ts';
import { type Axial, hexCentre } from '../../../engine/hex/coordinates.ts';
import { linkRules } from '../../../engine/rules/link.ts';
import type { Scenario } from '../../../schema/format/scenario.ts';
import { everythingBy, movedHex, movedParts } from './move.ts';
import { middleOf } from '../geometry/areas.ts';
import { type Motion, ORIGIN, followedBy, shifting } from '../../../engine/hex/motion.ts';
import { Sampler } from '../pools/sample.ts';

/** A copied fragment on its way to being pasted, with its middle at hex 0,0. */
export class Stamp {
  readonly fragment: Scenario;
  readonly #motion: Motion;
  readonly #art: Placed[];

  constructor(fragment: Scenario, motion = shifting(middleOf(fragment.board.hexes), ORIGIN)) {
    this.fragment = fragment;
    this.#motion = motion;
    const ruleset = linkRules(fragment);
    const { board } = new Sampler(1, fragment.players.min).sample(fragment.board, ruleset);
    const hexes = board.hexes.map((hex) => movedHex(hex, motion, ruleset));
    const parts = movedParts(board, everythingBy(motion));
    this.#art = new BoardArt({ hexes, ...parts }, looksOf(ruleset)).placed();
  }

  /** The stamp turned or mirrored about its middle. */
  moved(motionAbout: (pivot: Axial) => Motion): Stamp {
    return new Stamp(this.fragment, followedBy(this.#motion, motionAbout(ORIGIN)));
  }

  motionTo(hex: Axial): Motion {
    return followedBy(this.#motion, shifting(ORIGIN, hex));
  }

  artAt(hex: Axial): Placed[] {
    return placedAt(this.#art, hexCentre(hex));
  }
}
