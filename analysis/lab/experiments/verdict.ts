/** The experiments on one mechanic, most telling first, and the verdict that they carry. */
import { counted, words } from '../../../common/english.ts';
import type { Mechanic } from '../mechanics/mechanics.ts';
import { idsOf } from '../mechanics/simple-habits.ts';
import { plannersFor } from '../subject.ts';
import type { Bench } from './bench.ts';
import { Effects } from './effects.ts';
import { type Candidate, MOST_CONFIRMED, candidateFor, findExploits } from './exploits.ts';
import { ForcedPlay, isUnused, missedFor, shareUsing } from './neglect.ts';
import {
  type HabitSearch,
  type MechanicReport,
  type MechanicVerdict,
  type Neglect,
  ODDS,
} from './report.ts';
import { ChosenWorth, ImposedWorth, type Worth, worthOf } from './worth.ts';

/** Of the actions that go unused in a mechanic that is used, so many are put to the test. */
const MOST_FORCED = 2;

/** The most series that a verdict can rest on: two of pairs, three of restricted play, and two for each that is forced or confirmed. */
export const SERIES_FOR_A_MECHANIC = 5 + 2 * (1 + MOST_FORCED + MOST_CONFIRMED);

/** As shares of a full series. */
const PAIRS = { least: 1 / 4, most: 1 / 2 };

type Judgement = [verdict: MechanicVerdict, text: string, summary?: string];

export class MechanicTrial {
  worth: Worth | undefined;
  readonly #mechanic: Mechanic;
  readonly #bench: Bench;
  #effects: Effects | undefined;
  #forced: ForcedPlay[] = [];
  /** Of the mechanic as a whole, and of single actions. */
  #neglect: Neglect | undefined;
  #neglects: Neglect[] = [];
  #search: HabitSearch;
  #isOutOfReach = false;

  constructor(mechanic: Mechanic, bench: Bench) {
    this.#mechanic = mechanic;
    this.#bench = bench;
    this.#search = { exploits: [], habits: 0, untried: mechanic.habits.length };
  }

