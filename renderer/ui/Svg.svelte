<script lang="ts">
  /** `markup` must come from `toSvg`, which escapes all text. */
  const { markup }: { markup: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- inline, so that it gets the page's fonts -->
<span aria-hidden="true">{@html markup}</span>

<style>
  span,
  span > :global(svg) {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
