<script lang="ts">
  import {
    HEAT_KINDS,
    HEAT_MAPS,
    type HeatKind,
    type VersionResults,
    heatOf,
    percent,
    placeFigures,
  } from '../../../analysis/lab.ts';
  import { capitalised, counted } from '../../../common/english.ts';
  import { type BoardArt, distance } from '../../../drawing/board.ts';
  import { type Point, describePlace, nearestPlace, placePoint } from '../../../engine/hex.ts';
  import type { Scenario } from '../../../schema/format.ts';
  import BoardView from '../../board/BoardView.svelte';
  import { highlight } from '../../board/marks.ts';
  import Tabs from '../../ui/Tabs.svelte';
  import { toastError } from '../../ui/toasts.svelte.ts';
  import {
    DEALT_AFRESH,
    HEAT_GRADIENT,
    hasSlots,
    heatBoard,
    heatMarks,
    hottest,
  } from '../charts/heat-marks.ts';

  const { version, scenario }: { version: VersionResults; scenario: Scenario } = $props();

  const OPTIONS = HEAT_KINDS.map((value) => ({ value, label: HEAT_MAPS[value].title }));
  /** How near to a mark the pointer must come, in board units. */
  const REACH = 0.28;

  let kind = $state<HeatKind>('built');
  let art = $state.raw<BoardArt>();
  let hovered = $state<string>();

  const players = $derived(version.subject.players);
  const heat = $derived(heatOf(version, kind));
  const marks = $derived(art ? heatMarks(art, heat, kind) : []);

  $effect(() => {
    let wanted = true;
    heatBoard(scenario, players).then((ready) => wanted && (art = ready), toastError);
    return () => (wanted = false);
  });

  function placeNear(point: Point): string | undefined {
    return (['corner', 'edge', 'spoke'] as const)
      .map((sort) => nearestPlace(point, sort))
      .find((place) => heat.has(place) && distance(point, placePoint(place)) < REACH);
  }
</script>

<div class="heat">
  {#if art}
    <BoardView
      {art}
      label={HEAT_MAPS[kind].title}
      overlay={hovered ? [...marks, highlight(hovered)] : marks}
      dragPans
      keepFitted
      onpointer={({ kind, point }) => (hovered = kind === 'leave' ? undefined : placeNear(point))}
    />
  {/if}
  {#if hovered}
    <div class="floating place" role="status">
      <strong>{capitalised(describePlace(hovered))}</strong>
      {#each placeFigures(version, hovered) as line (line)}<p>{line}</p>{/each}
    </div>
  {/if}
</div>
<div class="key">
  <Tabs label="Heat map" value={kind} options={OPTIONS} onchange={(next) => (kind = next)} />
  <div class="legend">
    <p class="lab-note">{HEAT_MAPS[kind].note} {hasSlots(scenario) ? DEALT_AFRESH : ''}</p>
    <div class="lab-scale">
      {#if kind === 'unused'}
        {heat.size} of {counted(version.subject.sites.length, 'corner')}
      {:else}
        0% <i style:background={HEAT_GRADIENT}></i> {percent(hottest(heat))}
      {/if}
    </div>
  </div>
</div>

<style>
  .heat {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  .place {
    position: absolute;
    top: var(--space-3);
    left: var(--space-3);
    display: block;
    padding: var(--space-2) var(--space-3);
    pointer-events: none;
  }

  .key {
    display: grid;
    gap: 2px;
    padding: var(--space-2) var(--space-4) var(--space-2) var(--space-2);
    overflow-x: auto;
    background: var(--surface);
  }

  .legend {
    display: flex;
    justify-content: space-between;
    gap: var(--space-4);
    padding-left: 10px;
  }

  .lab-scale {
    white-space: nowrap;
  }
</style>
