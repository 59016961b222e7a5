<!-- With which numbers of players a part of the map is there. -->
<script lang="ts">
  import { playerCounts } from '../../../schema/format/scenario.ts';
  import Field from '../../ui/Field.svelte';
  import { toast } from '../../ui/toasts.svelte.ts';
  import { toggled } from '../edits/hexes.ts';
  import type { MapEditor } from '../state/map-editor.svelte.ts';
  import Chips from './Chips.svelte';

  interface Props {
    editor: MapEditor;
    players: number[] | undefined;
    onchange: (players: number[] | undefined) => void;
  }

  const { editor, players, onchange }: Props = $props();

  const all = $derived(playerCounts(editor.settled.scenario));
  const on = $derived(all.filter((count) => players?.includes(count) ?? true));

  function pick(count: number): void {
    const next = toggled(on, count).sort();
    if (next.length === 0)
      return void toast(
        'It has to be there for some number of players. Delete it to take it away.',
      );
    onchange(next.length < all.length ? next : undefined);
    if (!next.includes(editor.players)) editor.showPlayers(next[0]);
  }
</script>

{#if all.length > 1}
  <Field label="With players">
    <Chips label="With these numbers of players" {all} {on} onpick={pick} />
  </Field>
{/if}
