<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Dices from '@lucide/svelte/icons/dices';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { onMount, untrack } from 'svelte';
  import CommandLayer from '../app/commands/CommandLayer.svelte';
  import { commands, useCommands } from '../app/commands/registry.svelte.ts';
  import FileProblems from '../app/document/FileProblems.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Failure from '../ui/Failure.svelte';
  import UiRoot from '../ui/UiRoot.svelte';
  import NewGame from './dialogs/NewGame.svelte';
  import Rulebook from './dialogs/Rulebook.svelte';
  import GameScreen from './GameScreen.svelte';
  import type { Surroundings } from './surroundings.ts';
  import { Studio } from './table/studio.svelte.ts';

  const { surroundings }: { surroundings: Surroundings } = $props();

  const studio = new Studio(untrack(() => surroundings));
  const { openManual } = studio.surroundings;

  let reading = $state(false);
  const scenario = $derived(
    studio.settingUp ? studio.scenario : studio.table?.playtest.setup.scenario,
  );

  useCommands(() => [
    {
      id: 'game.open',
      label: 'Open a game…',
      menu: 'File',
      icon: FolderOpen,
      shortcut: 'Mod+O',
      run: () => studio.open(),
    },
    {
      id: 'help.rules',
      label: 'Read the rules',
      menu: 'Help',
      icon: BookOpen,
      shortcut: 'R',
      keywords: 'rulebook',
      enabled: () => scenario !== undefined,
      run: () => (reading = true),
    },
    ...(openManual
      ? [{ id: 'help.manual', label: 'Manual', menu: 'Help', shortcut: 'F1', run: openManual }]
      : []),
  ]);

  onMount(() => surroundings.listen((message) => studio.hear(message)));
</script>

<svelte:head>
  <title>{studio.scenario ? `${studio.scenario.title} – ` : ''}Playtest</title>
</svelte:head>

<UiRoot>
  <svelte:boundary onerror={(error) => reportError(error)}>
    {#if studio.settingUp && studio.scenario}
      <NewGame {studio} scenario={studio.scenario} />
    {:else}
      {#each studio.table ? [studio.table] : [] as table (table)}
        <GameScreen {studio} {table} />
      {:else}
        <main>
          <EmptyState
            icon={Dices}
            title="No game yet"
            text="Press F5 in the editor to play its scenario."
          >
            <Button onclick={() => commands.run('game.open')}>Open a saved game…</Button>
          </EmptyState>
        </main>
      {/each}
    {/if}
    {#snippet failed(error, retry)}<Failure
        title="The game cannot be shown"
        {error}
        {retry}
      />{/snippet}
  </svelte:boundary>
  {#if studio.report}<FileProblems
      {...studio.report}
      onclose={() => (studio.report = undefined)}
    />{/if}
  {#if reading && scenario}<Rulebook {scenario} onclose={() => (reading = false)} />{/if}
  <CommandLayer menus={surroundings.menus} />
</UiRoot>

<style>
  :global(:root) {
    --toast-bottom: 116px;
  }

  main {
    display: grid;
    height: 100%;
    animation: appear 200ms 600ms backwards;
  }
</style>
