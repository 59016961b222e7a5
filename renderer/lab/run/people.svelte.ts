import type { PeoplesGame } from '../../../analysis/lab.ts';
import { openFile } from '../../../analysis/pioneers.ts';
import { checksum, encodeText } from '../../../common/bytes.ts';
import { quoted } from '../../../common/english.ts';
import type { LabRecord, OpenedFile } from '../../../platform/host.ts';
import { rulesHash } from '../../../schema/shipped.ts';
import type { ScenarioDocument } from '../../document/scenario-document.svelte.ts';
import { session } from '../../document/session.svelte.ts';
import { toast } from '../../ui/toasts.svelte.ts';
import type { History } from './history.svelte.ts';
import { withSimulator } from './workers.ts';

export interface AddedGame extends PeoplesGame {
  kept: LabRecord;
}

/** The saved games that the designer has added, to be shown beside the bots' figures. */
export class People {
  games = $state.raw<readonly AddedGame[]>([]);
  readonly #doc: ScenarioDocument;
  readonly #history: History;

  constructor(doc: ScenarioDocument, history: History) {
    this.#doc = doc;
    this.#history = history;
  }

  async load(): Promise<void> {
    const games: AddedGame[] = [];
    for (const kept of this.#history.records.filter(({ kind }) => kind === 'game')) {
      const read = await this.#history.read(kept).catch(() => undefined);
      if (!read) {
        toast(`The lab’s copy of ${quoted(kept.label)} is damaged. Add that game again.`);
        await this.#history.forget(kept);
      }
      if (read?.kind === 'game') games.unshift({ ...read.game, kept });
    }
    this.games = games;
  }

  /** A game that was saved again later takes the place of its earlier self. */
  async add({ handle: { name }, bytes }: OpenedFile): Promise<void> {
    const opened = openFile(bytes);
    if (!opened.ok) {
      session.report = { title: `${quoted(name)} cannot be opened`, problems: opened.problems };
      return;
    }
    if (opened.kind !== 'game') throw new Error(`${quoted(name)} is not a saved game.`);
    const saved = opened.value;
    const record = await withSimulator({ players: saved.seats.length }, undefined, ({ first }) =>
      first.runner.recordSaved(saved),
    );
    if (!record) return;
    const hash = rulesHash(saved.scenario);
    const start = [hash, saved.seed, saved.position, record.seats.map(({ openings }) => openings)];
    const game = { name, id: checksum(encodeText(JSON.stringify(start))), rulesHash: hash, record };
    const earlier = this.games.find(({ id }) => id === game.id);
    const kept = await this.#history.keep({ kind: 'game', game }, name, this.#doc.scenario);
    this.games = [...this.games, { ...game, kept }];
    if (!earlier) return;
    await this.remove(earlier);
    toast(`${quoted(name)} takes the place of ${quoted(earlier.name)}, which is the same game.`);
  }

  async remove(game: AddedGame): Promise<void> {
    await this.#history.forget(game.kept);
    this.games = this.games.filter((other) => other !== game);
  }
}
