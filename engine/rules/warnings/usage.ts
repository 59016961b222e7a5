/** Where the rules in play mention each thing, and what the board has of it. */
import type { Board } from '../../../schema/format/board.ts';
import { SWITCHED_OFF } from '../../../schema/language/constructs.ts';
import { type Path, type Reference, referencesInRules, valueAt } from '../references.ts';
import { type LinkedModule, type Ruleset, membersOf } from '../ruleset.ts';

export interface Mention extends Reference {
  module: LinkedModule;
  /** The field that it stands in, such as `cost` or `give`. */
  field: string;
}

const known = new WeakMap<LinkedModule, Mention[]>();

function isSkipped({ sections }: LinkedModule, path: Path): boolean {
  return (
    valueAt(sections, [...path.slice(0, 2), 'enabled']) === false ||
    path.some(
      (key, depth) =>
        typeof key === 'number' &&
        valueAt(sections, [...path.slice(0, depth + 1), SWITCHED_OFF]) === true,
    )
  );
}

function mentionsIn(module: LinkedModule): Mention[] {
  const mentions =
    known.get(module) ??
    referencesInRules(module.sections)
      .filter(({ path }) => !isSkipped(module, path))
      .map((reference) => {
        const keys = reference.isKey ? reference.path.slice(0, -1) : reference.path;
        return {
          ...reference,
          module,
          field: String(keys.findLast((key) => typeof key === 'string')),
        };
      });
  known.set(module, mentions);
  return mentions;
}

export class Usage {
  readonly ruleset: Ruleset;
  readonly board: Board;
  readonly mentions: readonly Mention[];
  #terrains?: Set<string | undefined>;

  constructor(ruleset: Ruleset, board: Board) {
    this.ruleset = ruleset;
    this.board = board;
    this.mentions = ruleset.modules.flatMap(mentionsIn);
  }

  /** The fields in which a thing is named, by itself or through a group. */
  fieldsNaming({ id, groups = [] }: { id: string; groups?: string[] }): string[] {
    return this.mentions
      .filter(
        (mention) =>
          mention.field !== 'groups' && (mention.id === id || groups.includes(mention.id)),
      )
      .map(({ field }) => field);
  }

  isNamedIn(field: string, id: string): boolean {
    return this.mentions.some((mention) => mention.field === field && mention.id === id);
  }

  /** Whether a hex can ever be of this terrain, or of one of this group. */
  hasTerrain(id: string): boolean {
    const pools = Object.values(this.board.pools ?? {}).flatMap((pool) => [
      pool,
      ...Object.values(pool.byPlayers ?? {}),
    ]);
    const terrains = (this.#terrains ??= new Set([
      ...this.board.hexes.map(({ terrain }) => terrain),
      ...pools.flatMap((pool) => Object.keys(pool.terrains ?? {})),
    ]));
    return membersOf(this.ruleset, id).some(
      (terrain) => terrains.has(terrain) || this.isNamedIn('into', terrain),
    );
  }

  hasTag(id: string): boolean {
    const { regions = {}, hexes } = this.board;
    return (
      Object.values(regions).some(({ tag, places }) => tag === id && places.length > 0) ||
      hexes.some(({ tags }) => tags?.includes(id))
    );
  }
}

/** Something doubtful, at a path in a module. */
export interface Doubt {
  module: LinkedModule;
  path: Path;
  code: string;
  message: string;
}
