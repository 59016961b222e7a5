/** The lab's charts, for the tab and the report alike. Their colours are the page's tokens. */
import * as Plot from '@observablehq/plot';
import { seatColour } from '../../../drawing/art/palette.ts';
import type { Evidence } from '../../../engine/lab/evidence.ts';
import type { Figure } from '../../../engine/lab/tables/figures.ts';
import type { Trend } from '../../../engine/lab/tables/trends.ts';
import { estimateText, percent, valueText } from '../../../engine/lab/words.ts';

export interface ChartSpec {
  id: string;
  title: string;
  note: string;
  draw: (width: number) => Element;
}

const FONT_SIZE = 11;
/** About the width of a letter at that size. */
const LETTER = 6.2;
const ROW = 24;
/** Where labels and figures would leave a bar less room than this, they go on a line above it. */
const SHORTEST_BAR = 90;
const STACKED_ROW = 32;
const AXIS = { tickSize: 0, label: null, color: 'var(--text-faint)' };
const GRID = { stroke: 'var(--line)', strokeOpacity: 1 };
const EVEN = { stroke: 'var(--text-soft)', strokeDasharray: '3 3' };
const OUTLINE = { stroke: 'var(--text)', strokeOpacity: 0.35 };

const colourOf = ({ seat, colour }: { seat?: number; colour?: string }): string =>
  seat ? seatColour(seat - 1) : (colour ?? 'var(--accent)');

const longest = (texts: string[]): number =>
  LETTER * texts.reduce((most, text) => Math.max(most, text.length), 0);

/** One picture with one description, as its parts mean nothing when read aloud. */
function picture(description: string, options: Plot.PlotOptions): Element {
  const style = { font: `${FONT_SIZE}px var(--font)`, overflow: 'visible', display: 'block' };
  const svg = Plot.plot({ ...options, style, color: { type: 'identity' } });
  for (const part of svg.querySelectorAll('[aria-label]')) part.removeAttribute('aria-label');
  svg.setAttribute('role', 'img');
  svg.setAttribute('aria-label', description);
  return svg;
}

/** A bar for each row, with its interval as a whisker and in words. */
export function barChart({ id, title, note, unit, even, rows }: Figure): ChartSpec {
  const data = rows.map((row, at) => ({ ...row, at, words: estimateText(row, unit) }));
  const draw = (width: number): Element => {
    const labelsNeed = longest(rows.map(({ label }) => label));
    const wordsWidth = Math.max(76, longest(data.map(({ words }) => words)) + 10);
    const stacked = !even && width - labelsNeed - 10 - wordsWidth < SHORTEST_BAR;
    const labelWidth = Math.min(labelsNeed, stacked ? width - wordsWidth : 0.4 * width);
    const [barShift, textShift] = stacked ? [7, -7] : [0, 0];
    const marginTop = even ? 16 : 0;
    const least = unit === 'number' ? 1 : even ? Math.min(1, 2 * even) : 1;
    const domain = [
      data.reduce((low, row) => Math.min(low, row.low), 0),
      data.reduce((high, row) => Math.max(high, row.high), least),
    ];
    const inset = stacked ? 11 : 5;
    const place = { y: 'at', dy: barShift, r: 3, insetTop: inset, insetBottom: inset };
    const whisker = { y: 'at', x1: 'low', x2: 'high', dy: barShift, strokeLinecap: 'round' };
    return picture(`${title}: ${data.map(({ label, words }) => `${label} ${words}`).join(', ')}`, {
      width,
      height: marginTop + (stacked ? STACKED_ROW : ROW) * rows.length,
      margin: 0,
      marginTop,
      marginLeft: stacked ? 0 : labelWidth + 10,
      marginRight: stacked ? 0 : wordsWidth,
      x: { axis: null, domain },
      y: { axis: null, type: 'band', padding: 0 },
      marks: [
        Plot.barX(data, { ...place, x1: domain[0], x2: domain[1], fill: 'var(--field)' }),
        Plot.barX(data, { ...place, ...OUTLINE, x: 'value', fill: colourOf }),
        Plot.ruleX(even ? [even] : [], EVEN),
        Plot.text(even ? [even] : [], {
          x: (share: number) => share,
          text: (share: number) => `even ${percent(share)}`,
          frameAnchor: 'top',
          dy: -14,
          fill: 'var(--text-faint)',
        }),
        Plot.ruleY(data, {
          ...whisker,
          stroke: 'var(--surface)',
          strokeWidth: 4,
          strokeOpacity: 0.7,
        }),
        Plot.ruleY(data, { ...whisker, strokeWidth: 1.5 }),
        Plot.text(data, {
          y: 'at',
          text: 'label',
          frameAnchor: 'left',
          dx: stacked ? 0 : -labelWidth - 10,
          dy: textShift,
          lineWidth: labelWidth / FONT_SIZE + 0.5,
          textOverflow: 'ellipsis',
        }),
        Plot.text(data, {
          y: 'at',
          text: 'words',
          frameAnchor: 'right',
          textAnchor: stacked ? 'end' : 'start',
          dx: stacked ? 0 : 10,
          dy: textShift,
          fontVariant: 'tabular-nums',
        }),
      ],
    });
  };
  return { id, title, note, draw };
}

