<!-- A row of a list that leads to one thing. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';

  interface Props {
    name: string;
    detail: string;
    colour?: string;
    onclick: () => void;
  }

  const { name, detail, colour, onclick }: Props = $props();
</script>

<button type="button" {onclick}>
  {#if colour}<i style:background={colour}></i>{/if}
  <span class="name truncated">{name}</span>
  <span class="note truncated">{detail}</span>
  <ChevronRight size={14} color="var(--text-faint)" />
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    height: var(--control);
    margin: -2px calc(-1 * var(--space-2));
    padding: 0 var(--space-1) 0 var(--space-2);
    border-radius: var(--radius-m);

    &:hover {
      background: var(--hover);
    }
  }

  i {
    flex: none;
    width: 10px;
    height: 10px;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }

  .name {
    flex: 1 1 auto;
  }
</style>
