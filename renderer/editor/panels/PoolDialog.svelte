<script lang="ts">
  import { type Contents, contentsFor, keepingApart, redsName } from '../../../analysis/maps.ts';
  import { amountOf, capitalised, noun } from '../../../common/english.ts';
  import { sum } from '../../../common/lists.ts';
  import { entryOf, withEntry } from '../../../common/records.ts';
  import type { Art } from '../../../drawing/board.ts';
  import { poolUsers, redNumbersOf } from '../../../engine/deal.ts';
  import type { Pool } from '../../../schema/format.ts';
  import ArtView from '../../ui/ArtView.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Select from '../../ui/Select.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { harbourKinds } from '../choices/option-lists.ts';
  import type { MapDraft } from '../edits/map-draft.ts';
  import {
    changeContents,
    describeUse,
    fittedTo,
    renamePool,
    useOfPool,
    withHexes,
  } from '../edits/pools.ts';
  import { counted } from '../pools/contents.ts';
  import type { MapEditor } from '../state/map-editor.svelte.ts';
  import { takesNumber } from '../terrains.ts';
  import PoolConditions from './PoolConditions.svelte';
  import TokensField from './TokensField.svelte';

  const { editor, id, onclose }: { editor: MapEditor; id: string; onclose: () => void } = $props();

  type Order = { value: NonNullable<Pool['order']>; label: string };

  const orders = (reds: readonly number[]): Order[] => [
    { value: 'shuffled', label: 'Shuffled' },
    { value: 'apart', label: `Shuffled, ${redsName(reds)} apart` },
    { value: 'spread', label: 'Shuffled once, apart if there is room' },
    { value: 'spiral', label: 'In a spiral, as listed' },
    { value: 'listed', label: 'Hex by hex, as listed' },
  ];

  const MARKER_ORDERS: Order[] = [
    { value: 'shuffled', label: 'Shuffled' },
    { value: 'listed', label: 'Marker by marker, as listed' },
  ];

  const { scenario, ruleset, players, onlyThisCount } = $derived(editor.state);
  const pool = $derived(entryOf(scenario.board.pools, id) ?? {});
  const contents = $derived(contentsFor(pool, players));
  const { terrains = {}, numbers = [], numbersFor = {}, harbours = {} } = $derived(contents);
  const use = $derived(useOfPool(editor.state, id));
  const places = $derived(use.slots + use.fog);
  const total = (counts: Record<string, number>): number =>
    sum(Object.values(counts), (count) => count);

  /** A pool that only markers use holds nothing but numbers. */
  const hasLand = $derived(use.markers === 0 || places + use.numbers + total(terrains) > 0);
  const isOffered = ({ value }: Order): boolean => value !== 'spread' || value === contents.order;

  const apart = $derived(keepingApart(contents, editor.doc.looks.dots()));
  const reds = $derived(
    redNumbersOf(contents.order === 'apart' ? contents : { ...contents, ...apart }),
  );

  const offered = $derived(
    editor.swatches.flatMap(({ paint, terrain, ...swatch }) =>
      paint.kind === 'terrain' && terrain?.ground !== 'fog'
        ? [{ ...swatch, id: paint.terrain }]
        : [],
    ),
  );
  const listed = $derived(
    offered.filter(
      (each) => !each.module && (each.group === 'ordinary' || entryOf(terrains, each.id)),
    ),
  );
  const nameOf = (terrain: string): string => ruleset.terrains.get(terrain)?.name ?? terrain;
  const sharing = $derived(
    Object.keys(terrains).filter(
      (each) => takesNumber(ruleset, each) && !entryOf(numbersFor, each),
    ),
  );
  const needed = $derived(use.numbers + use.markers + sum(sharing, (each) => terrains[each]));

  function change(changes: Contents): void {
    editor.edit('Change pool', (draft) => changeContents(draft, id, changes), {
      merge: `pool ${id}`,
    });
  }

  /** Tokens that fit go on fitting. Those that do not are being set by hand. */
  function addHexes(terrain: string, by: number, module?: string): void {
    const changesFor = ({ ruleset: rules }: MapDraft): Contents =>
      numbers.length === needed
        ? withHexes(contents, rules, terrain, by)
        : { terrains: counted(terrains, terrain, by) };
    editor.edit('Change pool', (draft) => changeContents(draft, id, changesFor(draft)), {
      module,
      merge: `pool ${id}`,
    });
  }

  function addTerrain(key: string): void {
    const chosen = offered.find((each) => each.key === key);
    if (chosen) addHexes(chosen.id, 1, chosen.module);
  }

  function setOwnPile(terrain: string, pile: Contents['numbers']): void {
    change({ numbersFor: withEntry(numbersFor, terrain, pile) });
  }

  function remove(): void {
    editor.edit('Remove pool', (draft) =>
      draft.setParts({ pools: withEntry(draft.parts.pools, id, undefined) }),
    );
    onclose();
  }

  const isUnused = $derived(!poolUsers(scenario.board).some((user) => user.pool === id));
</script>

