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

export function positionFinder(text: string): (offset: number) => TextPosition {
  const starts = [0];
  for (const end of text.matchAll(/\r\n?|\n/g)) starts.push(end.index + end[0].length);
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - starts[low] + 1 };
  };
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
  const [rangeOf, positionOf] = [rangeFinder(text), positionFinder(text)];
  return problems.map((problem) => ({
    ...problem,
    ...positionOf(rangeOf(problem.pointer, problem.code).offset),
  }));
}
