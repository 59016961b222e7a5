<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { capitalised } from '../../../drawing/prose/english.ts';
  import { commands } from '../../app/commands/registry.svelte.ts';
  import { showTab } from '../../app/navigation.svelte.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Section from '../../ui/Section.svelte';
  import { type MapEditor, PAINT_TOOLS } from '../state/map-editor.svelte.ts';
  import ArtGrid, { type ArtChoice } from './ArtGrid.svelte';
  import type { Swatch } from '../choices/swatches.ts';

  const { editor }: { editor: MapEditor } = $props();

  const NEW_TERRAIN = 'rules.new-terrains';
  /** The Rules tab offers its commands only once it has loaded. */
  let awaitsRules = $state(false);

  function makeTerrain(): void {
    showTab('rules');
    awaitsRules = true;
  }

  $effect(() => {
    if (!awaitsRules || !commands.find(NEW_TERRAIN)) return;
    awaitsRules = false;
    commands.run(NEW_TERRAIN);
  });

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
  <ArtGrid columns={5} size={34} label="Terrain" choices={choices('ordinary', 'variable')} />
</Section>
<Section title="Special">
  {#snippet actions()}
    <IconButton icon={Plus} label="Make a hex of your own" onclick={makeTerrain} />
  {/snippet}
  <ArtGrid columns={2} size={28} captioned label="Special hexes" choices={choices('special')} />
</Section>
