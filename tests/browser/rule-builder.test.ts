/** Three mechanics, each built by clicking, typing only names and numbers, and then played. */
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { hexesWithin } from '../../engine/hex/coordinates.ts';
import { canonicalPlace } from '../../engine/hex/places.ts';
import { withModule } from '../../engine/rules/modules.ts';
import { writeScenario } from '../../schema/files/write-text.ts';
import { findShippedScenario } from '../../schema/shipped/catalogue.ts';
import { clickPlace } from '../support/board.ts';
import {
  addNew,
  button,
  card,
  change,
  nameIt,
  openCard,
  openRulesTab,
  pick,
  prose,
  select,
} from '../support/rule-builder.ts';
import {
  answersOf,
  figureOf,
  litPlaces,
  playerCard,
  promptOf,
  startPlaytest,
  takeAction,
} from '../support/sandbox.ts';
import { type SharedBrowser, sharedBrowser } from '../support/shared-browser.ts';

let app: SharedBrowser;
beforeAll(async () => void (app = await sharedBrowser()));
afterEach(() => app.closeWindows());
afterAll(() => app.close());

const LAND = new Set(hexesWithin({ q: 0, r: 0 }, 1).map(({ q, r }) => `${q},${r}`));
const red = (kind, at) => ({ kind, at: canonicalPlace(at), seat: 1 });

/** Seven forests in a ring of sea. Red's pieces are on the map, so play starts with Red's roll. */
async function openIsland() {
  const classic = findShippedScenario('classic');
  const modules = withModule(classic, 'pirate').map((use) =>
    use.id === 'base' ? { ...use, options: { 'opening-rounds': 0 } } : use,
  );
  const hexes = hexesWithin({ q: 0, r: 0 }, 2).map((hex) =>
    LAND.has(`${hex.q},${hex.r}`)
      ? { ...hex, terrain: 'forest', numbers: [12] }
      : { ...hex, terrain: 'sea' },
  );
  const pieces = [
    red('settlement', '0,0@12'),
    red('city', '0,0@6'),
    red('settlement', '1,0@2'),
    red('settlement', '-1,0@10'),
    red('road', '0,0@1'),
    red('road', '0,0@3'),
    { kind: 'settlement', at: canonicalPlace('0,1@6'), seat: 2 },
  ];
  const content = writeScenario({
    ...classic,
    title: 'Island',
    examples: undefined,
    modules,
    board: { hexes, pieces },
  });
  const editor = await app.open(
    { file: { name: 'island.scenario.json', content } },
    { reducedMotion: 'reduce' },
  );
  await openRulesTab(editor);
  return editor;
}

/** The middle hex, numbered 5. */
async function paint(editor, terrain) {
  await button(await openCard(editor, terrain), 'Paint it on the map').click();
  await clickPlace(editor, '0,0');
  await editor.keyboard.press('5');
  await openRulesTab(editor);
}

async function play(editor) {
  const game = await startPlaytest(editor, { people: [1, 2, 3, 4] });
  await button(game, 'Roll the dice')
    .or(button(game, /^I am Red/))
    .first()
    .waitFor();
  await game.keyboard.press('H');
  await game.getByRole('tab', { name: 'Instruments' }).click();
  return game;
}

async function roll(game, ...faces) {
  for (const face of faces) await button(game, `Force a ${face}`).click();
  await button(game, 'Roll the dice').click();
}

async function hold(game, items) {
  for (const [name, amount] of Object.entries(items)) {
    await game.getByRole('spinbutton', { name, exact: true }).fill(String(amount));
    await game.keyboard.press('Enter');
  }
}

const held = (game, name) =>
  expect.poll(async () =>
    Number(await game.getByRole('spinbutton', { name, exact: true }).inputValue()),
  );
const action = (game, name) => button(game.getByRole('group', { name: 'Actions' }), name);

test('Oasis: water for each building, and two water buy a resource once a turn', async () => {
  const editor = await openIsland();
  const oasis = await addNew(editor, 'Terrain', 'oasis');
  await change(button(oasis, 'Yields: add'), 'New token or card “water”', 'water');
  await button(await openCard(editor, 'Water'), 'Spend it on…').click();
  const spend = await nameIt(editor, 'Buy with water');
  await change(button(spend, '1'), '2');
  await change(button(spend, /^\+ at most/), '1');
  await change(button(spend, '+ Add a step'), 'Take a resource of choice');
  expect(await prose(spend)).toBe(
    'In the main part of your turn, once a turn at most, you may pay 2 water to take 1 resource of your choice.',
  );
  expect(await card(editor, 'Water').innerText()).toContain('cannot be stolen');
  await paint(editor, 'Oasis');

  const game = await play(editor);
  await roll(game, 2, 3);
  await held(game, 'water').toBe(3);
  await takeAction(game, 'Buy with water');
  for (const name of [/^ore\b/, 'Take']) await button(answersOf(game), name).click();
  await held(game, 'ore').toBe(1);
  await held(game, 'water').toBe(1);
  await hold(game, { water: 4, ore: 0 });
  expect(await action(game, 'Buy with water').getAttribute('aria-disabled')).toBe('true');

  // Blue robs Red, who has nothing but water.
  await button(game, 'End turn').click();
  await roll(game, 3, 4);
  await button(answersOf(game), /robber/i).click();
  await clickPlace(game, '0,0');
  await button(game, 'End turn').waitFor();
  expect(await figureOf(game, 'Red', /^\d+ water$/)).toBe(4);
});

