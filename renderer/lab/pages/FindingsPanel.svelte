<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import {
    BAR_FOR_FINDINGS,
    BOTS_ARE_NOT_PEOPLE,
    type VersionFinding,
  } from '../../../analysis/lab.ts';
  import { showPlaces, showRule } from '../../document/navigation.svelte.ts';
  import Panel from '../../ui/Panel.svelte';
  import Progress from '../../ui/Progress.svelte';
  import { toastError } from '../../ui/toasts.svelte.ts';
  import type { Lab } from '../run/lab.svelte.ts';

  const { findings, lab }: { findings: VersionFinding[]; lab: Lab } = $props();

  const ICONS = { error: CircleAlert, warning: TriangleAlert, info: Info };
</script>

<Panel side="right" label="Findings" width={296}>
  <h2>Findings</h2>
  <div class="list">
    <ul>
      {#each findings as { id, version, tone, text, advice, game, rule, places } (`${version} ${id}`)}
        {const Glyph = $derived(ICONS[tone])}
        <li class={tone}>
          <Glyph size={15} />
          <div>
            <p>{text}</p>
            {#if advice}<p class="lab-note">{advice}</p>{/if}
            <div class="links">
              <button type="button" onclick={() => lab.watch(version, game).catch(toastError)}>
                Watch a game
              </button>
              {#if rule}<button type="button" onclick={() => showRule(rule)}>
                  Show the rule
                </button>{/if}
              {#if places}<button type="button" onclick={() => showPlaces(places)}>
                  Show on the map
                </button>{/if}
            </div>
          </div>
        </li>
      {/each}
    </ul>
    {#if lab.running?.stage?.kind === 'playing' || lab.running?.stage?.kind === 'rotating'}
      <p class="waiting">Only the starkest findings show before the last game ends.</p>
    {:else if findings.length === 0}
      <p class="waiting">Nothing stands out from luck. More games would show smaller effects.</p>
    {/if}
  </div>
  <footer>
    {#if lab.replaying}
      <Progress label="Playing seed {lab.replaying.seed} again" oncancel={lab.replaying.stop} />
    {/if}
    <p class="lab-note">{BOTS_ARE_NOT_PEOPLE} {BAR_FOR_FINDINGS}</p>
  </footer>
</Panel>

<style>
  h2 {
    flex: none;
    padding: 0 var(--space-4);
    line-height: 44px;
  }

  .list {
    flex: 1;
    min-height: 0;
    padding: 0 var(--space-4) var(--space-4);
    overflow-y: auto;
    overflow-wrap: anywhere;
  }

  li {
    display: flex;
    gap: var(--space-2);
    padding-bottom: var(--space-4);
    user-select: text;

    > :global(svg) {
      margin-top: 2px;
      color: var(--text-faint);
    }
  }

  .warning > :global(svg) {
    color: var(--warning);
  }

  .error > :global(svg) {
    color: var(--danger);
  }

  .links {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
  }

  button {
    height: 24px;
    border-radius: var(--radius-s);
    color: var(--accent-text);
    font-weight: 500;

    &:hover {
      text-decoration: underline;
    }
  }

  .waiting {
    color: var(--text-soft);
  }

  footer {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
