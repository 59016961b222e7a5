<!-- The latest throw of the dice, and the latest card to be turned up for all to see. -->
<script lang="ts">
  import { dieArt } from '../../../drawing/art/tokens.ts';
  import type { Happening } from '../../../engine/game/happening.ts';
  import ArtView from '../../ui/ArtView.svelte';
  import Card from '../parts/Card.svelte';
  import { seatOfHolder } from '../table/seats.ts';
  import { useTable } from '../table/table.svelte.ts';

  const table = useTable();

  function latest(wanted: (happening: Happening) => boolean): Happening | undefined {
    const { steps, cursor } = table.playtest;
    const step = steps.findLast(({ happenings }, at) => at < cursor && happenings.some(wanted));
    return step?.happenings.findLast(wanted);
  }

  function isTurnedUp(happening: Happening): boolean {
    if (happening.kind !== 'transfer' || !happening.drawn || happening.secret) return false;
    return [happening.from, happening.to].every((holder) => seatOfHolder(holder) === undefined);
  }

  const thrown = $derived(latest(({ kind }) => kind === 'dice'));
  const drawn = $derived(latest(isTurnedUp));
</script>

<div class="chance">
  {#key thrown}
    {#if thrown?.kind === 'dice'}
      {const faces = $derived(thrown.faces)}
      <div role="img" aria-label="Dice: {faces.join(' and ')}">
        {#each faces as face, index (index)}
          <span style:--turn="{index % 2 ? -1 : 1}turn">
            <ArtView art={dieArt(face)} size={44} />
          </span>
        {/each}
        {#if faces.length > 1}<strong>{faces.reduce((sum, face) => sum + face)}</strong>{/if}
      </div>
    {/if}
  {/key}
  {#key drawn}
    {#if drawn?.kind === 'transfer'}
      <div class="drawn">
        <span style:--turn="20deg"><Card item={drawn.item} /></span>
        <strong>{table.ruleset.items.get(drawn.item)?.name}</strong>
      </div>
    {/if}
  {/key}
</div>

<style>
  .chance {
    position: absolute;
    top: var(--space-3);
    left: var(--space-3);
    display: grid;
    gap: var(--space-2);
    pointer-events: none;

    div {
      display: flex;
      align-items: center;
      gap: 2px;
    }
  }

  .drawn strong {
    max-width: 96px;
    font-size: var(--text-l);
    line-height: 1.2;
  }

  span {
    animation: tumble 420ms cubic-bezier(0.2, 0.8, 0.3, 1);
  }

  strong {
    margin-left: 6px;
    color: var(--text-inverse);
    font: 700 28px var(--font-title);
    text-shadow: 0 1px 3px var(--scrim);
    animation: appear 200ms 250ms backwards;
  }

  @keyframes tumble {
    from {
      opacity: 0;
      rotate: var(--turn);
      translate: 60px 40px;
      scale: 1.6;
    }
  }
</style>