{#snippet count(field: 'terrains' | 'harbours', part: string, label: string, art: Art)}
  {const counts = $derived(field === 'terrains' ? terrains : harbours)}
  {const held = $derived(entryOf(counts, part) ?? 0)}
  <li>
    <ArtView {art} size={28} />
    <span class="truncated">{label}</span>
    <Stepper
      {label}
      value={held}
      min={0}
      max={9999}
      onchange={(wanted) =>
        field === 'terrains'
          ? addHexes(part, wanted - held)
          : change({ harbours: counted(counts, part, wanted - held) })}
    />
  </li>
{/snippet}

{#snippet heading(title: string, held: number, wanted: number)}
  <h3>{title} <span class={{ short: held < wanted }}>{held} in the pool, {wanted} needed</span></h3>
{/snippet}

<Dialog
  title={use.fog > 0 ? 'Pile under the fog' : 'Pool'}
  description="{capitalised(describeUse(use))}{onlyThisCount || pool.byPlayers
    ? `, with ${amountOf(players, noun('player'))}`
    : ''}."
  width={640}
  {onclose}
>
  <div class="form">
    <TextField
      label="Name of the pool"
      placeholder="Name"
      value={pool.name ?? ''}
      maxlength={400}
      onchange={(name) =>
        editor.edit('Rename pool', (draft) => renamePool(draft, id, name || undefined))}
    />
    {#if hasLand}
      {@render heading('Terrains', total(terrains), places)}
      <ul>
        {#each listed as { key, id: terrain, name, art } (key)}{@render count(
            'terrains',
            terrain,
            capitalised(name),
            art,
          )}{/each}
        <li>
          <Select
            label="Add another terrain"
            placeholder="Add another…"
            value={undefined}
            options={offered
              .filter((each) => !listed.includes(each))
              .map(({ key, name, art }) => ({ value: key, label: capitalised(name), art }))}
            onchange={addTerrain}
          />
        </li>
      </ul>
    {/if}
    {@render heading('Numbers', numbers.length, needed)}
    <TokensField
      label="Tokens, with 2+12 for two on one {hasLand ? 'hex' : 'marker'}"
      tokens={numbers}
      onchange={(tokens) => change({ numbers: tokens })}
    />
    {#each Object.entries(numbersFor) as [terrain, pile] (terrain)}
      <div class="own">
        <TokensField
          label="Tokens for {nameOf(terrain)} alone"
          tokens={pile}
          onchange={(tokens) => setOwnPile(terrain, tokens)}
        />
        <Button onclick={() => setOwnPile(terrain, undefined)}>Share the others</Button>
      </div>
    {/each}
    <div class="pair">
      {#if use.fog === 0}
        <Field label="Laid" stacked>
          <Select
            label="How the numbers are laid"
            value={contents.order ?? 'shuffled'}
            options={hasLand ? orders(reds).filter(isOffered) : MARKER_ORDERS}
            onchange={(order) => change(order === 'apart' ? apart : { order })}
          />
        </Field>
      {/if}
      {#if hasLand}<Field label="Tokens of its own for" stacked>
          <Select
            label="Give a terrain tokens of its own"
            placeholder="A terrain…"
            value={undefined}
            options={sharing.map((value) => ({ value, label: capitalised(nameOf(value)) }))}
            onchange={(terrain) => setOwnPile(terrain, [])}
          />
        </Field>{/if}
    </div>
    {#if places + use.numbers > 0 && use.fog === 0}
      <h3>In every deal</h3>
      <PoolConditions
        {contents}
        {ruleset}
        dealsTerrains={use.slots > 0}
        onchange={(conditions) => change({ conditions })}
      />
    {/if}
    {#if use.harbours > 0 || total(harbours) > 0}
      {@render heading('Harbours', total(harbours), use.harbours)}
      <ul>
        {#each harbourKinds(ruleset, editor.doc.looks) as { value, label, art } (value)}{@render count(
            'harbours',
            value,
            label,
            art,
          )}{/each}
      </ul>
    {/if}
  </div>
  {#snippet footer()}
    {#if places > 0 && total(terrains) !== places}
      <Button onclick={() => change(fittedTo(contents, ruleset, places))}>
        {total(terrains) > places ? 'Take out' : 'Add'} ordinary land to fit
      </Button>
    {/if}
    {#if isUnused}<Button variant="danger" onclick={remove}>Remove the pool</Button>{/if}
    <Button variant="primary" onclick={onclose}>Done</Button>
  {/snippet}
</Dialog>

<style>
  .form {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }

  h3 {
    display: flex;
    justify-content: space-between;
    margin-top: var(--space-2);

    span {
      color: var(--text-soft);
      font-weight: 400;
    }

    .short {
      color: var(--danger);
    }
  }

  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-1) var(--space-3);
  }

  li {
    display: flex;
    align-items: center;
    gap: 6px;

    span,
    > :global(.ui-select) {
      flex: 1;
    }

    > :global(div) {
      flex: none;
      width: 80px;
    }
  }

  .pair,
  .own {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: var(--space-3);
  }

  .own {
    grid-template-columns: 1fr auto;
  }
</style>
