<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Play from '@lucide/svelte/icons/play';
  import Scale from '@lucide/svelte/icons/scale';
  import Square from '@lucide/svelte/icons/square';
  import { onMount, untrack } from 'svelte';
  import type { LabRecord } from '../../platform/host.ts';
  import { rulesHash } from '../../schema/shipped.ts';
  import type { Command } from '../commands/command.ts';
  import { useCommands } from '../commands/registry.svelte.ts';
  import type { ScenarioDocument } from '../document/scenario-document.svelte.ts';
  import { milestones, session } from '../document/session.svelte.ts';
  import { host } from '../host/current.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Notice from '../ui/Notice.svelte';
  import { useTab } from '../ui/tab-context.ts';
  import { toastError } from '../ui/toasts.svelte.ts';
  import ResultsView from './pages/ResultsView.svelte';
  import StudyProgress from './pages/StudyProgress.svelte';
  import { EXPORTS, EXPORT_NAMES, exportResults } from './run/exports.ts';
  import { Lab } from './run/lab.svelte.ts';
  import KeptRuns from './setup/KeptRuns.svelte';
  import SetupPanel from './setup/SetupPanel.svelte';
  import { Setup } from './setup/setup.svelte.ts';
  import TunePage from './tuning/TunePage.svelte';
  import './lab.css';

  const { doc }: { doc: ScenarioDocument } = $props();

  const tab = useTab();
  const lab = new Lab(untrack(() => doc));
  const setup = new Setup(untrack(() => doc));
  let view = $state<ResultsView>();

  const hash = $derived(tab.visible ? rulesHash(doc.scenario) : undefined);
  const isTuning = $derived(setup.kind === 'tune');
  const takesGames = $derived(tab.visible && !isTuning && lab.results !== undefined);

  async function run(): Promise<void> {
    const { plan, tuningPlan } = setup;
    if (tuningPlan) return lab.search(tuningPlan);
    if (!plan) return;
    setup.baselines.remember(doc.scenario);
    await lab.play(plan);
    milestones.labRun++;
  }

  function startTuning(): void {
    if (lab.results) setup.wishes.followFaults(lab.results);
    setup.kind = 'tune';
  }

  function testAgain(): void {
    setup.kind = 'test';
    void run();
  }

  async function show(record: LabRecord): Promise<void> {
    await lab.show(record);
    if (record.kind === 'tuning' || isTuning)
      setup.kind = record.kind === 'tuning' ? 'tune' : 'test';
  }

  /** Saved games join the figures. Any other file is left to the window, which opens it. */
  function ondrop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (
      !takesGames ||
      files.length === 0 ||
      !files.every(({ name }) => /\.game\b.*\.json$/i.test(name))
    )
      return;
    event.preventDefault();
    view?.showPeople();
    void addGames(files);
  }

  async function addGames(files: File[]): Promise<void> {
    for (const file of files)
      await host.files
        .openDropped(file)
        .then((opened) => lab.people.add(opened))
        .catch(toastError);
  }

  onMount(() => {
    session.otherWork = lab;
    lab.restore().catch(toastError);
    return () => {
      session.otherWork = undefined;
      lab.close();
    };
  });

  const group = 'Balance';

  useCommands((): Command[] => [
    {
      id: 'lab.run',
      label: 'Have bots play',
      menu: 'Playtest',
      group,
      icon: Play,
      shortcut: 'Mod+Enter',
      keywords: 'simulate test assess tune balance lab run',
      enabled: () => !lab.running && (setup.plan ?? setup.tuningPlan) !== undefined,
      run,
    },
    {
      id: 'lab.stop',
      label: 'Stop the bots',
      menu: 'Playtest',
      group,
      icon: Square,
      shortcut: 'Mod+.',
      keywords: 'cancel',
      enabled: () => lab.running !== undefined,
      run: () => lab.running?.stop(),
    },
    ...EXPORT_NAMES.map((name) => ({
      id: `lab.export-${name}`,
      label: EXPORTS[name].label,
      menu: 'File',
      group,
      icon: Download,
      enabled: () => !lab.running && lab.results !== undefined,
      run: () => lab.results && exportResults(lab.results, lab.people.games, name),
    })),
  ]);
</script>

{#snippet notices()}
  {#if lab.refusal}
    <div role="alert">
      <Notice tone="error"><strong>The bots cannot play.</strong> {lab.refusal}</Notice>
    </div>
  {/if}
  {#if hash && lab.run && lab.run.rulesHash !== hash && !lab.running && !isTuning}
    <Notice tone="warning">
      You have edited the scenario since these games. Play again, or compare the two versions.
    </Notice>
  {/if}
{/snippet}

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div class="lab" {ondrop}>
  <SetupPanel scenario={doc.scenario} {setup} {lab}>
    {#if lab.history.runs.length > 0}
      <KeptRuns
        {lab}
        current={(isTuning ? lab.tuning : lab.run)?.record}
        rulesHash={hash}
        onshow={(record) => show(record).catch(toastError)}
      />
    {/if}
  </SetupPanel>
  {#if isTuning}
    <TunePage {doc} {lab} wishes={setup.wishes} {notices} onsearch={run} ontest={testAgain} />
  {:else if lab.running?.plan && lab.running.stage?.kind === 'practising'}
    <div class="blank"><StudyProgress plan={lab.running.plan} {...lab.running.stage} /></div>
  {:else if lab.results}
    <ResultsView bind:this={view} results={lab.results} {lab} {notices} ontune={startTuning} />
  {:else}
    <div class="blank">
      {@render notices()}
      <EmptyState
        icon={Scale}
        title={lab.running
          ? 'The bots are learning your rules'
          : 'Does it matter? Can it be abused?'}
        text="Bots play your scenario over and over, with each mechanic and without it. The lab tells you what matters, who is favoured, and what to change."
      >
        {#if !lab.running}
          <Button icon={Play} disabled={!setup.plan} onclick={run}>Find out</Button>
        {/if}
      </EmptyState>
    </div>
  {/if}
</div>

<style>
  .lab {
    display: flex;
    height: 100%;
    background: var(--surface-sunken);
  }

  .blank {
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: var(--space-4);
  }
</style>
