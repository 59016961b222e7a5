<script lang="ts" module>
  /** Thumbnails are painted one at a time, so that the window answers in between. */
  let queue: Promise<unknown> = Promise.resolve();
</script>

<script lang="ts">
  import { OPEN_SEA } from '../../../drawing/art/palette.ts';
  import { thumbnail } from '../../../drawing/board/thumbnail.ts';
  import type { Scenario } from '../../../schema/format/scenario.ts';
  import { paintArt, whenPaintable } from '../../board/paint-art.ts';
  import { previewArt } from './preview-art.ts';

  const { scenario }: { scenario: Scenario } = $props();

  const ASPECT = 3 / 2;

  let painted = $state(false);

  async function paint(canvas: HTMLCanvasElement): Promise<void> {
    await new Promise((resume) => setTimeout(resume));
    if (!canvas.isConnected) return;
    const { shapes, view } = thumbnail(await previewArt(scenario), ASPECT);
    const bitmaps = await whenPaintable(shapes);
    const pixels = canvas.clientWidth * Math.max(2, devicePixelRatio);
    paintArt(canvas, { bounds: view, shapes: () => shapes }, pixels / view.width, bitmaps);
    painted = true;
  }

  function paintOnSight(canvas: HTMLCanvasElement): () => void {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      queue = queue.then(() => paint(canvas)).catch(reportError);
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }
</script>

<span style:aspect-ratio={ASPECT} style:background={OPEN_SEA}>
  <canvas {@attach paintOnSight} class={{ painted }}></canvas>
</span>

<style>
  span {
    position: relative;
    display: block;
    overflow: hidden;
  }

  canvas {
    position: absolute;
    inset: -1px;
    width: calc(100% + 2px);
    height: calc(100% + 2px);
    opacity: 0;
    transition: opacity 200ms;
  }

  .painted {
    opacity: 1;
  }
</style>
