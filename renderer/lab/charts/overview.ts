import * as Plot from '@observablehq/plot';
import {
  type Digest,
  type Figure,
  type Length,
  amount,
  estimateText,
} from '../../../analysis/lab.ts';
import { barChart } from './bar-chart.ts';
import { AXIS, type ChartSpec, element, picture } from './chart.ts';

function lengthChart({ spread, turns, extraTurns, rounds }: Length, players: number): ChartSpec {
  const lengths = spread.map((each) => each.turns);
  const [shortest, greatest] = [Math.min(...lengths), Math.max(...lengths)];
  // Whole rounds, or the bars would spike at the turns of the seat that wins most.
  const round = Math.round((players * turns.value) / (turns.value - extraTurns.value)) || players;
  const interval = round * Math.max(1, Math.ceil((greatest - shortest) / (32 * round)));
  const extra =
    extraTurns.value > 0
      ? ` That is ${estimateText(rounds, 'number')} rounds, with ${amount(extraTurns.value)} extra turns.`
      : '';
  const note = `${estimateText(turns, 'number')} turns on average, from ${shortest} to ${greatest}.${extra}`;
  const draw = (width: number): Element =>
    picture(`Game length: ${note}`, {
      width,
      height: 112,
      margin: 4,
      marginBottom: 16,
      y: { axis: null },
      marks: [
        Plot.rectY(
          spread,

          Plot.binX<Plot.RectYOptions>(
            { y: 'sum' },
            { x: { value: 'turns', interval }, y: 'games', fill: 'var(--accent)', ry2: 2 },
          ),
        ),
        Plot.ruleY([0], { stroke: 'var(--line-strong)' }),
        Plot.axisX({
          ...AXIS,
          ticks: Math.min(6, greatest - shortest + interval),
          tickFormat: 'd',
          tickPadding: 5,
        }),
      ],
    });
  return { id: 'length', title: 'Game length', note, draw };
}

function listChart({ id, title, note, unit, rows }: Figure): ChartSpec {
  const draw = (): Element =>
    element(
      'table.lab-table',
      element(
        'tbody',
        ...rows.map((row) =>
          element('tr', element('th', row.label), element('td', estimateText(row, unit))),
        ),
      ),
    );
  return { id, title, note, draw };
}

/** The charts of one version, but for those of its rules, which have a table. */
export function overviewCharts({ figures, length, subject }: Digest): ChartSpec[] {
  const charts = figures
    .filter(({ id }) => !id.startsWith('rules-'))
    .map((figure) => (figure.isMixed ? listChart(figure) : barChart(figure)));
  const at = charts.findIndex(({ id }) => id === 'feel');
  return length ? charts.toSpliced(at, 0, lengthChart(length, subject.players)) : charts;
}
