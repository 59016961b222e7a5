<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import type { Plan } from '../../../analysis/lab.ts';
  import { MOST_STUDY_GAMES, type StudyProgress, progressText } from '../../../analysis/study.ts';
  import { figure } from '../../../common/english.ts';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Progress from '../../ui/Progress.svelte';

  const { plan, version, games, open }: StudyProgress & { plan: Plan; version: number } = $props();

  const which = $derived(
    plan.versions.length > 1 ? `, version ${version + 1} of ${plan.versions.length}` : '',
  );
</script>

<EmptyState
  icon={GraduationCap}
  title="The bots are practising{which}"
  text="They try different habits against each other, and keep what wins. They stop when there is nothing left to learn, and remember it until you change the rules or the map."
>
  <div>
    <Progress value={games / MOST_STUDY_GAMES} label={progressText({ games, open })} />
    <p class="lab-note">It takes {figure(MOST_STUDY_GAMES)} games at most, and often far fewer.</p>
  </div>
</EmptyState>

<style>
  div {
    display: grid;
    gap: var(--space-2);
    width: 340px;
  }
</style>
