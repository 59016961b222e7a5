/** The English that the engine's messages share with the prose and the windows. */

export const capitalised = (text: string): string =>
  text.replace(/^“?./u, (start) => start.toUpperCase());

/** Such as “3, 4 or 5”. */
export function listOf(parts: readonly (string | number)[], conjunction = 'and'): string {
  if (parts.length < 2) return parts.join('');
  return `${parts.slice(0, -1).join(', ')} ${conjunction} ${parts.at(-1)}`;
}
