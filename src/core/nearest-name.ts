import { closest, distance } from 'fastest-levenshtein';

/** The known name that `typed` is probably a slip for, if any is near enough. */
export function nearestName(typed: string, known: readonly string[]): string | undefined {
  const wanted = typed.slice(0, 100).toLowerCase();
  const candidates = known.map((name) => name.toLowerCase());
  if (wanted === '' || candidates.length === 0) return undefined;
  const nearest = closest(wanted, candidates);
  const isNear = distance(wanted, nearest) <= Math.max(2, nearest.length / 3);
  return known[isNear ? candidates.indexOf(nearest) : candidates.findIndex((name) => name.startsWith(wanted))];
}
