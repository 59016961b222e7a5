import { describe, expect, it } from 'vitest';
import { span } from '../../../common/lists.ts';
import { Random } from '../../../common/random.ts';
import { createBot } from '../../../engine/bots/bot.ts';
import { compileGame } from '../../../engine/compile/compile.ts';
import { Game, machineOf } from '../../../engine/game/game.ts';
import { seedStreams } from '../../../engine/game/lay-out.ts';
import { maySee } from '../../../engine/game/secrets.ts';
import { viewGame } from '../../../engine/game/view.ts';
import { findShippedScenario } from '../../../schema/shipped/catalogue.ts';
import { HOMES, LAND, plannerChoice } from '../../support/planners.ts';
import { type Table, table } from '../../support/table.ts';

/** A game that looks the same to the deciding seat, with other hidden cards, dice, draws and fog. */
function lookalike(game: Game, random: Random) {
  const twin = game.clone();
  const { seat } = twin;
  const machine = machineOf(twin);
  const { cells, at, things, program } = machine;
  seedStreams(machine, random.below(1e9));
  machine.forcedDice = [1 + random.below(6), 1 + random.below(6)];
  machine.forcedDraws = [random.pick(['victory-point', 'knight', 'gold', 'ore'])];

  const isFaceDown = (holder: number) =>
    holder < things.bank || program.ruleset.piles.get(things.holders.ids[holder])?.secret;
  const cards = span(1, things.holders.size)
    .filter(isFaceDown)
    .flatMap((holder) =>
      span(1, things.items.size).map((item) => ({
        holder,
        hand: at.holdings + holder * at.itemCount,
        item,
      })),
    )
    .filter(({ holder, item }) => !maySee(machine, seat, holder, item))
    .filter(({ hand, item }) => things.itemFacts[item].secretIn && cells[hand + item] > 0);
  let swaps = 0;
  for (const one of cards) {
    const other = random.pick(cards);
    const alike = things.itemFacts[one.item].secretIn === things.itemFacts[other.item].secretIn;
    if (!alike || !cells[one.hand + one.item] || !cells[other.hand + other.item]) continue;
    cells[one.hand + one.item]--;
    cells[one.hand + other.item]++;
    cells[other.hand + other.item]--;
    cells[other.hand + one.item]++;
    swaps += +(one.item !== other.item && one.hand !== other.hand);
  }
  return { twin, swaps };
}

describe('the planner', () => {
  it.each(['classic', 'arctic-mist', 'love-letters', 'rivers-event-cards'])(
    'makes the same choices in %s whatever is hidden from it',
    (id) => {
      const game = Game.start(compileGame(findShippedScenario(id)!, { players: 4 }), 7);
      const [bots, twins] = [0, 1].map(() =>
        span(1, 5).map((seat) => createBot('planner', 7, seat)),
      );
      const random = new Random(1, 'lookalikes');
      let swapped = 0;
      while (!game.outcome) {
        const { seat } = game;
        const { twin, swaps } = lookalike(game, random);
        if (game.turn % 10 === 0) expect(viewGame(twin, seat)).toEqual(viewGame(game, seat));
        const move = bots[seat - 1].choose(game);
        expect(twin.choiceAt(twins[seat - 1].choose(twin))).toEqual(game.choiceAt(move));
        game.playMove(move);
        swapped += swaps;
      }
      expect(swapped).toBeGreaterThan(100);
    },
  );

  it('leaves the game as it was while it thinks', () => {
    const program = compileGame(findShippedScenario('seafaring')!, { players: 3 });
    let happenings = 0;
    const game = Game.start(program, 3, { observer: () => void happenings++ });
    const bots = span(1, 4).map((seat) => createBot('planner', 3, seat));
    while (game.turn < 20) {
      const before = [machineOf(game).cells.join(), game.choices(), happenings];
      const move = bots[game.seat - 1].choose(game);
      expect([machineOf(game).cells.join(), game.choices(), happenings]).toEqual(before);
      game.playMove(move);
    }
  });
});

