/** One web page that stands alone: it has no script, and fetches nothing. */
import {
  BAR_FOR_FINDINGS,
  BOTS_ARE_NOT_PEOPLE,
  HEAT_KINDS,
  HEAT_MAPS,
  type PeoplesGame,
  type Results,
  type VersionResults,
  changeTable,
  changeVerdict,
  heatOf,
  peopleTables,
  percent,
  ruleTables,
  runFindings,
  runSummary,
  trendsOf,
  versionTable,
} from '../../../analysis/lab.ts';
import { STUDY_TITLE, type StudyReport } from '../../../analysis/study.ts';
import { counted } from '../../../common/english.ts';
import { flatten, scaledArt, thumbnail } from '../../../drawing/board.ts';
import { toSvg } from '../../../drawing/output.ts';
import type { Scenario } from '../../../schema/format.ts';
import tokens from '../../ui/tokens.css?inline';
import { element } from '../charts/chart.ts';
import {
  DEALT_AFRESH,
  HEAT_GRADIENT,
  hasSlots,
  heatBoard,
  heatMarks,
  hottest,
} from '../charts/heat-marks.ts';
import { overviewCharts } from '../charts/overview.ts';
import { trendChart } from '../charts/trend-chart.ts';
import looks from '../lab.css?inline';
import {
  answerCards,
  card,
  chartCards,
  findingsCard,
  mechanicCard,
  note,
  tableCard,
  verdictCard,
} from './elements.ts';
import layout from './report.css?inline';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

const meta = (attributes: Record<string, string>): HTMLElement => {
  const made = element('meta');
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
};

export async function reportHtml(
  results: Results,
  people: readonly PeoplesGame[],
): Promise<string> {
  const { plan, versions, differences, experiments } = results;
  const head = element(
    'head',
    meta({ charset: 'utf-8' }),
    meta({ 'http-equiv': 'Content-Security-Policy', content: POLICY }),
    meta({ name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    element('title', `${plan.title}: balance report`),
    element('style', tokens, looks, layout),
  );
  const between = differences && [
    verdictCard(changeVerdict(results)),
    findingsCard(runFindings(results)),
    plan.swept && chartCards(trendsOf(versions).map(trendChart)),
    tableCard(versionTable(results)),
    tableCard(changeTable(results, differences)),
  ];
  const headingOf = ({ name }: VersionResults): string =>
    !differences ? 'The games' : plan.swept ? `${plan.swept}: ${name}` : name;
  const articles = await Promise.all(
    versions.map(async (version, index) =>
      element(
        'article',
        element('h2', headingOf(version)),
        ...(await partsOf(version, plan.versions[index].scenario)),
      ),
    ),
  );
  const chapter = (title: string, cards: HTMLElement[]): HTMLElement | undefined =>
    cards.length > 0 ? element('article', element('h2', title), ...cards) : undefined;
  const body = element(
    'body',
    element('h1', plan.title),
    element('p', `Balance report · ${runSummary(results)}`),
    note(`${BOTS_ARE_NOT_PEOPLE} ${BAR_FOR_FINDINGS} Brackets and whiskers are 95% intervals.`),
    ...(between ?? answerCards(results)),
    chapter('The mechanics', (experiments?.mechanics ?? []).map(mechanicCard)),
    ...articles,
    chapter(
      'People beside bots',
      peopleTables(people, versions[versions.length - 1]).map(tableCard),
    ),
    note(`Made with Hexwright ${__APP_VERSION__}. Emblems are from game-icons.net (CC BY 3.0).`),
  );
  const page = element('html', head, body);
  page.lang = 'en-GB';
  return `<!doctype html>\n${page.outerHTML}\n`;
}

async function partsOf(version: VersionResults, scenario: Scenario): Promise<HTMLElement[]> {
  return [
    verdictCard(version.fairness),
    findingsCard(version.findings),
    chartCards(overviewCharts(version)),
    element('div.lab-grid', ...(await heatCards(version, scenario))),
    ...(version.study ? [studyCard(version.study)] : []),
    ...ruleTables(version).map(tableCard),
  ];
}

const studyCard = ({ summary, lessons }: StudyReport): HTMLElement =>
  card(STUDY_TITLE, note(summary), ...lessons.map(({ text }) => element('p.lab-lesson', text)));

async function heatCards(version: VersionResults, scenario: Scenario): Promise<HTMLElement[]> {
  const { players, sites } = version.subject;
  const board = await heatBoard(scenario, players);
  const { shapes, view } = thumbnail(board);
  return HEAT_KINDS.map((kind) => {
    const { title, note: about } = HEAT_MAPS[kind];
    const heat = heatOf(version, kind);
    const marks = heatMarks(board, heat, kind).map(({ art, scale = 1, ...place }) => ({
      ...place,
      art: scaledArt(art, Number(scale.toFixed(1))),
    }));
    const svg = toSvg([...shapes, ...flatten(marks)], view, { title });
    const map = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
    const ramp = element('i');
    ramp.style.background = HEAT_GRADIENT;
    const scale =
      kind === 'unused'
        ? [`${heat.size} of ${counted(sites.length, 'corner')}`]
        : ['0%', ramp, percent(hottest(heat))];
    return card(
      title,
      note(`${about} ${hasSlots(scenario) ? DEALT_AFRESH : ''}`),
      element('div.map', map),
      element('div.lab-scale', ...scale),
    );
  });
}
