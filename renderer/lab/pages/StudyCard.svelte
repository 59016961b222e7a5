<script lang="ts">
  import { STUDY_TITLE, type StudyReport } from '../../../analysis/study.ts';

  const { study }: { study: StudyReport } = $props();
</script>

<section class="lab-card" aria-label={STUDY_TITLE}>
  <h3>{STUDY_TITLE}</h3>
  <p class="lab-note">{study.summary}</p>
  {#each study.lessons as { feature, text } (feature)}<p class="lab-lesson">{text}</p>{/each}
</section>
