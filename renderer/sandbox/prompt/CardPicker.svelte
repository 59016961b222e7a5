<!-- A row of cards: a click on one picks it, and the button under it puts it back. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import { thingNoun } from '../../../drawing/prose/names.ts';
  import Card from '../parts/Card.svelte';
  import { useTable } from '../table/table.svelte.ts';

  interface Props {
    label: string;
    items: readonly string[];
    /** One id for each card picked. */
    picked: readonly string[];
    /** How many are left to pick from, where that is known. */
    left?: (item: string) => number | undefined;
    mayPick: (item: string) => boolean;
    onchange: (picked: string[]) => void;
  }

  const { label, items, picked, left, mayPick, onchange }: Props = $props();

  const table = useTable();
</script>

<div class="picker" role="group" aria-label={label}>
  {#each items as item (item)}
    {const name = $derived(thingNoun(table.ruleset, item).one)}
    {const count = $derived(picked.filter((other) => other === item).length)}
    {const stock = $derived(left?.(item))}
    <div>
      <button
        type="button"
        class="pick"
        aria-label={stock ? `${name}, ${stock} left` : name}
        title={name}
        disabled={!mayPick(item)}
        onclick={() => onchange([...picked, item])}
      >
        <Card {item} count={stock} height={54} />
      </button>
      <button
        type="button"
        class="picked"
        aria-label="Put back {name}, {count} picked"
        disabled={count === 0}
        onclick={() => onchange(picked.toSpliced(picked.lastIndexOf(item), 1))}
      >
        {#if count > 0}{count}<Minus size={11} />{/if}
      </button>
    </div>
  {/each}
</div>

<style>
  .picker {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 10px;

    div {
      display: grid;
      gap: var(--space-1);
    }
  }

  .pick {
    border-radius: var(--radius-m);
    transition: translate var(--quick);

    &:enabled:hover {
      translate: 0 -3px;
    }

    &:disabled {
      opacity: 0.55;
    }
  }

  .picked {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    height: 22px;
    border-radius: 12px;
    background: var(--field);
    font-weight: 700;

    &:enabled {
      background: var(--accent);
      color: var(--on-accent);
    }
  }
</style>
