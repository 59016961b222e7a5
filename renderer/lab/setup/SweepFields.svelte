<script lang="ts">
  import { listOf } from '../../../common/english.ts';
  import Field from '../../ui/Field.svelte';
  import Select from '../../ui/Select.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import type { Setup } from './setup.svelte.ts';

  const { setup }: { setup: Setup } = $props();

  const parameter = $derived(setup.parameter);
  const [from, to] = $derived(setup.ends);
  const values = $derived(setup.versions.map(({ name }) => name));
</script>

<Field
  label="Setting"
  stacked
  hint={values.length > 1 ? `Tries ${listOf(values, 'and')}.` : 'A sweep needs two values or more.'}
>
  <Select
    label="Setting"
    value={parameter.id}
    options={setup.parameters.map(({ id, title, owner }) => ({
      value: id,
      label: title,
      hint: owner,
    }))}
    onchange={(id) => setup.sweep(id)}
  />
</Field>
{#if parameter.range}
  {const [min, max] = $derived(parameter.range)}
  <Field label="From">
    <Stepper
      label="From"
      value={from}
      {min}
      {max}
      onchange={(end) => setup.sweep(parameter.id, [end, to])}
    />
  </Field>
  <Field label="To">
    <Stepper
      label="To"
      value={to}
      {min}
      {max}
      onchange={(end) => setup.sweep(parameter.id, [from, end])}
    />
  </Field>
{/if}
