<!-- Says what to do next, points at the control for it, and moves on when it is done. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Kbd from '../../ui/Kbd.svelte';
  import { isTextField } from '../../ui/shortcuts.ts';
  import { commands, useCommands } from '../commands/registry.svelte.ts';
  import type { ScenarioDocument } from '../document/scenario-document.svelte.ts';
  import { milestones } from '../milestones.svelte.ts';
  import { currentTab, showRule } from '../navigation.svelte.ts';
  import { goToMark, isInMark, pointAt } from './point-at.ts';
  import { STEPS, type Work, phrasesOf } from './steps.ts';

  const { doc, onclose }: { doc: ScenarioDocument; onclose: () => void } = $props();

  const ENDING = {
    title: 'That is the whole round',
    text: 'Draw, play, measure, print. Keep your scenario with [Mod+S]. [Mod+K] finds any command, and [F1] opens the manual.',
  };

  let bar = $state<HTMLElement>();

  /** The focus is in the field that the step points at, so the step is not over yet. */
  let typing = $state(false);

  const work = (): Work => ({ scenario: doc.scenario, tab: currentTab(), ...milestones });
  const atFirst = work();
  let passed = $state(0);
  const step = $derived(STEPS.at(passed));
  const { title, text } = $derived(step ?? ENDING);

  $effect(() => {
    if (doc.editing || typing || !step?.isDone(work(), atFirst)) return;
    if (step.showsRule && doc.ruleset.triggers.has(step.showsRule)) showRule(step.showsRule);
    passed++;
  });

  $effect(() => {
    if (!step) return;
    const { tab = currentTab(), controls } = step;
    return pointAt(
      tab === currentTab() ? controls : [`[aria-label="Views"] [data-value$="${tab}"]`],
    );
  });

  onMount(() => bar?.focus());

  useCommands(() => [
    {
      id: 'guide.go',
      label: 'Go to what the guide points at',
      group: 'Guided start',
      shortcut: 'F6',
      run: goToMark,
    },
    {
      id: 'guide.next',
      label: 'Skip this step of the guide',
      group: 'Guided start',
      enabled: () => step !== undefined,
      run: next,
    },
    { id: 'guide.leave', label: 'Leave the guide', group: 'Guided start', run: onclose },
  ]);

  /** Enter leaves the field, or the next step's keys would be typed into it. */
  function onkeydown({ key, isComposing }: KeyboardEvent): void {
    if (typing && key === 'Enter' && !isComposing) bar?.focus();
  }

  function next(): void {
    if (step) return void passed++;
    if (doc.dirty) commands.run('file.save');
    onclose();
  }
</script>

<svelte:window
  {onkeydown}
  onfocusin={({ target }) => (typing = isTextField(target) && isInMark(target))}
  onfocusout={() => (typing = false)}
/>

<section aria-label="Guided start" tabindex="-1" bind:this={bar}>
  <div class="words" role="status">
    {#key step}
      <span class={['badge', { done: !step }]}>
        {#if step}{passed + 1}{:else}<Check size={16} style="stroke-width: 3" />{/if}
      </span>
      <div>
        <h2>{title}</h2>
        <p>
          {#each phrasesOf(text) as phrase, index (index)}
            {#if phrase.kind === 'key'}<Kbd
                shortcut={phrase.text}
              />{:else if phrase.kind === 'control'}<b>{phrase.text}</b>{:else}{phrase.text}{/if}
          {/each}
        </p>
      </div>
    {/key}
  </div>
  {#if step}<small><Kbd shortcut="F6" /> goes there</small>{/if}
  <span
    class="trail"
    role="img"
    aria-label={step ? `Step ${passed + 1} of ${STEPS.length}` : 'No steps left'}
  >
    {#each STEPS as each, index (each)}
      <span class={{ passed: index < passed, current: each === step }}></span>
    {/each}
  </span>
  <Button variant={step ? 'plain' : 'primary'} onclick={next}>
    {step ? 'Skip this step' : doc.dirty ? 'Save and finish' : 'Finish'}
  </Button>
  <IconButton icon={X} label="Leave the guide" onclick={onclose} />
</section>

<style>
  section {
    --kbd: var(--text);
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 56px;
    padding: 6px 10px;
    border-bottom: 1px solid var(--line);
    outline: 0;
    background: var(--accent-soft);
  }

  .words {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-3);

    > * {
      animation: appear 300ms ease-out;
    }
  }

  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 30px;
    height: 34px;
    background: var(--accent);
    color: var(--on-accent);
    font: 700 var(--text-l) / 1 var(--font-title);
    clip-path: var(--hexagon);

    &.done {
      background: var(--success);
      color: var(--surface);
    }
  }

  h2 {
    font: 700 var(--text-l) / 1.3 var(--font-title);
  }

  small {
    flex: none;
    margin-left: var(--space-2);
    color: var(--text-soft);
    font-size: var(--text-s);
  }

  section :global(kbd) {
    margin: 0 2px;
    padding: 1px 5px;
    border-radius: var(--radius-s);
    background: var(--surface-raised);
    box-shadow: 0 0 0 1px var(--line-strong);
  }

  .trail {
    display: flex;
    gap: 3px;
    margin: 0 var(--space-2);

    span {
      width: 10px;
      height: 12px;
      background: var(--line-strong);
      clip-path: var(--hexagon);
      transition: background-color 300ms;
    }

    .passed {
      background: var(--success);
    }

    .current {
      background: var(--accent-text);
    }
  }

  :global([data-pointed-at]) {
    scroll-margin: var(--space-5);
  }

  :global([data-pointed-at]:not(:focus-within)) {
    outline: 3px solid var(--beacon);
    outline-offset: 1px;
    animation: beckon 1.4s ease-out 4;
  }

  @keyframes beckon {
    from {
      box-shadow: 0 0 0 3px var(--beacon);
    }
    to {
      box-shadow: 0 0 0 16px transparent;
    }
  }
</style>
