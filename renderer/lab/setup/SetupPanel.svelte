<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Sparkles from '@lucide/svelte/icons/wand-sparkles';
  import type { Snippet } from 'svelte';
  import { counted } from '../../../common/english.ts';
  import { type Scenario, playerCounts } from '../../../schema/format.ts';
  import { commands } from '../../commands/registry.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Progress from '../../ui/Progress.svelte';
  import Section from '../../ui/Section.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Select from '../../ui/Select.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import Switch from '../../ui/Switch.svelte';
  import type { Lab } from '../run/lab.svelte.ts';
  import CompareFields from './CompareFields.svelte';
  import SweepFields from './SweepFields.svelte';
  import { MOST_GAMES, type Setup } from './setup.svelte.ts';

  interface Props {
    scenario: Scenario;
    setup: Setup;
    lab: Lab;
    /** Goes under the settings. */ children: Snippet;
  }

  const { scenario, setup, lab, children }: Props = $props();

  const KINDS = [
    { value: 'test', label: 'Test' },
    { value: 'compare', label: 'Compare' },
    { value: 'sweep', label: 'Sweep' },
    { value: 'tune', label: 'Tune' },
  ] as const;
  const PURPOSES = {
    test: 'Bots play it as it stands, and then experiment on its mechanics.',
    compare: 'Two versions meet the same deals and dice.',
    sweep: 'One setting is tried at several values, with the same dice.',
    tune: 'The lab searches for changes that meet your goals.',
  };
  const BOTS = [
    { value: 'planner', label: 'Planners', hint: 'They play to win' },
    { value: 'random', label: 'Random', hint: 'For finding rules that break' },
  ] as const;

  const plan = $derived(setup.plan);
</script>

<Panel side="left" label="What to test" width={272}>
  <div class="settings">
    <Section title="What to test">
      <Segmented
        label="Kind of run"
        value={setup.kind}
        options={KINDS}
        onchange={(kind) => (setup.kind = kind)}
      />
      <p>{PURPOSES[setup.kind]}</p>
      {#if setup.kind === 'compare'}<CompareFields baselines={setup.baselines} />{/if}
      {#if setup.kind === 'sweep'}<SweepFields {setup} />{/if}
    </Section>
    <Section title="The table">
      <Field
        label="Games"
        hint={setup.kind === 'tune' ? 'For a full experiment. It plays many.' : undefined}
      >
        <Stepper
          label="Games"
          value={setup.games}
          min={1}
          max={MOST_GAMES}
          step={100}
          onchange={(games) => (setup.games = games)}
        />
      </Field>
      <Field label="Players">
        <Select
          label="Players"
          value={setup.players}
          options={playerCounts(scenario).map((value) => ({ value, label: `${value}` }))}
          onchange={(players) => (setup.wantedPlayers = players)}
        />
      </Field>
      {#if setup.kind !== 'tune'}<Field label="Bots">
          <Select
            label="Bots"
            value={setup.bot}
            options={BOTS}
            onchange={(bot) => (setup.bot = bot)}
          />
        </Field>{/if}
      <Field label="Players trade">
        <Switch
          label="Players trade"
          checked={setup.trades}
          onchange={(on) => (setup.trades = on)}
        />
      </Field>
      {#if setup.bot === 'planner' || setup.kind === 'tune'}
        <Field
          label="Practise first"
          hint={setup.study ? undefined : 'Quicker, but bots may miss what a mechanic is for.'}
        >
          <Switch
            label="Practise first"
            checked={setup.study}
            onchange={(on) => (setup.study = on)}
          />
        </Field>
      {/if}
    </Section>
    <Section title="More" collapsible open={false}>
      <Field label="First seed" hint="The same seeds give the same games.">
        <Stepper
          label="First seed"
          value={setup.seed}
          min={0}
          max={0xffffffff}
          onchange={(seed) => (setup.seed = seed)}
        />
      </Field>
      <Field label="Turn limit" hint="A game that gets this far has stalled.">
        <Stepper
          label="Turn limit"
          value={setup.turnLimit}
          min={1}
          max={10_000}
          step={100}
          onchange={(limit) => (setup.turnLimit = limit)}
        />
      </Field>
    </Section>
    {@render children()}
  </div>
  <div class="start">
    {#if lab.running}
      {const { text, done, note, stage, stop } = $derived(lab.running)}
      <Progress
        value={done}
        label={stage?.kind === 'practising' ? 'Practising' : text}
        oncancel={stop}
      />
      {#if note}<p class="lab-note">{note}</p>{/if}
    {:else if setup.kind === 'tune'}
      <Button
        variant="primary"
        icon={Sparkles}
        disabled={!setup.wishes.hasGoals}
        onclick={() => commands.run('lab.run')}
      >
        Search for changes
      </Button>
    {:else}
      <Button
        variant="primary"
        icon={Play}
        disabled={!plan}
        data-guide="lab-run"
        onclick={() => commands.run('lab.run')}
      >
        Play {counted(setup.games * (plan?.versions.length ?? 1), 'game')}
      </Button>
    {/if}
  </div>
</Panel>

<style>
  .settings {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }

  p {
    color: var(--text-soft);
  }

  .start {
    display: grid;
    flex: none;
    align-content: center;
    height: 60px;
    padding: 0 var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
