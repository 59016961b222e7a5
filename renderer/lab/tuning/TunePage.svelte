<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Sparkles from '@lucide/svelte/icons/wand-sparkles';
  import type { Snippet } from 'svelte';
  import { type Offer, applyEdits } from '../../../analysis/lab.ts';
  import { counted } from '../../../common/english.ts';
  import { rulesHash } from '../../../schema/shipped.ts';
  import type { ScenarioDocument } from '../../document/scenario-document.svelte.ts';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { useTab } from '../../ui/tab-context.ts';
  import { toastError } from '../../ui/toasts.svelte.ts';
  import type { Lab } from '../run/lab.svelte.ts';
  import OfferCard from './OfferCard.svelte';
  import WishForm from './WishForm.svelte';
  import type { Wishes } from './wishes.svelte.ts';

  interface Props {
    doc: ScenarioDocument;
    lab: Lab;
    wishes: Wishes;
    notices: Snippet;
    onsearch: () => void;
    ontest: () => void;
  }

  const { doc, lab, wishes, notices, onsearch, ontest }: Props = $props();

  const EDIT = 'Apply a change from the lab';

  const tab = useTab();
  const shown = $derived(lab.running ? undefined : lab.tuning);
  const offers = $derived(
    shown ? [...shown.results.tuning.offers, shown.results.tuning.nearest ?? []].flat() : [],
  );
  const hash = $derived(tab.visible ? rulesHash(doc.scenario) : undefined);
  const applied = $derived(
    offers.find((offer) => rulesHash(changed(offer, shown?.results.plan.scenario)) === hash),
  );
  const isUndoable = $derived(applied && doc.history[doc.position - 1] === EDIT);

  $effect(() => {
    if (!tab.visible) return;
    const controller = new AbortController();
    wishes.findMechanics(doc.scenario, controller.signal).catch(toastError);
    return () => controller.abort();
  });

  function changed({ edits }: Offer, scenario = doc.scenario): typeof scenario {
    return applyEdits(scenario, edits, shown?.results.plan.settings.players ?? 0);
  }

  /** The second click of a double click finds Undo where Apply was. */
  const once = (act: () => void) => (event: MouseEvent) => (event.detail > 1 ? undefined : act());
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="lab-page" aria-label="Tuning" aria-busy={Boolean(lab.running)} tabindex="0">
  {@render notices()}
  {#if shown}
    {const { goals, text, games, offers: met } = $derived(shown.results.tuning)}
    {const isMet = $derived(goals.every((goal) => goal.isMet))}
    <section
      class={['lab-card lab-verdict', isMet || met.length > 0 ? 'success' : 'warning']}
      aria-label="What should I change?"
    >
      <h3>What should I change?</h3>
      <strong>
        {isMet
          ? 'Nothing'
          : met.length > 0
            ? `${counted(met.length, 'cure')} found`
            : 'No cure found'}
      </strong>
      <p>{text} It took {counted(games, 'game')}.</p>
      {#each goals as goal (goal.name)}
        <p class="lab-note lab-lesson">Goal: {goal.name}.<br />Before: {goal.text}</p>
      {/each}
    </section>
    <div class="offers">
      {#each offers as offer, index (offer)}
        <OfferCard title={met.length > 0 ? `Change ${index + 1}` : 'The nearest'} {offer}>
          {#snippet action()}
            {#if offer !== applied}
              <Button
                variant={met.length > 0 ? 'primary' : 'plain'}
                disabled={hash !== shown.rulesHash}
                onclick={once(() => doc.edit(EDIT, () => changed(offer)))}
              >
                Apply
              </Button>
            {:else if isUndoable}
              <Button icon={Undo} onclick={once(() => doc.undo())}>Undo</Button>
            {:else}
              <span class="lab-note">Applied</span>
            {/if}
          {/snippet}
        </OfferCard>
      {/each}
    </div>
    {#if applied}
      <Notice tone="success">
        <div class="applied">
          The change is made. Test the scenario again, to see all that it does.
          <Button icon={Play} onclick={ontest}>Test again</Button>
        </div>
      </Notice>
    {:else if offers.length > 0 && hash !== shown.rulesHash}
      <Notice tone="warning">
        You have edited the scenario since this search, so its changes no longer apply.
      </Notice>
    {/if}
  {/if}
  <fieldset disabled={Boolean(lab.running)}><WishForm {wishes} /></fieldset>
  {#if lab.running}
    {#if !lab.running.plan}
      <EmptyState
        icon={Sparkles}
        title="The lab is searching"
        text="It tries one change after another, and confirms the best on fresh seeds. That can take some minutes, and you can work in the other tabs meanwhile."
      />
    {/if}
  {:else if !shown}
    <EmptyState
      title="What should I change?"
      text="Tick your goals, and what may vary. You get up to three changes, each with before and after."
    >
      <Button icon={Sparkles} disabled={!wishes.hasGoals} onclick={onsearch}>Find out</Button>
    </EmptyState>
  {/if}
</section>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: none;
  }

  .offers {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(400px, 100%), 1fr));
    align-items: start;
    gap: var(--space-3);

    &:empty {
      display: none;
    }
  }

  .applied {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    margin: -5px 0;
  }
</style>
