<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Users from '@lucide/svelte/icons/users';
  import X from '@lucide/svelte/icons/x';
  import { type VersionResults, gameNote, peopleTables } from '../../../analysis/lab.ts';
  import type { Scenario } from '../../../schema/format.ts';
  import { rulesHash } from '../../../schema/shipped.ts';
  import { host } from '../../host/current.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { toastError } from '../../ui/toasts.svelte.ts';
  import type { People } from '../run/people.svelte.ts';
  import TableCard from './TableCard.svelte';

  const {
    people,
    version,
    scenario,
  }: { people: People; version: VersionResults; scenario: Scenario } = $props();

  const hash = $derived(rulesHash(scenario));

  async function choose(): Promise<void> {
    const file = await host.files.open(['game']);
    if (file) await people.add(file);
  }
</script>

{#snippet add()}
  <Button icon={FolderOpen} onclick={() => choose().catch(toastError)}>Add a saved game…</Button>
{/snippet}

{#if people.games.length === 0}
  <EmptyState
    icon={Users}
    title="How do people play it?"
    text="Drop your testers’ saved games on this tab, to see their figures beside the bots’."
  >
    {@render add()}
  </EmptyState>
{:else}
  <section class="lab-card" aria-label="People’s games">
    <header>
      <div>
        <h3>People’s games</h3>
        <p class="lab-note">
          Drop more on this tab. A few games differ from the bots’ by luck alone, so look for large
          gaps.
        </p>
      </div>
      {@render add()}
    </header>
    <ul>
      {#each people.games as game (game.kept.id)}
        <li>
          <div>
            {game.name}
            <p class="lab-note">{gameNote(game, version, hash)}</p>
          </div>
          <IconButton
            icon={X}
            label="Remove {game.name}"
            onclick={() => people.remove(game).catch(toastError)}
          />
        </li>
      {/each}
    </ul>
  </section>
  {#each peopleTables(people.games, version) as table (table.title)}<TableCard {table} />{/each}
{/if}

<style>
  header,
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    padding: 6px 0;
  }

  header {
    padding-top: 0;
  }

  li {
    border-top: 1px solid var(--line);
  }
</style>
