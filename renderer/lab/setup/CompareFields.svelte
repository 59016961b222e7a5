<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import Select from '../../ui/Select.svelte';
  import { toastError } from '../../ui/toasts.svelte.ts';
  import type { Baselines } from './baselines.svelte.ts';

  const { baselines }: { baselines: Baselines } = $props();

  const options = $derived(
    baselines.all.map(({ id, name, hint }) => ({ value: id, label: name, hint })),
  );
</script>

<Field
  label="Compare this version with"
  stacked
  hint={options.length ? undefined : 'Make an edit first, or choose a file.'}
>
  <Select
    label="Compare this version with"
    value={baselines.chosen?.id}
    {options}
    disabled={options.length === 0}
    placeholder="No other version yet"
    onchange={(id) => (baselines.chosenId = id)}
  />
</Field>
<Button icon={FolderOpen} onclick={() => baselines.chooseFile().catch(toastError)}>
  Choose a file…
</Button>