test('Quicksand: a die picks a side, and its road is lost unless a lumber is paid', async () => {
  const editor = await openIsland();
  const quicksand = await addNew(editor, 'Terrain', 'quicksand');
  await select(quicksand, 'Numbers 1 to 6 on', 'sides');
  await button(quicksand, 'When its number is rolled…').click();
  const rule = await nameIt(editor, 'The sand shifts');
  await change(button(rule, '+ Add a step'), 'Throw dice');
  await change(button(rule, '+ Add a step'), 'For each');
  await change(
    button(rule, 'the players with a building at'),
    /^the roads on the side of this hex/,
  );
  await change(button(rule, '+ Add a step for each road'), 'May pay to…');
  await change(button(rule, '+ Add a step otherwise'), 'Remove pieces');
  expect((await prose(rule)).split(/\n+/)).toEqual([
    'When the number of a quicksand hex is rolled:',
    'Throw a die.',
    'For each road on the side of that hex that matches the result:',
    'The road’s owner may pay 1 lumber.',
    'If they do not, return the road to stock.',
  ]);
  await paint(editor, 'Quicksand');

  const game = await play(editor);
  const route = () => expect.poll(() => figureOf(game, 'Red', /^Longest route/));
  await hold(game, { lumber: 1 });
  await route().toBe(2);
  await roll(game, 2, 3, 2);
  await button(answersOf(game), /^Pay/).click();
  await held(game, 'lumber').toBe(0);
  await route().toBe(2);

  // On Blue's roll Red has no lumber left, but is asked all the same, so that Blue cannot tell.
  await button(game, 'End turn').click();
  await roll(game, 2, 3, 2);
  await answersOf(game).getByText('You lack the cards for this.').waitFor();
  await button(answersOf(game), 'Decline').click();
  await route().toBe(1);

  await button(game, 'Keep as example…').click();
  await game.getByRole('textbox', { name: 'What it shows' }).fill('No lumber, no road');
  await button(game, 'Keep').click();
  await openCard(editor, 'The sand shifts');
  await rule.getByRole('img', { name: '1 example passing' }).waitFor();
  await change(button(rule, /^Move, copy or delete the step “Remove pieces”/), 'Switch off');
  await editor.getByText(/^The road of .* is still there\.$/).waitFor();
});

test('Lighthouse: a coastal piece that bars the pirate, with an award for the most', async () => {
  const editor = await openIsland();
  const lighthouse = await addNew(editor, 'Piece', 'lighthouse');
  await select(lighthouse, 'It must touch', 'water');
  await button(lighthouse, 'It keeps something away…').click();
  const guard = await nameIt(editor, 'The light');
  await change(button(guard, /^\+ only for/), 'pirate');
  expect(await prose(guard)).toBe('The pirate may not move to a hex next to a lighthouse.');

  const build = await openCard(editor, 'Build a lighthouse');
  await change(button(build, /^\+ paying/), 'brick');
  await change(button(build, 'Add to the cost: and…'), 'ore');

  await button(await openCard(editor, 'Lighthouse'), 'An award for the most…').click();
  const award = await nameIt(editor, 'Keeper of the Lights');
  await change(button(award, /^\+ at least/), '2');
  await button(award, 'the holder keeps it').click();
  await pick(editor, 'nobody has it');
  expect(await prose(award)).toBe(
    'The player with the most lighthouses, and at least 2, has 2 points. In a tie, nobody has it.',
  );

  const game = await play(editor);
  const points = () => expect.poll(() => figureOf(game, 'Red', /^\d+ points$/));
  const coast = ['1,0@2', '-1,0@10'].map(canonicalPlace);
  await roll(game, 1, 1);
  await hold(game, { brick: 2, ore: 2 });
  await takeAction(game, 'Build a lighthouse');
  expect((await litPlaces(game)).sort()).toEqual(coast.toSorted());
  await clickPlace(game, coast[0]);
  await held(game, 'ore').toBe(1);
  await points().toBe(5);
  await takeAction(game, 'Build a lighthouse', coast[1]);
  await points().toBe(7);
  await held(game, 'brick').toBe(0);
  expect(await playerCard(game, 'Red').innerText()).toContain('Keeper of the Lights');

  await button(game, 'End turn').click();
  await roll(game, 3, 4);
  await button(answersOf(game), /pirate/i).click();
  await expect.poll(() => promptOf(game).innerText()).toContain('Move the pirate');
  const open = await litPlaces(game);
  const sea = hexesWithin({ q: 0, r: 0 }, 2)
    .map(({ q, r }) => `${q},${r}`)
    .filter((hex) => !LAND.has(hex));
  expect(sea.filter((hex) => !open.includes(hex)).sort()).toEqual(['-1,-1', '-2,0', '2,-1', '2,0']);
});
