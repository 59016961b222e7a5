<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { LabRecord } from '../../../platform/host.ts';
  import IconButton from '../../ui/IconButton.svelte';
  import Section from '../../ui/Section.svelte';
  import { toastError } from '../../ui/toasts.svelte.ts';
  import type { Lab } from '../run/lab.svelte.ts';

  interface Props {
    lab: Lab;
    /** The one on show. */
    current: LabRecord | undefined;
    /** Of the scenario as it stands. */
    rulesHash: string | undefined;
    onshow: (record: LabRecord) => void;
  }

  const { lab, current, rulesHash, onshow }: Props = $props();

  const WHEN = new Intl.DateTimeFormat(undefined, {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: 'numeric',
  });
</script>

<Section title="Kept runs" collapsible>
  <ul aria-label="Kept runs">
    {#each lab.history.runs as record (record.id)}
      {const when = $derived(WHEN.format(record.keptAt))}
      <li>
        <button
          type="button"
          aria-current={record.id === current?.id}
          disabled={Boolean(lab.running)}
          onclick={() => onshow(record)}
        >
          {record.label}
          <span class="lab-note">
            {when} · {record.rulesHash === rulesHash ? 'this version' : 'other version'}
          </span>
        </button>
        <IconButton
          icon={X}
          label="Forget the run of {when}"
          disabled={Boolean(lab.running)}
          onclick={() => lab.forget(record).catch(toastError)}
        />
      </li>
    {/each}
  </ul>
</Section>

<style>
  ul {
    margin: 0 calc(-1 * var(--space-2));
  }

  li {
    display: flex;
    align-items: center;

    &:not(:hover, :focus-within) > :global(:last-child) {
      opacity: 0;
    }
  }

  button {
    display: grid;
    flex: 1;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-m);
    text-align: left;

    &:hover:enabled {
      background: var(--hover);
    }

    &[aria-current='true'] {
      background: var(--accent-soft);
    }
  }

  .lab-note {
    color: var(--text-soft);
  }
</style>
