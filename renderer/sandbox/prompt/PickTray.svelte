<script lang="ts">
  import type { Decision } from '../../../engine/game/decision.ts';
  import { describeDecision } from '../../../engine/game/describe-decision.ts';
  import { trial } from '../../../engine/playtest/trial.ts';
  import { DONE } from '../../../schema/format/play.ts';
  import Button from '../../ui/Button.svelte';
  import { amountIn, entriesIn, tally } from '../parts/bundles.ts';
  import { seatOfHolder } from '../table/seats.ts';
  import { useTable } from '../table/table.svelte.ts';
  import CardPicker from './CardPicker.svelte';

  const { decision }: { decision: Decision & { kind: 'pick' } } = $props();

  /** A bank with more than this has no limit worth showing. */
  const MOST_COUNTED = 99;

  const table = useTable();
  let picked = $state.raw<string[]>([]);

  const entries = $derived(picked.map((choose) => ({ choose })));
  /** The rules take picks one at a time. Trying them on a copy shows what may be picked next. */
  const next = $derived.by(() => {
    const asked = describeDecision(trial(table.game, entries).game);
    const same =
      asked?.kind === 'pick' && asked.seat === decision.seat && asked.rule === decision.rule;
    return same && asked.remaining === decision.remaining - picked.length ? asked : undefined;
  });

  /** Where only one way is left, the rules pick the rest. */
  const forced = $derived(next || decision.optional ? 0 : decision.remaining - picked.length);

  function left(item: string): number | undefined {
    const count = amountIn(decision.available, item) - amountIn(tally(picked), item);
    return count > MOST_COUNTED ? undefined : count;
  }
</script>

<CardPicker
  label="Cards to pick from"
  items={entriesIn(decision.available).map(([item]) => item)}
  {picked}
  {left}
  mayPick={(item) => next !== undefined && amountIn(next.available, item) > 0}
  onchange={(items) => (picked = items)}
/>
<div>
  <span role="status">
    {next
      ? `Pick ${decision.optional ? 'up to ' : ''}${next.remaining}${picked.length > 0 ? ' more' : ''}`
      : forced > 0
        ? `Ready, with the ${forced} that must follow`
        : 'Ready'}
  </span>
  <Button
    variant="primary"
    disabled={picked.length === 0 || (next !== undefined && !decision.optional)}
    onclick={() => table.play(next ? [...entries, { choose: DONE }] : entries)}
  >
    {seatOfHolder(decision.from) === decision.seat ? 'Give' : 'Take'}
  </Button>
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
    min-width: 88px;
    color: var(--text-soft);
    text-align: center;
  }
</style>
