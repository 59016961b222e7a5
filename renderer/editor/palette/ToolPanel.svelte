<script lang="ts">
  import { capitalised } from '../../../drawing/prose/english.ts';
  import Checkbox from '../../ui/Checkbox.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Section from '../../ui/Section.svelte';
  import Select from '../../ui/Select.svelte';
  import { type MapEditor, PAINT_TOOLS } from '../state/map-editor.svelte.ts';
  import { TOOLS, type ToolId } from '../tools/tools.ts';
  import TerrainPalette from './TerrainPalette.svelte';
  import ToolOptions from './ToolOptions.svelte';
  import { SYMMETRIES } from './symmetries.ts';

  const { editor }: { editor: MapEditor } = $props();

  const WITH_PALETTE: ToolId[] = [...PAINT_TOOLS, 'select', 'eraser', 'eyedropper'];

  const { tool, symmetry } = $derived(editor);
  const swatch = $derived(
    PAINT_TOOLS.includes(tool)
      ? editor.swatch
      : tool === 'portal'
        ? editor.portalSwatch
        : undefined,
  );
</script>

<Panel side="left" width={216} label="Tool">
  <div class="scrolling">
    <Section title={TOOLS[tool].label}>
      <!-- Of one height for all these tools, so that the palette below stays where it is. -->
      <div class={['options', { steady: WITH_PALETTE.includes(tool) }]}>
        <ToolOptions {editor} />
        <p class="note hint">{TOOLS[tool].hint}</p>
      </div>
    </Section>
    {#if WITH_PALETTE.includes(tool)}<TerrainPalette {editor} />{/if}
  </div>
  <footer>
    {#if swatch}
      <p class="hint">
        <b>{capitalised(swatch.name)}.</b>
        <span class="note">
          {swatch.text}
          {#if swatch.moduleTitle}Painting it switches on “{swatch.moduleTitle}”.{/if}
        </span>
      </p>
    {/if}
    <Select
      label="Symmetry"
      value={symmetry?.kind ?? 'none'}
      options={SYMMETRIES}
      onchange={(kind) => editor.setSymmetry(kind)}
    />
    {#if symmetry}
      <Checkbox
        label="Copies alternate 5 and 9"
        checked={symmetry.oppositeNumbers ?? false}
        onchange={(on) => editor.setSymmetry(symmetry.kind, { oppositeNumbers: on || undefined })}
      />
    {/if}
  </footer>
</Panel>

<style>
  .scrolling {
    flex: 1;
    min-height: 0;
    overflow: hidden auto;
  }

  .options,
  footer {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }

  .steady {
    height: 68px;
  }

  .hint {
    font-size: var(--text-s);
  }

  footer {
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
