<!-- Pictures to choose from. -->
<script lang="ts" module>
  import type { Art } from '../../../drawing/shapes/art.ts';

  export interface ArtChoice {
    label: string;
    art: Art;
    chosen: boolean;
    choose: () => void;
  }
</script>

<script lang="ts">
  import ArtView from '../../ui/ArtView.svelte';
  import Tooltip from '../../ui/Tooltip.svelte';

  interface Props {
    label: string;
    choices: readonly ArtChoice[];
    columns?: number;
    size?: number;
  }

  const { label, choices, columns = 4, size = 40 }: Props = $props();
</script>

<div role="group" aria-label={label} style:--columns={columns}>
  {#each choices as { label, art, chosen, choose }, index (index)}
    <Tooltip text={label} side="top">
      {#snippet children(props)}
        <button
          {...props}
          type="button"
          aria-label={label}
          aria-pressed={chosen}
          onclick={choose}
          style:height="{size + 6}px"
        >
          <ArtView {art} {size} />
        </button>
      {/snippet}
    </Tooltip>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 2px;
    margin: 0 calc(-1 * var(--space-1));
  }

  button {
    display: grid;
    place-content: center;
    border-radius: var(--space-2);

    &:hover {
      background: var(--hover);
    }

    &[aria-pressed='true'] {
      background: var(--accent-soft);
      box-shadow: inset 0 0 0 2px var(--accent);
    }
  }
</style>
