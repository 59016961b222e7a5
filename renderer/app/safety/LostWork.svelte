<!-- Offers back the work that was unsaved when a window last ended without closing. -->
<script lang="ts">
  import LifeBuoy from '@lucide/svelte/icons/life-buoy';
  import { onMount } from 'svelte';
  import type { LostDraft } from '../../../schema/host/files.ts';
  import { host } from '../../host/current.ts';
  import { ask } from '../../ui/ask.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import { toastError } from '../../ui/toasts.svelte.ts';
  import { recoverDraft } from './drafts.ts';

  const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeStyle: 'short' });

  let drafts = $state.raw<LostDraft[]>([]);

  function refresh(): void {
    host.drafts.lost().then((lost) => (drafts = lost), toastError);
  }

  function act(action: Promise<void>): void {
    void action.catch(toastError).then(refresh);
  }

  async function discard({ id, title }: LostDraft): Promise<void> {
    const answer = await ask({
      title: `Discard the changes to “${title}”?`,
      text: 'They were never saved, and cannot be brought back.',
      answers: [
        { id: 'discard', label: 'Discard', variant: 'danger' },
        { id: 'cancel', label: 'Cancel', variant: 'primary' },
      ],
    });
    if (answer === 'discard') await host.drafts.discard(id);
  }

  onMount(refresh);
</script>

<svelte:window onfocus={refresh} />

{#if drafts.length > 0}
  <section aria-labelledby="lost-work">
    <h2 id="lost-work"><LifeBuoy size={18} /> Hexwright kept the work that you had not saved</h2>
    <ul>
      {#each drafts as draft (draft.id)}
        <li>
          <div>
            <strong class="truncated">{draft.title}</strong>
            <small class="truncated">
              {draft.fileName ?? 'Never saved'} · {when.format(draft.keptAt)}
            </small>
          </div>
          <Button variant="quiet" onclick={() => act(discard(draft))}>Discard…</Button>
          <Button variant="primary" onclick={() => act(recoverDraft(draft.id))}>Recover</Button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    margin-bottom: var(--space-6);
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    overflow: hidden;
    background: var(--surface-raised);
    box-shadow: var(--shadow-1);
  }

  h2,
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
  }

  h2 {
    background: var(--accent-soft);
    color: var(--accent-text);
  }

  li {
    border-top: 1px solid var(--line);
  }

  div {
    display: grid;
    flex: 1;
  }

  small {
    color: var(--text-soft);
    font-size: var(--text-s);
  }
</style>
