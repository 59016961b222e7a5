import { type Kept, readKept, writeKept } from '../../../analysis/lab.ts';
import type { LabRecord } from '../../../platform/host.ts';
import type { Scenario } from '../../../schema/format.ts';
import { rulesHash } from '../../../schema/shipped.ts';
import type { ScenarioDocument } from '../../document/scenario-document.svelte.ts';
import { host } from '../../host/current.ts';

/** Of one scenario, and of all. People's games are never dropped. */
const MOST_RUNS = 20;
const MOST_RUNS_IN_ALL = 200;

/** What the lab has kept of the open scenario: of any version with its id and title, or with its very rules. */
export class History {
  /** The newest first. */
  records = $state.raw<readonly LabRecord[]>([]);
  readonly #doc: ScenarioDocument;

  constructor(doc: ScenarioDocument) {
    this.#doc = doc;
  }

  get runs(): LabRecord[] {
    return this.records.filter(isRun);
  }

  /** Gives those of every scenario. */
  async refresh(): Promise<LabRecord[]> {
    const all = (await host.labRecords.list()).sort((a, b) => b.keptAt - a.keptAt);
    const { scenario } = this.#doc;
    const hash = rulesHash(scenario);
    this.records = all.filter(
      (record) =>
        this.records.some(({ id }) => id === record.id) ||
        record.rulesHash === hash ||
        (record.scenario === scenario.id && record.title === scenario.title),
    );
    return all;
  }

  async read({ id }: LabRecord): Promise<ReturnType<typeof readKept>> {
    return readKept(await host.labRecords.read(id));
  }

  /** `scenario` is the document's, as it was when the work began. */
  async keep(kept: Kept, label: string, scenario: Scenario): Promise<LabRecord> {
    const record: LabRecord = {
      id: crypto.randomUUID(),
      kind: kept.kind,
      scenario: scenario.id,
      title: scenario.title,
      rulesHash: rulesHash(scenario),
      label,
      keptAt: Date.now(),
    };
    await host.labRecords.keep(record, writeKept(kept));
    this.records = [record, ...this.records];
    const all = (await this.refresh()).filter(isRun);
    for (const old of new Set([...this.runs.slice(MOST_RUNS), ...all.slice(MOST_RUNS_IN_ALL)]))
      await this.forget(old);
    return record;
  }

  async forget({ id }: LabRecord): Promise<void> {
    await host.labRecords.forget(id);
    this.records = this.records.filter((record) => record.id !== id);
  }
}

const isRun = ({ kind }: LabRecord): boolean => kind !== 'game';
