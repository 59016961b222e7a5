<script lang="ts">
  import ActionButton from '../../controls/ActionButton.svelte';
  import ArtGrid from '../../controls/ArtGrid.svelte';
  import type { NumbersTool } from './numbers.svelte.ts';

  const { tool }: { tool: NumbersTool } = $props();

  const choices = $derived(
    tool.numbers.map((number) => ({
      label: String(number),
      art: tool.tokenArt(number),
      chosen: number === tool.number,
      choose: () => (tool.number = number),
    })),
  );
</script>

<ArtGrid label="Numbers" columns={5} size={32} {choices} />
<ActionButton id="map.number" />
