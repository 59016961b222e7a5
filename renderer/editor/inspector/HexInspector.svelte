<!-- One hex or many. A field is blank where they differ. -->
<script lang="ts">
  import { capitalised, figure } from '../../../common/english.ts';
  import { isSame } from '../../../common/records.ts';
  import type { Hex } from '../../../schema/format.ts';
  import CommandButton from '../../commands/CommandButton.svelte';
  import Field from '../../ui/Field.svelte';
  import Section from '../../ui/Section.svelte';
  import Select from '../../ui/Select.svelte';
  import { swatchOf } from '../choices/swatches.ts';
  import ArrangeButtons from '../controls/ArrangeButtons.svelte';
  import { numbersToOffer, changeHexes, setNumbersWithCopies, toggled } from '../edits/hexes.ts';
  import { paint } from '../edits/paint.ts';
  import type { HexSet } from '../geometry.ts';
  import type { MapEditor } from '../state/map-editor.svelte.ts';
  import { hasMarks, takesNumber } from '../terrains.ts';
  import Chips from './Chips.svelte';
  import HexSetUp from './HexSetUp.svelte';
  import PlayersField from './PlayersField.svelte';

  const { editor, hexes }: { editor: MapEditor; hexes: HexSet } = $props();

  const faces = $derived([...hexes].flatMap((at) => editor.settledMap.faceAt(at) ?? []));
  const { ruleset } = $derived(editor.doc);

  function common<Value>(of: (hex: Hex) => Value): Value | undefined {
    const first = faces.length > 0 ? of(faces[0]) : undefined;
    return faces.every((hex) => isSame(of(hex), first)) ? first : undefined;
  }

  const title = $derived(
    faces.length === 1 ? `Hex ${faces[0].q}, ${faces[0].r}` : `${figure(faces.length)} hexes`,
  );
  const terrain = $derived(common((hex) => hex.terrain));
  const swatch = $derived(terrain === undefined ? undefined : swatchOf(editor.swatches, faces[0]));
  const terrains = $derived(editor.swatches.filter(({ paint }) => paint.kind !== 'slot'));
  const numbers = $derived(common((hex) => hex.numbers) ?? []);
  const isNumbered = $derived(
    faces.some((hex) => takesNumber(ruleset, hex.terrain) || hex.numbers?.length),
  );

  function repaint(key: string): void {
    const chosen = terrains.find((each) => each.key === key);
    if (chosen)
      editor.edit(
        `Paint ${chosen.name}`,
        (draft) => paint(draft, hexes, chosen.paint, draft.motions),
        {
          module: chosen.module,
        },
      );
  }

  function renumber(number: number, adds: boolean): void {
    const next = adds || numbers.includes(number) ? toggled(numbers, number) : [number];
    editor.edit('Change numbers', (draft) => setNumbersWithCopies(draft, hexes, () => next));
  }

  function turn(mark: number): void {
    editor.edit('Turn numbered hex', (draft) =>
      changeHexes(draft, hexes, () => ({ rotation: mark || undefined })),
    );
  }

  const CORNERS = ['Top', 'Upper right', 'Lower right', 'Bottom', 'Lower left', 'Upper left'];
</script>

<Section {title}>
  {#snippet actions()}<CommandButton id="edit.delete" />{/snippet}
  <Select
    label="Terrain"
    placeholder={faces.length > 1 ? 'Several terrains' : 'Unknown terrain'}
    value={swatch?.key}
    options={terrains.map(({ key, name, art }) => ({ value: key, label: capitalised(name), art }))}
    onchange={repaint}
  />
  {#if swatch}<p class="note">{swatch.text}</p>{/if}
  {#if isNumbered}
    <Field label="Numbers" hint="Shift-click for a second number." stacked>
      <Chips label="Numbers" all={numbersToOffer(ruleset)} on={numbers} onpick={renumber} />
    </Field>
  {/if}
  {#if hasMarks(ruleset, terrain)}
    <Field label="Corner 1">
      <Select
        label="Where corner 1 is"
        value={common((hex) => hex.rotation ?? 0)}
        options={CORNERS.map((label, value) => ({ value, label }))}
        onchange={turn}
      />
    </Field>
  {/if}
  <ArrangeButtons more={['arrange.pin', 'edit.duplicate']} />
</Section>
<Section title="At set-up">
  <HexSetUp {editor} {hexes} {faces} />
  <PlayersField {editor} selected={{ kind: 'hexes', hexes }} />
</Section>
