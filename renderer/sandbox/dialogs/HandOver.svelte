<!-- Covers the game while one person gives the computer to the next. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import Button from '../../ui/Button.svelte';
  import SeatDot from '../parts/SeatDot.svelte';
  import { useTable } from '../table/table.svelte.ts';

  const { seat }: { seat: number } = $props();

  const table = useTable();
</script>

<div>
  <SeatDot {seat} size={56} />
  <h2>Over to {table.nameOf(seat)}</h2>
  <p>Everyone else, look away: the next screen shows a hand.</p>
  <Button
    {@attach (button) => button.focus()}
    variant="primary"
    size="l"
    icon={Eye}
    onclick={() => table.handOver(seat)}
  >
    I am {table.nameOf(seat)}
  </Button>
  <Button variant="quiet" onclick={() => (table.handsShown = true)}>
    Play with all hands shown
  </Button>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-3);
    background: var(--surface-sunken);
  }

  h2 {
    font: 700 28px var(--font-title);
  }

  p {
    margin-bottom: var(--space-3);
    color: var(--text-soft);
  }
</style>
