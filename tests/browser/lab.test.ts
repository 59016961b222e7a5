import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { compileGame } from '../../engine/compile/compile.ts';
import { writeGame, writeScenario } from '../../schema/files/write-text.ts';
import { FORMAT_VERSION } from '../../schema/format/fields.ts';
import type { Scenario } from '../../schema/format/scenario.ts';
import { accessibilityFaults } from '../support/accessibility.ts';
import { boardSettled, hoverPlace } from '../support/board.ts';
import { SPRINT } from '../support/bot-cases.ts';
import { botChoices } from '../support/bot-choices.ts';
import {
  type BrowserApp,
  chooseFile,
  launchBrowser,
  openedWindow,
  savedFile,
} from '../support/browser.ts';
import { scratchFolder } from '../support/cli.ts';
import { answer, unsavedMark } from '../support/documents.ts';
import { button, choose } from '../support/editor.ts';
import { BROKEN, CLASSIC, lopsided } from '../support/lab.ts';
import { screenshot } from '../support/pages.ts';
import { logOf, startPlaytest } from '../support/sandbox.ts';

const MARKUP = '=<img src=x onerror=alert(1)></title>';

const folder = scratchFolder();
let app: BrowserApp;
let page: Page;
beforeAll(async () => {
  app = await launchBrowser();
});
afterAll(() => app.close());

const showTab = (name: string | RegExp) => page.getByRole('tab', { name }).click();
const findings = () => page.getByRole('complementary', { name: 'Findings' });
const verdict = (question: string | RegExp) => page.getByRole('region', { name: question });

async function openLab(scenario: Scenario, { practise = false } = {}) {
  await page?.context().close();
  page = await app.open({ file: { name: 'a.scenario.json', content: writeScenario(scenario) } });
  await showTab('Balance');
  if (!practise) await page.getByRole('switch', { name: 'Practise first' }).click();
}

async function setNumber(name: string, value: number) {
  await page.getByRole('spinbutton', { name, exact: true }).fill(String(value));
  await page.keyboard.press('Enter');
}

async function start(games: number) {
  await page
    .getByRole('spinbutton', { name: 'Games', exact: true })
    .fill(games.toLocaleString('en-GB'));
  await page.keyboard.press('Control+Enter');
}

async function play(games: number) {
  await start(games);

  await page.getByText(new RegExp(`^\\s*${games} games( each)? ·`)).waitFor({ timeout: 120_000 });
  await page.locator('[aria-label=Results][aria-busy=false]').waitFor();
}

async function exported(name: RegExp) {
  await button(page, 'Export').click();
  const file = await savedFile(page, () => page.getByRole('menuitem', { name }).click());
  return file.bytes.toString();
}

const violations = () => accessibilityFaults(page, '.lab');

async function watch(link: ReturnType<Page['locator']>, text: string | RegExp) {
  const sandbox = await openedWindow(page, () => link.click());
  await logOf(sandbox).getByText(text).waitFor();
  await screenshot(sandbox, 'lab-sandbox');
  await sandbox.close();
}

