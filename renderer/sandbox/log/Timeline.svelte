<script lang="ts">
  import GitBranch from '@lucide/svelte/icons/git-branch';
  import type { Branch } from '../../../engine/playtest/playtest.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Slider from '../../ui/Slider.svelte';
  import { useTable } from '../table/table.svelte.ts';

  const table = useTable();
  const cursor = $derived(table.playtest.cursor);
  const length = $derived(table.playtest.steps.length);

  const when = (turn: number): string => (turn === 0 ? 'set-up' : `turn ${turn}`);

  function describe(branch: Branch): string {
    const shared = Math.min(table.playtest.sharedSteps(branch), branch.steps.length - 1);
    const [parts, ends] = [branch.steps[shared].turn, branch.steps[branch.steps.length - 1].turn];
    return `Parts at move ${shared + 1} (${when(parts)}), and runs to ${when(ends)}`;
  }

  const branches = $derived(
    table.playtest.branches.map((branch) => ({
      label: describe(branch),
      run: () => table.change((playtest) => playtest.switchTo(branch)),
    })),
  );
</script>

<div>
  <Slider
    label="Timeline"
    value={cursor}
    min={0}
    max={length}
    onchange={(step) => table.change((playtest) => playtest.seek(step))}
  />
  <span>{cursor === length ? length : `${cursor} / ${length}`}</span>
  <Menu items={branches} side="top" align="end">
    {#snippet trigger(props)}
      <IconButton
        {...props}
        icon={GitBranch}
        label="Other lines of play"
        side="top"
        disabled={branches.length === 0}
      />
    {/snippet}
  </Menu>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-4);
    border-top: 1px solid var(--line);
  }

  span {
    min-width: 64px;
    color: var(--text-faint);
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
