<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { capitalised } from '../../../drawing/prose/english.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Progress from '../../ui/Progress.svelte';
  import type { OverlayId } from '../analysis/figures.ts';
  import type { Workspace } from '../state/workspace.svelte.ts';
  import { OVERLAYS } from './overlays.ts';

  const { workspace, overlay }: { workspace: Workspace; overlay: OverlayId } = $props();

  const { title, text, empty, key = [] } = $derived(OVERLAYS[overlay]);
  const { output, error } = $derived(workspace.figures);
  const found = $derived(output?.overlay === overlay ? output : undefined);
</script>

<section class="floating" aria-label="{title} overlay" aria-busy={workspace.figures.isStale}>
  <header>
    <h2>{title}</h2>
    <IconButton icon={X} label="Hide the overlay" onclick={() => (workspace.overlay = undefined)} />
  </header>
  {#if error}
    <p class="note">{error}</p>
  {:else if !found}
    <Progress label="Working it out" />
  {:else if found.rows.length === 0}
    <p class="note">{empty}</p>
  {:else}
    <p class="note">{text}</p>
    {#if found.overlay === 'shares'}
      {const largest = $derived(Math.max(...found.rows.map(({ share }) => share)) || 1)}
      <ul class="shares">
        {#each found.rows as { item, name, share } (item)}
          <li>
            <span class="truncated">{capitalised(name)}</span>
            <i
              style:width="{(share / largest) * 100}%"
              style:background={workspace.editor.doc.looks.items.get(item)?.look.colour}
            ></i>
            <b>{Math.round(share * 100)}%</b>
          </li>
        {/each}
      </ul>
    {:else if key.length > 0}
      <ul class="key">
        {#each key as { colour, label } (label)}
          <li><i style:background={colour}></i>{label}</li>
        {/each}
      </ul>
    {/if}
  {/if}
</section>

<style>
  section {
    position: absolute;
    top: var(--space-3);
    left: var(--space-3);
    flex-direction: column;
    align-items: stretch;
    gap: var(--space-1);
    width: 184px;
    padding: var(--space-1) var(--space-3) var(--space-3);
    font-size: var(--text-s);
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-right: calc(-1 * var(--space-2));
    font-size: var(--text-m);
  }

  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 2px var(--space-2);

    li {
      display: flex;
      align-items: center;
      gap: var(--space-1);
    }

    i {
      width: 10px;
      height: 10px;
      border-radius: 50%;
      box-shadow: 0 0 0 1px var(--line-strong);
    }
  }

  .shares li {
    display: grid;
    grid-template-columns: 56px 1fr 28px;
    align-items: center;
    gap: var(--space-1);
    height: 20px;

    i {
      height: 10px;
      border-radius: 2px;
      background: var(--text-faint);
    }

    b {
      text-align: right;
    }
  }
</style>
