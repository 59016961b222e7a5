<script lang="ts">
  import { capitalised } from '../../../drawing/prose/english.ts';
  import Section from '../../ui/Section.svelte';
  import { type MapEditor, PAINT_TOOLS } from '../state/map-editor.svelte.ts';
  import ArtGrid, { type ArtChoice } from './ArtGrid.svelte';
  import RulesButton from './RulesButton.svelte';
  import type { Swatch } from '../choices/swatches.ts';

  const { editor }: { editor: MapEditor } = $props();

  const choices = (...groups: Swatch['group'][]): ArtChoice[] =>
    groups
      .flatMap((group) => editor.swatches.filter((swatch) => swatch.group === group))
      .map((swatch) => ({
        label: capitalised(swatch.name),
        art: swatch.art,
        chosen: PAINT_TOOLS.includes(editor.tool) && swatch.key === editor.swatch.key,
        choose: () => editor.paintWith(swatch),
      }));
</script>

<Section title="Terrain">
  <ArtGrid columns={7} size={32} label="Terrain" choices={choices('ordinary', 'variable')} />
</Section>
<Section title="Special">
  {#snippet actions()}
    <RulesButton label="Make a hex of your own" command="rules.new-terrains" />
  {/snippet}
  <ArtGrid
    columns={3}
    size={26}
    captioned
    label="Special hexes"
    choices={choices('own', 'special')}
  />
</Section>
