/** The report's parts. They are built as nodes and never as markup, so a user's text stays text. */
import {
  type Finding,
  type MechanicReport,
  type Results,
  type Table,
  VERDICT_NAMES,
  type Verdict,
  answersOf,
  mechanicTables,
  notesOn,
} from '../../../analysis/lab.ts';
import { type ChartSpec, type Child, element } from '../charts/chart.ts';

const CHART_WIDTH = 440;

export const note = (text: string): HTMLElement => element('p.lab-note', text);

export const card = (title: string, ...children: Child[]): HTMLElement =>
  element('section.lab-card', element('h3', title), ...children);

export const verdictCard = ({ tone, question, answer, text }: Verdict): HTMLElement =>
  element(
    `section.lab-card.lab-verdict.${tone}`,
    element('h3', question),
    element('strong', answer),
    element('p', text),
  );

export function findingsCard(findings: readonly Finding[]): HTMLElement {
  const items = findings.map(({ text, advice = '', game }) =>
    element('li', text, note(game.isRotated ? advice : `${advice} Seed ${game.seed} shows it.`)),
  );
  return card(
    'Findings',
    items.length ? element('ul', ...items) : note('Nothing stands out from luck.'),
  );
}

export const chartCards = (charts: readonly ChartSpec[]): HTMLElement =>
  element(
    'div.lab-grid',
    ...charts.map((chart) =>
      card(chart.title, note(chart.note), element('div.lab-chart', chart.draw(CHART_WIDTH))),
    ),
  );

function tableParts(table: Table): HTMLElement[] {
  const head = element('tr', ...table.headings.map((heading) => element('th', heading)));
  const rows = table.rows.map(({ label, detail, cells, marked }) =>
    element(
      'tr',
      element('th', label, detail && note(detail)),
      ...cells.map((cell, column) => element(column === marked ? 'td.marked' : 'td', cell)),
    ),
  );
  const grid = element('table.lab-table', element('thead', head), element('tbody', ...rows));
  return [note(table.note), grid];
}

export const tableCard = (table: Table): HTMLElement => card(table.title, ...tableParts(table));

const titled = (tag: string, { name, verdict }: MechanicReport): HTMLElement =>
  element(tag, name, element(`span.lab-chip.${verdict}`, VERDICT_NAMES[verdict]));

export function answerCards(results: Results): HTMLElement[] {
  const { matters, abuse, change, exploits } = answersOf(results);
  const { mechanics = [], waiting = [] } = results.experiments ?? {};
  const answerCard = (
    { tone, question, answer, text }: Verdict,
    detail: HTMLElement[] = [],
  ): HTMLElement =>
    element(
      `section.lab-card.lab-answer.${tone}`,
      element('header', element('h3', question), element('strong', answer)),
      element('div', text && element('p', text), ...detail),
    );
  return [
    answerCard(matters, [
      ...mechanics.map((mechanic) =>
        element('div.lab-entry', titled('h4', mechanic), element('p', mechanic.summary)),
      ),
      ...waiting.map((name) =>
        element('div.lab-entry', element('h4', name, element('span.lab-chip', 'Not tested'))),
      ),
    ]),
    answerCard(
      abuse,
      exploits.map(({ text }) => element('p', text)),
    ),
    answerCard(change),
  ];
}

export const mechanicCard = (mechanic: MechanicReport): HTMLElement =>
  element(
    'section.lab-card.lab-mechanic',
    titled('h3', mechanic),
    note(mechanic.rules.map(({ title }) => title).join(' · ')),
    ...notesOn(mechanic).map((text) => element('p.lab-lesson', text)),
    ...mechanicTables(mechanic).flatMap((table) => [
      element('h4', table.title),
      ...tableParts(table),
    ]),
  );
