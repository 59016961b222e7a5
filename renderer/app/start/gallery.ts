import type { Scenario } from '../../../schema/format/scenario.ts';

/** The scenarios that have every word of the query, those with the fewest rules to learn first. */
export function searchGallery(scenarios: readonly Scenario[], query: string): Scenario[] {
  const words = query.toLowerCase().split(/\s+/);
  const matches = ({ title, summary, modules }: Scenario): boolean => {
    const text = [title, summary, ...modules.map(({ id }) => id)].join(' ').toLowerCase();
    return words.every((word) => text.includes(word));
  };
  return scenarios.filter(matches).sort((a, b) => a.modules.length - b.modules.length);
}
