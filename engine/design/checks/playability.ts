/** Whether players can open, get about and win. */
import { hexId, inReadingOrder } from '../../hex/coordinates.ts';
import { type Fix, fixBy, set } from '../fix.ts';
import { type Means, meansByCorner, meansByHex } from '../survey/routes.ts';
import { type StartArea, openingCount, roomOn, startAreas } from '../survey/starts.ts';
import { type Survey, describeTile, tilePointer } from '../survey/survey.ts';
import { lowest, upTo } from '../tally.ts';
import { counted, countedHexes, listed, spot } from '../words.ts';
import type { Finding, Findings } from './design-problem.ts';
import { checkPoints } from './points.ts';
import { checkResources } from './resources.ts';
import { spareModules, switchOn } from './rules.ts';

export function* checkPlayability(survey: Survey): Findings {
  const { counts, grid, tiles } = survey;
  const cramped = counts.flatMap((players) =>
    startAreas(survey, players).flatMap((area) => crampedStart(survey, area, players) ?? []),
  );
  yield* cramped;
  if (cramped.some(({ severity }) => severity === 'error')) return;

  const byCorner = meansByCorner(survey, counts[counts.length - 1]);
  const byHex = meansByHex(survey, byCorner);
  yield* checkReach(survey, byHex);
  yield* checkResources(
    survey,
    tiles.filter((_, hex) => byHex[hex] !== 'none'),
  );
  const sites = upTo(grid.corners.length).filter(
    (at) => byCorner[at] !== 'none' && grid.corners[at].hexes.some((hex) => tiles[hex].mayBeLand),
  );
  yield* checkPoints(survey, roomOn(grid, sites));
}

function crampedStart(survey: Survey, area: StartArea, players: number): Finding | undefined {
  const { scenario, grid, ruleset } = survey;
  const { seats, sites } = area;
  const needed = seats.length * openingCount(ruleset);
  // Each building takes its own site and at most three more, so this many can never run out.
  if (sites.length > 4 * (needed - 1)) return undefined;
  const room = roomOn(grid, sites);
  const everyone = seats.length === players;
  const who = everyone
    ? counted(players, 'player')
    : `${seats.length > 1 ? 'seats' : 'seat'} ${listed(seats, 'and')}`;
  const need = `${who} ${seats.length > 1 ? 'need' : 'needs'} ${counted(needed, 'opening site')}`;
  return {
    severity: room < needed ? 'error' : 'warning',
    code: 'too-few-starts',
    subject: everyone ? '' : `seat ${seats[0]}`,
    namesPlayers: everyone,
    message:
      room < needed
        ? `There is room for ${counted(room, 'opening building')}, but ${need}.`
        : `The start is cramped: ${need} out of ${counted(sites.length, 'corner')}, so early choices could leave somebody none.`,
    pointer: '/board',
    places: sites.map((site) => grid.cornerId(site)),
    fix: () =>
      everyone && players > scenario.players.min
        ? fixBy(`Allow at most ${counted(players - 1, 'player')}`, set('/players/max', players - 1))
        : undefined,
  };
}

function* checkReach(survey: Survey, means: Means[]): Findings {
  const { grid, tiles } = survey;
  for (const patch of grid.patches((hex) => tiles[hex].mayBeLand && means[hex] === 'none')) {
    const lost = patch.map((hex) => tiles[hex]).sort((a, b) => inReadingOrder(a.hex, b.hex));
    const [first] = lost;
    const what =
      lost.length === 1
        ? describeTile(first)
        : `the ${countedHexes(lost.length)} of land around ${spot(first.hex)}`;
    yield {
      severity: 'warning',
      code: 'unreachable-land',
      message: `No player can reach ${what}.`,
      pointer: tilePointer(first),
      places: lost.map(({ hex }) => hexId(hex)),
      fix: () => addSeaRoutes(survey, patch),
    };
  }
}

/** Where water joins the lost land to the rest, a module with a way over water will do. */
function addSeaRoutes(
  { scenario, ruleset, grid, tiles }: Survey,
  patch: number[],
): Fix | undefined {
  const sails = ({ on, ground }: { on: string; ground?: string }): boolean =>
    on === 'edge' && ground === 'water';
  if ([...ruleset.pieces.values()].some(sails)) return undefined;
  const joined = new Set(grid.patches(() => true).find((hexes) => hexes.includes(patch[0])));
  for (const hex of patch) joined.delete(hex);
  if (![...joined].some((hex) => tiles[hex].mayBeLand)) return undefined;
  const fleets = spareModules(scenario).filter(({ pieces = {} }) =>
    Object.values(pieces).some(sails),
  );
  const plainest = lowest(fleets, (module) => JSON.stringify(module.procedures ?? {}).length);
  return plainest && switchOn(scenario, plainest);
}