describe('a lopsided scenario', { timeout: 180_000 }, () => {
  test('fills its charts as games end, and can be cancelled', async () => {
    await openLab(lopsided(MARKUP, MARKUP));
    await start(5000);
    await showTab('Overview');
    const chart = page.getByRole('img', { name: /^Wins by seat/ });
    const first = await chart.getAttribute('aria-label');
    await expect.poll(() => chart.getAttribute('aria-label')).not.toBe(first);
    await button(page, 'Back to the start screen').click();
    await answer(page, 'Discard the run in the lab?', 'Cancel');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await button(page, 'Cancel').click();
    await button(page, 'Play 5,000 games').waitFor();
    await page.getByText(/\d+ games? \(of 5,000\)/).waitFor();
    await button(page, /^Test, \d+ games?/).waitFor();
  });

  test('is found unfair, with a game that shows it', async () => {
    await play(90);
    expect(await verdict('What should I change?').innerText()).toContain('Even out the starts');
    expect(await verdict('Does it matter?').innerText()).toContain(MARKUP);
    await expect.poll(violations).toEqual([]);
    await showTab('Overview');
    expect(await verdict('Is it fair?').innerText()).toMatch(
      /No\s+Seat 3, who .* wins \d+% .* It is the place/,
    );

    await screenshot(page, 'lab-overview');
    for (const colorScheme of ['dark', 'light'] as const) {
      await page.emulateMedia({ colorScheme });
      await expect.poll(violations).toEqual([]);
    }
    const finding = findings().getByRole('listitem').filter({ hasText: 'Seat 3, who' });
    await watch(finding.getByRole('button', { name: 'Watch a game' }), /White wins/);
    const ignored = findings().getByRole('listitem').filter({ hasText: 'Bots ignored' });
    await ignored.getByRole('button', { name: 'Show the rule' }).click();
    await page.getByRole('tabpanel', { name: 'Rules' }).getByText(MARKUP).first().waitFor();
    await showTab('Balance');
  });

  test('shows its rules and its heat maps', async () => {
    await showTab('Mechanics');
    expect(
      await page.getByRole('table', { name: 'What this scenario adds' }).innerText(),
    ).toContain('Never');
    await showTab('Board');
    await showTab('Where winners start');
    await boardSettled(page);
    await hoverPlace(page, '0,0@12');
    await page.getByText('An opening in 100% (96–100)').waitFor();
    await screenshot(page, 'lab-heat');
  });

  test('exports spreadsheets, and a report that stands alone', async () => {
    expect((await exported(/every game/)).trimEnd().split('\r\n')).toHaveLength(91);
    expect(await exported(/figures/)).toContain(`"'${MARKUP}"`);
    const html = await exported(/report/);
    const report = await page.context().newPage();
    const requests: string[] = [];
    report.on('request', (request) => requests.push(request.url()));
    await report.setContent(html);
    expect(await report.title()).toBe(`${MARKUP}: balance report`);
    expect(await report.locator('h1').innerText()).toBe(MARKUP);
    expect(await report.locator('script, img, link').count()).toBe(0);
    expect(await report.locator('.map svg').count()).toBe(4);
    await report.getByRole('img', { name: /^Wins by seat/ }).waitFor();
    await report.getByRole('heading', { name: 'Can it be abused?' }).waitFor();
    expect(requests).toEqual([]);
    await screenshot(report, 'lab-report', { fullPage: true });
    await report.close();
  });

  test('is compared without a rule, and swept', async () => {
    await page.getByRole('radio', { name: 'Compare' }).click();
    await showTab('Overview');
    await play(6);
    await verdict('Does the change matter?').waitFor();
    await page.getByRole('columnheader', { name: `Without “${MARKUP}”` }).waitFor();

    await page.getByRole('radio', { name: 'Sweep' }).click();
    await setNumber('From', 8);
    await setNumber('To', 10);
    await play(16);
    await page.getByRole('img', { name: /^Game length: Turns at 8 .* at 9 .* at 10 / }).waitFor();
    await screenshot(page, 'lab-sweep');
    await showTab('Overview');
    const length = () => page.getByRole('img', { name: /^Game length/ }).getAttribute('aria-label');
    const atTen = await length();
    await choose(page, 'Version shown', '8 Points to win');
    await expect.poll(length).not.toBe(atTen);
  });

  test('says when the scenario has been edited since, and offers the earlier version', async () => {
    await showTab('Map');
    await page.getByRole('button', { name: 'Increase Points to win' }).click();
    await showTab('Balance');
    await page.getByText('You have edited the scenario since').waitFor();
    await page.getByRole('radio', { name: 'Compare' }).click();
    expect(await page.getByRole('combobox', { name: /^Compare/ }).innerText()).toContain(
      'Version 1',
    );
  });
});

test('bots practise first, can be cancelled, and remember it after a restart and in the sandbox', async () => {
  await openLab(SPRINT, { practise: true });
  await start(3);
  await page.getByRole('progressbar', { name: /^[1-9]\d* practice games played/ }).waitFor();
  await screenshot(page, 'lab-practice');
  await button(page, 'Cancel').click();
  await button(page, 'Find out').waitFor();

  async function lessonsAndGames() {
    await play(3);
    await showTab('Mechanics');
    const lessons = await page.getByRole('region', { name: 'What the planner learnt' }).innerText();
    return [lessons, await exported(/every game/)];
  }
  const first = await lessonsAndGames();
  expect(first[0]).toMatch(/In \d+ practice games[^]*It pays to go after the “charter”/);
  await screenshot(page, 'lab-learnt');

  page = await page.context().newPage();
  await page.context().addInitScript(() => {
    const send = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, ...rest) {
      if (message?.path?.includes('practise')) throw new Error('The bots practised again.');
      if (JSON.stringify(message).includes('"counter:charter":'))
        Reflect.set(window, 'hasHabits', true);
      Reflect.apply(send, this, [message, ...rest]);
    };
  });
  await page.goto(`${app.url}editor.html`);
  const file = join(folder, 'sprint.scenario.json');
  writeFileSync(file, writeScenario({ ...SPRINT, title: 'Renamed' }));
  await chooseFile(page, file, () => button(page, /^Open/).first().click());
  await showTab('Balance');
  expect(await lessonsAndGames()).toEqual(first);

  const sandbox = await startPlaytest(page, { people: [] });
  await sandbox.waitForFunction(() => Reflect.get(window, 'hasHabits'));
  await logOf(sandbox).getByText(/wins/).waitFor();
});

