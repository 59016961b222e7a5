import { describe, expect, it } from 'vitest';
import { planPrint } from '../../../drawing/print/print-job.ts';
import { inkedBox, longestRule, pdfPages, renderPage } from '../../support/pdf.ts';
import { lacks } from '../../support/programs.ts';
import { field, onBoard, pdfOf, shipped } from '../../support/printing.ts';

const TOLERANCE = 0.2;
const FINE = 16;
const CUT_LINE = 0.1;
const ROOT_3 = Math.sqrt(3);

function expectNear(measured: number, wanted: number, tolerance = TOLERANCE) {
  expect(Math.abs(measured - wanted), `${measured} against ${wanted}`).toBeLessThanOrEqual(
    tolerance,
  );
}

const oneHex = onBoard({ hexes: [{ q: 0, r: 0, terrain: 'forest', numbers: [8] }] });

describe.skipIf(lacks('poppler'))('a rendered PDF', () => {
  it.each([
    { paper: 'a4', hexEdge: undefined, wanted: 45.9 },
    { paper: 'letter', hexEdge: 38.4, wanted: 38.4 },
  ] as const)(
    'has a hex of $wanted mm and a true ruler on $paper',
    async ({ paper, hexEdge, wanted }) => {
      const pdf = await pdfOf(oneHex, {
        layout: 'tiles',
        parts: ['hex'],
        paper,
        ...(hexEdge && { hexEdge }),
      });
      const page = renderPage(pdf, 1, FINE);
      const { x, y } = inkedBox(page, 0, 0, 110, 110);
      const spans = [
        inkedBox(page, 0, y, 110, page.step).width,
        inkedBox(page, x, 0, page.step, 110).height,
      ];
      expectNear(Math.min(...spans) - CUT_LINE, wanted * ROOT_3);
      expectNear(Math.max(...spans) - CUT_LINE, wanted * 2);
      expectNear(longestRule(page, page.height - 25, page.height - 5), 100);
    },
  );

  it.each([25, 30.5])('has a token of %s mm', async (tokenSize) => {
    const pdf = await pdfOf(oneHex, {
      layout: 'tiles',
      parts: ['number'],
      ...(tokenSize !== 25 && { tokenSize }),
    });
    const { width, height } = inkedBox(renderPage(pdf, 1, FINE), 0, 0, 60, 60);
    expectNear(width - CUT_LINE, tokenSize);
    expectNear(height - CUT_LINE, tokenSize);
  });

  it('runs colour past the cut by the bleed', async () => {
    const pdf = await pdfOf(oneHex, { layout: 'tiles', parts: ['number'], bleed: 3 });
    expectNear(inkedBox(renderPage(pdf, 1, FINE), 0, 0, 60, 60).width, 25 + 2 * 3);
  });

  it.each([
    ['a4', 210, 297],
    ['letter', 215.9, 279.4],
    ['a3', 297, 420],
    [{ width: 320, height: 450 }, 320, 450],
  ] as const)('has pages that are exactly %o', async (paper, short, long) => {
    for (const { width, height } of pdfPages(await pdfOf(oneHex, { layout: 'poster', paper }))) {
      expectNear(Math.min(width, height), short, 0.01);
      expectNear(Math.max(width, height), long, 0.01);
    }
  });

  it.each(['tiles', 'poster', 'calibration'] as const)(
    'signs every %s page, and rules those at true size',
    async (layout) => {
      const scenario = { ...oneHex, title: 'Twin Rivers', author: 'Ola', revision: '3b' };
      const pages = pdfPages(await pdfOf(scenario, { layout, parts: ['hex', 'award'] }));
      for (const { text } of pages) expect(text).toContain('Twin Rivers · by Ola · revision 3b');
      const trueSize = pages.filter(({ text }) => !text.includes('Assembly plan'));
      expect(trueSize).not.toEqual([]);
      for (const { text } of trueSize) expect(text).toMatch(/(?=.*100 mm)(?=.*Print at 100%)/);
    },
  );

  it('puts each back behind its own front', async () => {
    const fog = onBoard({
      hexes: [{ q: 0, r: 0, terrain: 'fog', pool: 'mist' }],
      pools: { mist: { terrains: { forest: 1 } } },
    });
    const pdf = await pdfOf(fog, { layout: 'tiles', parts: ['hex'] });
    const [front, back] = [1, 2].map((page) => inkedBox(renderPage(pdf, page, 8), 0, 0, 210, 120));
    expectNear(210 - back.x, front.x);
    expectNear(back.y, front.y);
  });

  describe('of a poster', () => {
    const hexes = field(14, 5);
    const labels = hexes.map(({ q, r }, index) => ({
      text: `h${index}`,
      x: ROOT_3 * (q + r / 2),
      y: 1.5 * r,
      size: 0.1,
    }));
    const wide = onBoard({ hexes, labels });

    it('shows every hex of a wide map, over pages in both directions that overlap', async () => {
      const pdf = await pdfOf(wide, { layout: 'poster', overlap: 12 });
      const [plan, ...pages] = pdfPages(pdf);
      const seen = new Set<string>();
      pages.forEach(({ words, width, height }, index) => {
        const raster = renderPage(pdf, index + 2, 1);
        for (const { text, x, y } of words.filter((word) => /^h\d+$/.test(word.text))) {
          const isInside = x > 8 && x < width - 8 && y > 8 && y < height - 20;
          const [red, green, blue] = isInside
            ? raster.colourAt(x, y + (y < height / 2 ? 9 : -9))
            : [];
          if (green > red && green > blue) seen.add(text);
        }
      });
      expect([...seen].sort()).toEqual(labels.map(({ text }) => text).sort());

      const names = pages.map(({ text }) => /Sheet (\d+-\d+)/.exec(text)![1]);
      expect(names).toEqual(expect.arrayContaining(['1-1', '1-2', '2-1', '2-2']));
      for (const name of names) expect(plan.words.map(({ text }) => text)).toContain(name);
      expect(pages[names.indexOf('2-2')].text).toMatch(
        /(?=.*lay on 2-1)(?=.*lay on 1-2)(?=.*2-3 goes here)/,
      );
    });

    it('repeats the overlap on the next page', async () => {
      const ticks = Array.from({ length: 60 }, (_, index) => ({
        text: `t${index}`,
        x: index * 0.2,
        y: (index % 3) * 0.3,
        size: 0.1,
      }));
      const strip = onBoard({ hexes: field(8, 1), labels: ticks });
      const [, first, second] = pdfPages(
        await pdfOf(strip, { layout: 'poster', orientation: 'portrait', overlap: 20 }),
      );
      const shared = first.words.filter(({ text, x }) => /^t\d+$/.test(text) && x > 182 && x < 202);
      expect(shared).not.toEqual([]);
      for (const { text, x } of shared)
        expectNear(x - second.words.find((word) => word.text === text)!.x, 210 - 16 - 20);
    });

    it.each([0, 1.5])(
      'spaces hexes for a clearance of %s mm, and keeps tokens true',
      async (clearance) => {
        const pair = onBoard({
          hexes: field(2, 1, 'desert').map((hex) => ({ ...hex, numbers: [8] })),
        });
        const pdf = await pdfOf(pair, { layout: 'poster', oneSheet: true, clearance });
        const [page, ...others] = pdfPages(pdf);
        const [left, right] = page.words.filter(({ text }) => text === '8');
        expect(others).toEqual([]);
        expectNear(right.x - left.x, 45.9 * ROOT_3 + 2 * clearance);
        const [tile] = pdfPages(await pdfOf(oneHex, { layout: 'tiles', parts: ['number'] }));
        const token = tile.words.find(({ text }) => text === '8')!;
        expectNear(left.right - left.left, token.right - token.left, 0.02);
      },
    );
  });
});