describe('a planner’s choice, where a secret would settle it', () => {
  const items = {
    prize: { name: 'prize', points: 1, groups: ['lot'] },
    dud: { name: 'dud', points: -1, groups: ['lot'] },
  };
  const groups = { lot: { name: 'lot', of: 'item', secret: true } };
  const RIVAL = { first: { others: '$player' } };
  const action = (steps: unknown[]) => ({ title: 'Act', during: ['main'], limit: 1, do: steps });
  const answer = (steps: unknown[]) => ({ label: 'This', do: steps });
  const setting = (rules: object, hands = {}) => ({
    ...LAND,
    pieces: HOMES,
    hands,
    rules: { items, groups, ...rules },
  });

  /** The choices of many planners are the same in both games, and are not the same as one another. */
  function expectBlind(one: Table, other: Table) {
    const choicesIn = (game: Table) => span(1, 13).map((seed) => plannerChoice(game, seed));
    const choices = choicesIn(one);
    expect(choicesIn(other)).toEqual(choices);
    expect(new Set(choices).size).toBeGreaterThan(1);
  }

  it('does not depend on the sealed bids of those who bid first', () => {
    const auction = action([
      { let: 0, as: 'price' },
      { let: '$player', as: 'buyer' },
      {
        chooseTogether: { range: [0, 4] },
        prompt: 'Bid.',
        as: 'bid',
        do: [
          {
            if: { gt: ['$bid', '$price'] },
            then: [
              { change: 'price', to: '$bid' },
              { change: 'buyer', to: '$player' },
            ],
          },
        ],
      },
      { give: 'ore', amount: '$price', from: '$buyer', to: 'bank' },
      { give: 'prize', to: '$buyer' },
    ]);
    const hands = { 1: { ore: 4 }, 2: { ore: 4 }, 3: { ore: 4 } };
    const after = (...bids: string[]) =>
      table(setting({ actions: { auction } }, hands)).play('auction', ...bids);
    expect(after('0', '0').asking).toBe('3 choose');
    expectBlind(after('0', '0'), after('1', '3'));
    // The first to bid sees what a bid can win, though nothing happens until the others have bid.
    expect(Number(plannerChoice(after()))).toBeGreaterThan(0);
  });

  it('does not depend on another seat’s private counter', () => {
    const counters = { plan: { name: 'plan', per: 'player', holds: 'truth', secret: true } };
    const plan = { counter: 'plan', of: RIVAL };
    const sets = (to: boolean) => answer([{ set: 'plan', of: RIVAL, to }]);
    const bets = (on: unknown) => answer([{ if: on, then: [{ give: 'prize' }] }]);
    const bet = action([
      { ask: 'Plan?', who: RIVAL, secretly: true, answers: { yes: sets(true), no: sets(false) } },
      { ask: 'Bet?', answers: { yes: bets(plan), no: bets({ not: plan }) } },
    ]);
    const after = (secret: string) =>
      table(setting({ counters, actions: { bet } })).play('bet', secret);
    expectBlind(after('yes'), after('no'));
  });

  it('does not depend on the order of a deck', () => {
    const piles = { deck: { name: 'deck', secret: true, returns: 'on-top' } };
    const stacks = (...cards: string[]) =>
      answer(cards.map((give) => ({ give, from: RIVAL, to: 'deck' })));
    const draws = (to: unknown) => answer([{ draw: 1, from: 'deck', to }]);
    const dare = action([
      {
        ask: 'On top?',
        who: RIVAL,
        secretly: true,
        answers: { prize: stacks('dud', 'prize'), dud: stacks('prize', 'dud') },
      },
      { ask: 'Who draws?', answers: { me: draws('$player'), them: draws(RIVAL) } },
    ]);
    const after = (top: string) =>
      table(setting({ piles, actions: { dare } }, { 2: { prize: 1, dud: 1 } })).play('dare', top);
    expect(['prize', 'dud'].map((top) => after(top).play('me').hands[0])).toEqual([
      { prize: 1 },
      { dud: 1 },
    ]);
    // One who knew would take the prize and pass the dud on.
    const [prize, dud] = ['prize', 'dud'].map(after);
    for (const seed of span(1, 13))
      expect(plannerChoice(prize, seed)).toBe(plannerChoice(dud, seed));
  });
});

describe('the random bot', () => {
  it('picks evenly among the legal moves', () => {
    const { game } = table({ hands: { 1: { wool: 4 } } });
    const bot = createBot('random', 1, 1);
    const counts = Array(game.moveCount).fill(0);
    for (let pick = 0; pick < 1000 * counts.length; pick++) counts[bot.choose(game)]++;
    expect(counts).toHaveLength(6);
    for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120);
  });
});
