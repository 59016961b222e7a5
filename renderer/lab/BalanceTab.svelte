<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Play from '@lucide/svelte/icons/play';
  import Scale from '@lucide/svelte/icons/scale';
  import Square from '@lucide/svelte/icons/square';
  import { onMount, untrack } from 'svelte';
  import type { Plan } from '../../analysis/lab.ts';
  import type { Scenario } from '../../schema/format.ts';
  import { rulesHash } from '../../schema/shipped.ts';
  import type { Command } from '../commands/command.ts';
  import { useCommands } from '../commands/registry.svelte.ts';
  import type { ScenarioDocument } from '../document/scenario-document.svelte.ts';
  import { milestones, session } from '../document/session.svelte.ts';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Notice from '../ui/Notice.svelte';
  import { useTab } from '../ui/tab-context.ts';
  import ResultsView from './pages/ResultsView.svelte';
  import StudyProgress from './pages/StudyProgress.svelte';
  import { EXPORTS, EXPORT_NAMES } from './run/exports.ts';
  import { Lab } from './run/lab.svelte.ts';
  import SetupPanel from './setup/SetupPanel.svelte';
  import { Setup } from './setup/setup.svelte.ts';
  import './lab.css';

  const { doc }: { doc: ScenarioDocument } = $props();

  const tab = useTab();
  const lab = new Lab();
  const setup = new Setup(untrack(() => doc));
  /** The scenario as it stood when each run began. */
  const origins = new WeakMap<Plan, Scenario>();

  const origin = $derived(lab.results && origins.get(lab.results.plan));
  const isStale = $derived(
    tab.visible &&
      origin &&
      origin !== doc.scenario &&
      rulesHash(origin) !== rulesHash(doc.scenario),
  );

  async function run(): Promise<void> {
    const { plan } = setup;
    if (!plan || (lab.atRisk && !(await lab.mayDrop()))) return;
    origins.set(plan, doc.scenario);
    setup.baselines.remember(doc.scenario);
    await lab.run(plan);
    milestones.labRun++;
  }

  onMount(() => {
    session.otherWork = lab;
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
      keywords: 'simulate test balance lab run',
      enabled: () => !lab.running && setup.plan !== undefined,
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
      run: () => lab.export(name),
    })),
  ]);
</script>

{#snippet notices()}
  {#if lab.refusal}
    <div role="alert">
      <Notice tone="error"><strong>The bots cannot play.</strong> {lab.refusal}</Notice>
    </div>
  {/if}
  {#if isStale && !lab.running}
    <Notice tone="warning">
      You have edited the scenario since these games. Play again, or compare the two versions.
    </Notice>
  {/if}
{/snippet}

<div class="lab">
  <SetupPanel scenario={doc.scenario} {setup} {lab} />
  {#if lab.running?.studying}
    <div class="blank"><StudyProgress plan={lab.running.plan} {...lab.running.studying} /></div>
  {:else if lab.results}
    <ResultsView results={lab.results} {lab} {notices} />
  {:else}
    <div class="blank">
      {@render notices()}
      <EmptyState
        icon={Scale}
        title={lab.running
          ? 'The bots are learning your rules'
          : 'Is it fair? Do your mechanics matter?'}
        text="Bots play your scenario over and over. The lab shows who wins and from where, what goes unused, and any game that breaks."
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
