<script lang="ts">
  import { capitalised } from '../../../common/english.ts';
  import { entryOf, withEntry } from '../../../common/records.ts';
  import { drawsNumber } from '../../../engine/deal.ts';
  import { describePlace } from '../../../engine/hex.ts';
  import CommandButton from '../../commands/CommandButton.svelte';
  import Field from '../../ui/Field.svelte';
  import Section from '../../ui/Section.svelte';
  import Select from '../../ui/Select.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { markerTags } from '../choices/option-lists.ts';
  import { numbersToOffer, toggled } from '../edits/hexes.ts';
  import { nameOf } from '../edits/map-objects.ts';
  import {
    type MarkerKind,
    changeMarkers,
    markerAt,
    numberMarkers,
    numbersOf,
    placeKindOf,
  } from '../edits/markers.ts';
  import { poolsOfKind } from '../edits/paint.ts';
  import { DEALS, setMarkerDeal } from '../edits/set-up.ts';
  import type { MapEditor } from '../state/map-editor.svelte.ts';
  import Chips from './Chips.svelte';
  import PlayersField from './PlayersField.svelte';

  const { editor, at }: { editor: MapEditor; at: string } = $props();

  const { ruleset } = $derived(editor.doc);
  const marker = $derived(markerAt(editor.settledMap, at) ?? { at });
  const tag = $derived(editor.placeables.tags.find((it) => it.id === marker.tag && !it.module));
  const numbers = $derived(numbersOf(editor.settledMap, marker));
  const pools = $derived(
    (['markers', 'land'] as const).flatMap((kind) => poolsOfKind(editor.settled, kind)),
  );
  const itemName = (id: string): string => capitalised(ruleset.items.get(id)?.name ?? id);
  const others = $derived([...ruleset.items.keys()].filter((id) => !entryOf(marker.stock, id)));

  function change(changes: MarkerKind, options: { module?: string; merge?: string } = {}): void {
    editor.edit('Change marker', (draft) => changeMarkers(draft, at, changes), options);
  }

  function retag(key: string): void {
    const placeable = editor.placeables.tags.find((each) => each.key === key);
    change({ tag: placeable?.id }, { module: placeable?.module });
  }

  function renumber(number: number, adds: boolean): void {
    const next = adds || numbers.includes(number) ? toggled(numbers, number) : [number];
    editor.edit('Change numbers', (draft) => numberMarkers(draft, at, next));
  }

  function restock(item: string, count: number): void {
    const stock = withEntry(marker.stock, item, count > 0 ? count : undefined);
    change({ stock }, { merge: `stock ${at} ${item}` });
  }
</script>

<Section title={capitalised(nameOf(editor.settledMap, { kind: 'marker', at }))}>
  {#snippet actions()}<CommandButton id="edit.delete" />{/snippet}
  <p class="note">It lies on {describePlace(at)}.</p>
  <Field label="Kind" hint={tag?.thing.text}>
    <Select
      label="What the marker is"
      placeholder="Unknown tag"
      value={marker.tag === undefined ? '' : tag?.key}
      options={markerTags(editor.placeables.tags)}
      onchange={retag}
    />
  </Field>
  {#if placeKindOf(at) !== 'hex'}
    <Field label="Numbers" hint="Shift-click for a second number." stacked>
      <Chips label="Numbers" all={numbersToOffer(ruleset)} on={numbers} onpick={renumber} />
    </Field>
    <Field label="Deal" stacked>
      <Select
        label="How its number is dealt"
        placeholder="Unknown pool"
        value={drawsNumber(marker) ? marker.pool : DEALS.fixed}
        options={[
          { value: DEALS.fixed, label: 'Fixed' },
          ...pools.map(([id, { name = id }]) => ({ value: id, label: `Shuffled: ${name}` })),
          { value: DEALS.newPool, label: 'Shuffled: a new pool' },
        ]}
        onchange={(deal) => editor.edit('Change deal', (draft) => setMarkerDeal(draft, at, deal))}
      />
    </Field>
  {/if}
  <PlayersField {editor} selected={{ kind: 'marker', at }} />
</Section>
<Section title="Stock at the start">
  {#each Object.entries(marker.stock ?? {}) as [item, count] (item)}
    <Field label={itemName(item)}>
      <Stepper
        label="{itemName(item)} in its stock"
        value={count}
        min={0}
        max={100_000}
        onchange={(wanted) => restock(item, wanted)}
      />
    </Field>
  {/each}
  <Select
    label="Add to its stock"
    placeholder="Add cards or tokens…"
    value={undefined}
    options={others.map((value) => ({ value, label: itemName(value) }))}
    onchange={(item) => restock(item, 1)}
  />
</Section>
