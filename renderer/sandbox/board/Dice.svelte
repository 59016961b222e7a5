<script lang="ts">
  import { dieArt } from '../../../drawing/art/tokens.ts';
  import ArtView from '../../ui/ArtView.svelte';
  import { useTable } from '../table/table.svelte.ts';

  const table = useTable();
  const faces = $derived(table.view.dice);
  /** Changes with each throw, so that equal throws tumble too. */
  const thrown = $derived.by(() => {
    const { steps, cursor } = table.playtest;
    return steps.findLastIndex(
      ({ happenings }, at) => at < cursor && happenings.some(({ kind }) => kind === 'dice'),
    );
  });
</script>

{#if faces.length > 0}
  <div role="img" aria-label="Dice: {faces.join(' and ')}">
    {#key thrown}
      {#each faces as face, index (index)}
        <span style:--turn="{index % 2 ? -1 : 1}turn">
          <ArtView art={dieArt(face)} size={44} />
        </span>
      {/each}
      {#if faces.length > 1}<strong>{faces.reduce((sum, face) => sum + face)}</strong>{/if}
    {/key}
  </div>
{/if}

<style>
  div {
    position: absolute;
    top: var(--space-3);
    left: var(--space-3);
    display: flex;
    align-items: center;
    gap: 2px;
    pointer-events: none;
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
