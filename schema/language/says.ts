/** Reads a construct's `says` template, for prose and for the builder's sentences. */

export type SaysPart = { words: string } | { field: string };

/** A stretch of a template. One that is `optional` is left out when its field is. */
export interface SaysRun {
  parts: SaysPart[];
  optional?: string;
}

function partsOf(text: string): SaysPart[] {
  return text
    .split(/(\{\w+\})/)
    .filter(Boolean)
    .map((piece) => (piece.startsWith('{') ? { field: piece.slice(1, -1) } : { words: piece }));
}

export function parseSays(says: string): SaysRun[] {
  return says
    .split(/(\[[^\]]*\])/)
    .filter(Boolean)
    .map((run) =>
      run.startsWith('[')
        ? { parts: partsOf(run.slice(1, -1)), optional: /\{(\w+)\}/.exec(run)?.[1] }
        : { parts: partsOf(run) },
    );
}