  /** With `isBrief`, it leaves out the games that only add figures. */
  async run({ isBrief = false } = {}): Promise<MechanicReport> {
    const [bench, { off }] = [this.#bench, this.#mechanic];
    if (bench.isSpent) return this.#report(['unknown', 'There were too few games to test it.']);
    if (off) {
      const { simulator, subject } = bench.setting;
      const bots = plannersFor(subject.players);
      const effects = new Effects(bench, off, await simulator.first.ask('subject', off, bots));
      await effects.growWhile(() => false, 0);
      this.#effects = effects;
    }
    const mostFinish = bench.ordinary.decided.value >= 0.5;
    if (!mostFinish && this.#effects?.isNeeded !== false)
      return this.#report([
        'unknown',
        'Too few games finish, with it or without, for it to be tested.',
      ]);
    const inert = await this.#whyInert();
    if (inert) return { ...this.#report(['inert', inert]), untried: 0 };
    await this.#restrict();
    await this.#findExploits();
    if (!isBrief) await this.#addFigures();
    return this.#report(this.#judge());
  }

  #report([verdict, text, summary]: Judgement): MechanicReport {
    const { id, name, isOwn, rules } = this.#mechanic;
    return {
      id,
      name,
      isOwn,
      rules,
      verdict,
      text,
      summary: summary || text,
      mayDominate: verdict === 'strong' && this.#mayDominate,
      matches: [this.worth ?? [], this.#forced].flat().flatMap(({ reports }) => reports),
      ...this.#search,
      neglects: this.#neglects,
      effects: this.#effects?.changes ?? [],
      pairs: this.#effects?.pairs ?? 0,
    };
  }

  async #whyInert(): Promise<string | undefined> {
    const { actions, isDeadEnd, hasPrice, counted: rules } = this.#mechanic;
    const effects = this.#effects;
    if (actions.length === 0 && effects && (await effects.showNil())) {
      const cameUp = rules.length === 0 || shareUsing(this.#bench.ordinary, rules).value > 0;
      const same = `all ${counted(effects.pairs, 'game')} went exactly as they did with it`;
      return `${cameUp ? 'It changes nothing' : 'It never came up'}: with it off, ${same}.`;
    }
    if (isDeadEnd && !hasPrice)
      return 'It leads nowhere: it gives no points, and no other rule depends on it.';
    return undefined;
  }

  async #restrict(): Promise<void> {
    const [mechanic, bench] = [this.#mechanic, this.#bench];
    const { actions } = mechanic;
    const force = (some: typeof actions): ForcedPlay => {
      const play = new ForcedPlay(some, mechanic, bench);
      this.#forced.push(play);
      return play;
    };
    if (actions.length > 0 && (isUnused(actions, bench) || mechanic.isDeadEnd)) {
      const play = force(actions);
      this.#isOutOfReach = await play.areOutOfReach();
      this.#neglect = await play.explain(true);
      this.#neglects = this.#neglect ? [this.#neglect] : [];
      return;
    }
    const worth = (this.worth = worthOf(mechanic, bench));
    await worth?.measure();
    if (worth instanceof ChosenWorth && worth.seemsPoor) {
      this.#neglect = await this.#explainPoor(worth, force(actions));
      if (this.#neglect) this.#neglects.push(this.#neglect);
    }
    let played = 0;
    for (const action of actions.filter((each) => isUnused([each], bench))) {
      const neglect = await force([action]).explain(played < MOST_FORCED && !bench.isSpent);
      if (neglect) this.#neglects.push(neglect);
      if (neglect?.reason !== 'seldom-possible') played++;
    }
  }

  /** Why planners use a mechanic, and get little for it. */
  async #explainPoor(worth: ChosenWorth, play: ForcedPlay): Promise<Neglect | undefined> {
    const { blindSpot } = this.#mechanic;
    const actions = idsOf(this.#mechanic.actions);
    if (play.areSeldomPossible) return play.explain(false);
    if (blindSpot)
      return { actions, reason: 'overlooked', text: words(worth.text, missedFor(blindSpot)) };
    if (worth.isLure)
      return {
        actions,
        reason: 'trap',
        text: `Planners are drawn to it, and do worse for that. ${worth.text}`,
      };
    if (this.#bench.isSpent) return undefined;
    return (await play.findRuin()) ?? play.findWaste(worth.alone);
  }

  async #findExploits(): Promise<void> {
    const [{ id, actions, habits, isDeadEnd, off }, { worth }] = [this.#mechanic, this];
    this.#search.untried = 0;
    if (isDeadEnd || this.#isOutOfReach || this.#effects?.isNeeded) return;
    const outright = worth instanceof ChosenWorth ? worth.exploit : undefined;
    if (outright) {
      this.#search = { exploits: [outright], habits: 1, untried: 0 };
      return;
    }
    const candidates = habits.flatMap((habit): Candidate[] => {
      if (actions.length > 0 || !habit.isNarrow) return [candidateFor(habit)];
      const isWorthMuch = off && (worth?.odds.low ?? 0) >= ODDS.modest;
      return isWorthMuch ? [{ ...habit, bars: [ODDS.holding, ODDS.holding], control: off }] : [];
    });
    this.#search = await findExploits(id, candidates, this.#bench);
  }

  get #mayDominate(): boolean {
    return this.worth?.mayDominate === true && !this.#effects?.isNeeded;
  }

  /** With no match to measure it by, it may yet favour a seat. */
  get #changesLittle(): boolean {
    const effects = this.#effects;
    return (
      !effects ||
      (effects.areSmall &&
        (this.worth !== undefined || this.#neglect !== undefined || effects.spareSeats))
    );
  }

  async #addFigures(): Promise<void> {
    const effects = this.#effects;
    if (!effects) return;
    const isOpen = (): boolean => !this.#changesLittle && !effects.largest(!this.worth);
    await effects.growWhile(isOpen, this.worth ? PAIRS.most : 1);
    if (effects.isNeeded) return;
    const bench = this.#bench;
    const { limit } = bench;
    // Luck gets half of what is left.
    bench.limit = (bench.spent + limit) / 2;
    await effects.growWhile(() => true, PAIRS.least);
    bench.limit = limit;
    if (!bench.isSpent) await effects.measureLuck(PAIRS.least);
  }

  #judge(): Judgement {
    const [{ worth }, effects, neglect] = [this, this.#effects, this.#neglect];
    const { exploits } = this.#search;
    const worthText = worth?.text;
    const doubt = this.#mayDominate && 'It may be dominant: more games would tell.';
    const large = effects?.largest(!worth && !neglect);
    const dominant = exploits.find(({ dominates }) => dominates);
    if (dominant) return ['dominant', words(dominant.text, large), words(worthText, large)];
    const decides = worth instanceof ImposedWorth && !effects?.isNeeded && worth.dominance;
    if (decides) return ['dominant', words(decides, worthText, large)];
    if (neglect?.reason === 'trap' && exploits.length === 0 && (worth || !large))
      return ['trap', words(neglect.text, large)];
    const backfires = worth instanceof ChosenWorth && (worth.isLure || worth.seemsHarmful);
    if (exploits.length > 0 || worth?.isMarked || (large && !backfires)) {
      const isMinorToo = !large && exploits.length === 0 && worth?.isModest && effects?.areSmall;
      const size = worth && Math.max(worth.odds.value, 1 / worth.odds.value);
      if (!isMinorToo || (size ?? 0) ** 2 > ODDS.marked * ODDS.modest)
        return [
          'strong',
          words(exploits.at(0)?.text ?? worthText, large, doubt),
          words(worthText, large, doubt),
        ];
    }
    if (neglect?.reason === 'overlooked') return ['unknown', neglect.text];
    const isIdle = shareUsing(this.#bench.ordinary, this.#mechanic.counted).value === 0;
    if (neglect && this.#isOutOfReach && isIdle) return ['inert', neglect.text];
    if (backfires)
      return [
        'unknown',
        words(
          neglect?.text,
          worthText,
          'Planners misjudge it, so its worth to people is not known.',
        ),
      ];
    const figures = words(
      neglect?.text,
      worthText,
      effects && !effects.isNeeded && effects.lengthText,
    );
    if ((worth ? worth.isModest : effects) && this.#changesLittle) return ['minor', figures];
    if (!worth && !effects)
      return ['unknown', 'It can neither be switched off nor taken from one player.'];
    return [
      'unknown',
      words(figures, 'That is too rough to say how much it matters: try twice as many games.'),
    ];
  }
}