test('a length is tuned, applied as one undo step, and kept with people’s games after a restart', async () => {
  const short = { ...SPRINT, rules: undefined, pointsToWin: 4 };
  const file = join(folder, 'short.scenario.json');
  const log = botChoices(compileGame(short, { players: 3 }), 5, Array(3).fill('planner'));
  const saved = writeGame({
    formatVersion: FORMAT_VERSION,
    seed: 5,
    seats: [{}, {}, {}],
    log,
    scenario: short,
  });
  writeFileSync(file, writeScenario(short));
  await openLab(short);
  await play(40);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    for (const name of ['Friday.game.json', 'Again.game.json'])
      transfer.items.add(new File([text], name));
    return transfer;
  }, saved);
  await verdict('Does it matter?').dispatchEvent('drop', { dataTransfer });
  await page.getByText(/takes the place of “Friday.game.json”/).waitFor();
  await page.getByRole('columnheader', { name: 'People, 1 game' }).first().waitFor();

  await showTab('Answers');
  await button(page, 'Tune it…').click();
  await page.getByRole('checkbox', { name: 'Seats and starts are fair' }).click();
  await expect.poll(() => button(page, 'Search for changes').isDisabled()).toBe(true);
  await page.getByRole('checkbox', { name: 'A game takes a set time' }).click();
  await page.getByRole('radio', { name: 'turns' }).click();
  await setNumber('At least', 28);
  await setNumber('At most', 60);
  await button(page, 'Search for changes').click();
  const offer = verdict('Change 1');
  await offer.waitFor({ timeout: 120_000 });
  const [, turns] = /Points to win\s+4\s+[5-9]\s+After: ([\d.]+) /.exec(await offer.innerText())!;
  expect(Number(turns)).toBeGreaterThanOrEqual(28);
  expect(Number(turns)).toBeLessThanOrEqual(60);
  await expect.poll(violations).toEqual([]);
  await offer.getByRole('button', { name: 'Apply' }).dblclick();
  await page.getByText('The change is made.').waitFor();
  await screenshot(page, 'lab-tuned');
  await page.keyboard.press('Control+Z');
  await offer.getByRole('button', { name: 'Apply' }).waitFor();
  expect(await unsavedMark(page).count()).toBe(0);

  page = await page.context().newPage();
  await page.goto(`${app.url}editor.html`);
  await chooseFile(page, file, () => button(page, /^Open/).first().click());
  await showTab('Balance');
  await page.getByText(/^\s*40 games ·/).waitFor();
  await showTab('People');
  await page.getByText('Again.game.json').waitFor();
  await button(page, /^Tune, 1 change.*this version/).click();
  await verdict('Change 1').waitFor();
}, 180_000);

describe('trouble', { timeout: 180_000 }, () => {
  test('failed and stalled games open where they went wrong', async () => {
    await openLab(BROKEN);
    await choose(page, 'Bots', 'Random For finding rules that break');
    await play(2);
    await watch(findings().getByRole('button', { name: 'Watch a game' }).first(), /“Spin”/);

    await button(page, 'More').click();
    await setNumber('Turn limit', 3);
    await play(3);
    await showTab('Unfinished (3)');
    await screenshot(page, 'lab-trouble');
    await watch(button(page, 'Watch seed 2'), /stalled/);
  });

  test('a scenario that cannot be played is refused, with the reason', async () => {
    await openLab({ ...CLASSIC, board: { hexes: [{ q: 0, r: 0, terrain: 'forest' }] } });
    await button(page, 'Find out').click();
    await page
      .getByRole('alert')
      .getByText(/The bots cannot play\. \w+/)
      .waitFor();
    await button(page, 'Find out').waitFor();
  });
});
