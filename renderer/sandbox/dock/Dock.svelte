<!-- The hand, and the actions with their costs. -->
<script lang="ts">
  import { capitalised } from '../../../drawing/prose/english.ts';
  import { useCommands } from '../../app/commands/registry.svelte.ts';
  import Card from '../parts/Card.svelte';
  import { amountIn } from '../parts/bundles.ts';
  import { usePrompt } from '../prompt/prompt.svelte.ts';
  import { useTable } from '../table/table.svelte.ts';
  import { isOpen, listActions } from './action-list.ts';
  import ActionButton from './ActionButton.svelte';

  const table = useTable();
  const prompt = usePrompt();

  const hand = $derived(table.view.seats[table.handSeat - 1].items);
  /** What can be traded keeps its place even when there is none. */
  const items = $derived(
    [...table.ruleset.items.values()].filter(
      ({ id, tradable }) => tradable || amountIn(hand, id) > 0,
    ),
  );
  const actions = $derived(listActions(table.playtest.program, hand, table.question));
  const keyAt = (index: number): string | undefined => (index < 9 ? String(index + 1) : undefined);

  useCommands(() =>
    actions.map((listed, index) => ({
      id: `action.${listed.action.id}`,
      label: listed.action.title,
      group: 'Playing',
      shortcut: keyAt(index),
      enabled: () => isOpen(listed),
      run: () => prompt.take(listed.offer),
    })),
  );
</script>

<div class="dock">
  <ul aria-label="{table.nameOf(table.handSeat)}’s hand">
    {#each items as { id, name, text } (id)}
      {const count = $derived(amountIn(hand, id))}
      {const playing = $derived(actions.find((listed) => listed.card === id && isOpen(listed)))}
      <li aria-label="{name}: {count}" title={[capitalised(name), text].filter(Boolean).join('\n')}>
        {#if playing}
          <button
            type="button"
            aria-label="Play the {name}"
            onclick={() => prompt.take(playing.offer)}
          >
            <Card item={id} {count} />
          </button>
        {:else}
          <Card item={id} {count} />
        {/if}
        <small>{capitalised(name)}</small>
      </li>
    {/each}
  </ul>
  <div class="actions" role="group" aria-label="Actions">
    {#each actions as listed, index (listed.action.id)}<ActionButton
        {listed}
        shortcut={keyAt(index)}
      />{/each}
  </div>
</div>

<style>
  .dock {
    display: flex;
    height: 116px;
  }

  ul {
    display: flex;
    flex: none;
    gap: var(--space-1);
    max-width: 50%;
    padding: var(--space-3) var(--space-3) 0;
    overflow: auto hidden;
    border-right: 1px solid var(--line);
    background: var(--surface-sunken);
  }

  li {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    gap: var(--space-1);
    width: 58px;
  }

  li button {
    border-radius: var(--radius-m);
    transition: translate var(--quick);

    &:hover {
      translate: 0 -5px;
    }
  }

  small {
    width: 62px;
    max-height: 2lh;
    overflow: hidden;
    color: var(--text-soft);
    font-size: var(--text-s);
    line-height: 1.1;
    text-align: center;
  }

  .actions {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(132px, max-content);
    grid-auto-flow: column;
    grid-template-rows: 1fr 1fr;
    gap: 6px;
    padding: 10px var(--space-3);
    overflow: auto hidden;
  }
</style>