describe('paper', () => {
  it('lies whichever way takes fewer sheets', async () => {
    const sheets = async (
      hexes: ReturnType<typeof field>,
      orientation: 'auto' | 'portrait' | 'landscape',
    ) => (await planPrint(onBoard({ hexes }), { layout: 'poster', orientation })).sheets;
    const [wide, tall] = [field(12, 1), field(1, 12)];
    expect(await sheets(wide, 'landscape')).toBeLessThan(await sheets(wide, 'portrait'));
    expect(await sheets(wide, 'auto')).toBe(await sheets(wide, 'landscape'));
    expect(await sheets(tall, 'portrait')).toBeLessThan(await sheets(tall, 'landscape'));
    expect(await sheets(tall, 'auto')).toBe(await sheets(tall, 'portrait'));
  });

  it.each(['a4', 'letter'] as const)(
    'holds the classic hexes and numbers on four sheets of %s',
    async (paper) => {
      const job = await planPrint(shipped('classic'), {
        layout: 'tiles',
        parts: ['hex', 'number'],
        paper,
      });
      expect(job.sheets).toBe(4);
    },
  );

  it('is not spent on the empty table between two islands', async () => {
    const hexes = [0, 40].map((q) => ({ q, r: 0, terrain: 'forest' }));
    expect((await planPrint(onBoard({ hexes }), { layout: 'poster' })).sheets).toBeLessThanOrEqual(
      5,
    );
  });
});
