<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Sparkles from '@lucide/svelte/icons/wand-sparkles';
  import type { Snippet } from 'svelte';
  import { type Results, VERDICT_NAMES, type Verdict, answersOf } from '../../../analysis/lab.ts';
  import Button from '../../ui/Button.svelte';
  import Progress from '../../ui/Progress.svelte';
  import { toastError } from '../../ui/toasts.svelte.ts';
  import type { Lab } from '../run/lab.svelte.ts';

  interface Props {
    results: Results;
    lab: Lab;
    onmechanic: (id: string) => void;
    onfigures: () => void;
    ontune: () => void;
  }

  const { results, lab, onmechanic, onfigures, ontune }: Props = $props();

  const { matters, abuse, change, exploits } = $derived(answersOf(results));
  const { mechanics, waiting } = $derived(results.experiments ?? { mechanics: [], waiting: [] });
  const isRunning = $derived(lab.running?.plan === results.plan);
</script>

{#snippet answer({ question, tone, answer: words, text }: Verdict, detail: Snippet)}
  <section class="lab-card lab-answer {tone}" aria-label={question}>
    <header>
      <h3>{question}</h3>
      <strong>{words}</strong>
    </header>
    <div>
      {#if text}<p>{text}</p>{/if}
      {@render detail()}
    </div>
  </section>
{/snippet}

{#snippet verdicts()}
  {#each mechanics as { id, name, verdict, summary } (id)}
    <div class="lab-entry">
      <h4>
        <button type="button" title="Show the experiments" onclick={() => onmechanic(id)}>
          {name}
        </button>
        <span class="lab-chip {verdict}">{VERDICT_NAMES[verdict]}</span>
      </h4>
      <p>{summary}</p>
    </div>
  {/each}
  {#each waiting as name, index (index)}
    <div class="lab-entry">
      <h4>
        {name}
        <span class="lab-chip">
          {!isRunning ? 'Not tested' : index === 0 ? 'Being tested' : 'Waiting'}
        </span>
      </h4>
    </div>
  {/each}
  {#if !results.experiments && !matters.text}
    <p class="lab-note">
      {isRunning
        ? 'Experiments on each mechanic follow these games.'
        : 'The run was cancelled before its experiments.'}
    </p>
  {/if}
{/snippet}

{#snippet abuses()}
  {#each exploits as { text, game } (text)}
    <div class="lab-entry">
      <p>{text}</p>
      <Button icon={Play} onclick={() => lab.watch(0, game).catch(toastError)}>Watch a game</Button>
    </div>
  {/each}
  {#if lab.replaying}<Progress label="Playing that game again" oncancel={lab.replaying.stop} />{/if}
{/snippet}

{#snippet cures()}
  {#if !isRunning}
    <div class="actions">
      {#if results.versions[0].subject.allPlanners}
        <Button variant={change.hasCure ? 'primary' : 'plain'} icon={Sparkles} onclick={ontune}>
          {change.hasCure ? 'Find a cure…' : 'Tune it…'}
        </Button>
      {/if}
      <Button variant="quiet" onclick={onfigures}>See the figures</Button>
    </div>
  {/if}
{/snippet}

{@render answer(matters, verdicts)}
{@render answer(abuse, abuses)}
{@render answer(change, cures)}

<style>
  h4 button:hover {
    color: var(--accent-text);
    text-decoration: underline;
  }

  .actions {
    display: flex;
    gap: var(--space-2);
  }
</style>
