<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  const ICONS = { info: Info, warning: TriangleAlert, error: CircleAlert, success: CircleCheck };

  const { tone = 'info', children }: { tone?: keyof typeof ICONS; children: Snippet } = $props();

  const Glyph = $derived(ICONS[tone]);
</script>

<div class="notice {tone}">
  <Glyph size={15} />
  <div class="words">{@render children()}</div>
</div>

<style>
  .notice {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2) 10px;
    border-radius: var(--space-2);
    background: var(--field);
    color: var(--text-soft);

    > :global(svg) {
      margin-top: 2px;
    }
  }

  .words {
    flex: 1;
    min-width: 0;
    color: var(--text);
    overflow-wrap: anywhere;
    user-select: text;
  }

  .warning {
    background: var(--warning-soft);
    color: var(--warning);
  }

  .error {
    background: var(--danger-soft);
    color: var(--danger);
  }

  .success {
    background: var(--success-soft);
    color: var(--success);
  }
</style>
