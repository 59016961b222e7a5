/** Finds JSON pointers in a text. */
import { type Node, parseTree } from 'jsonc-parser';
import { type LocatedProblem, type Problem, pointerKeys } from '../problem.ts';

export interface TextPosition {
  line: number;
  column: number;
}

export interface TextRange {
  offset: number;
  length: number;
}

/** These are about a field's name; all others are about its value. */
const ABOUT_THE_NAME = ['unknown-field', 'unknown-construct', 'wrong-name'];

/** In one pass and with no table of lines, since a stranger's file can have millions. */
export function positionsAt(text: string, offsets: readonly number[]): TextPosition[] {
  const found = new Map<number, TextPosition>();
  let [line, lineStart, at] = [1, 0, 0];
  for (const offset of offsets.toSorted((a, b) => a - b)) {
    for (; at < offset; at++) {
      if (text[at] !== '\n' && (text[at] !== '\r' || text[at + 1] === '\n')) continue;
      line++;
      lineStart = at + 1;
    }
    found.set(offset, { line, column: offset - lineStart + 1 });
  }
  return offsets.map((offset) => found.get(offset) as TextPosition);
}

/** A pointer that leads to nothing gives the nearest value that would hold it. */
export function rangeFinder(text: string): (pointer: string, code?: string) => TextRange {
  const root = parseTree(text, [], { allowTrailingComma: true });
  return (pointer, code = '') => {
    let node = root;
    for (const key of pointerKeys(pointer)) {
      const child = node && childOf(node, key);
      if (!child) break;
      node = child;
    }
    if (node?.parent?.type === 'property' && ABOUT_THE_NAME.includes(code)) {
      node = node.parent.children?.[0];
    }
    return { offset: node?.offset ?? 0, length: node?.length ?? 0 };
  };
}

function childOf({ type, children = [] }: Node, key: string): Node | undefined {
  if (type === 'array') return children[Number(key)];
  return children.find((property) => property.children?.[0].value === key)?.children?.[1];
}

/** Gives each problem its line and column in `text`, which has been read without errors. */
export function locate<Found extends Problem>(
  text: string,
  problems: readonly Found[],
): (Found & LocatedProblem)[] {
  if (problems.length === 0) return [];
  const rangeOf = rangeFinder(text);
  const offsets = problems.map(({ pointer, code }) => rangeOf(pointer, code).offset);
  return positionsAt(text, offsets).map((position, index) => ({ ...problems[index], ...position }));
}