export function lengthChart({ lengths, turns, subject }: Evidence): ChartSpec {
  const [shortest, greatest] = [Math.min(...lengths.keys()), Math.max(...lengths.keys())];
  // Whole rounds, or the seat that wins most would comb the bars.
  const interval =
    subject.players * Math.max(1, Math.ceil((greatest - shortest) / (32 * subject.players)));
  const note = `${estimateText(turns.estimate, 'number')} turns on average, from ${shortest} to ${greatest}.`;
  const counts = [...lengths].map(([length, games]) => ({ length, games }));
  const draw = (width: number): Element =>
    picture(`Game length: ${note}`, {
      width,
      height: 112,
      margin: 4,
      marginBottom: 16,
      y: { axis: null },
      marks: [
        Plot.rectY(
          counts,
          Plot.binX<Plot.RectYOptions>(
            { y: 'sum' },
            { x: { value: 'length', interval }, y: 'games', fill: 'var(--accent)', ry2: 2 },
          ),
        ),
        Plot.ruleY([0], { stroke: 'var(--line-strong)' }),
        Plot.axisX({ ...AXIS, ticks: 6, tickPadding: 5 }),
      ],
    });
  return { id: 'length', title: 'Game length', note, draw };
}

/** A line for each series across the versions of a sweep, with whiskers. */
export function trendChart({ id, title, note, unit, even, steps, series }: Trend): ChartSpec {
  const points = series.flatMap((line, index) =>
    line.points.flatMap((point, step) => {
      // Side by side, so that whiskers do not hide each other.
      const x = step + (index - (series.length - 1) / 2) * 0.07;
      return point ? [{ ...point, x, step, label: line.label, colour: colourOf(line) }] : [];
    }),
  );
  const described = points.map(
    (at) => `${at.label} at ${steps[at.step]} ${estimateText(at, unit)}`,
  );
  const draw = (width: number): Element => {
    const legend = series.length > 1 ? series : [];
    const key = {
      x: (_: unknown, index: number) => (index * steps.length) / Math.max(4, legend.length) - 0.4,
      frameAnchor: 'top' as const,
    };
    return picture(`${title}: ${described.join(', ')}`, {
      width,
      height: 160,
      margin: 8,
      marginTop: legend.length ? 28 : 8,
      marginLeft: 36,
      marginBottom: 20,
      x: { domain: [-0.5, steps.length - 0.5] },
      y: { zero: true, nice: 4 },
      marks: [
        Plot.gridY({ ...GRID, ticks: 4 }),
        Plot.axisY({ ...AXIS, ticks: 4, tickFormat: (value: number) => valueText(value, unit) }),
        Plot.axisX([...steps.keys()], {
          ...AXIS,
          tickPadding: 8,
          tickFormat: (step: number) => steps[step],
          lineWidth: width / steps.length / FONT_SIZE - 1,
          textOverflow: 'ellipsis',
        }),
        Plot.ruleY(even ? [even] : [], EVEN),
        Plot.ruleX(points, {
          x: 'x',
          y1: 'low',
          y2: 'high',
          stroke: 'var(--line-strong)',
          strokeWidth: 1.5,
        }),
        Plot.line(points, { ...OUTLINE, x: 'x', y: 'value', z: 'label', strokeWidth: 3.5 }),
        Plot.line(points, { x: 'x', y: 'value', z: 'label', stroke: 'colour', strokeWidth: 2 }),
        Plot.dot(points, {
          ...OUTLINE,
          x: 'x',
          y: 'value',
          fill: 'colour',
          r: 3.5,
          title: (_, index) => described[index],
        }),
        Plot.dot(legend, { ...key, ...OUTLINE, dy: -18, fill: colourOf, r: 4 }),
        Plot.text(legend, {
          ...key,
          text: 'label',
          textAnchor: 'start',
          lineAnchor: 'middle',
          dx: 8,
          dy: -18,
        }),
      ],
    });
  };
  return { id, title, note, draw };
}
