import type { Pairing, TournamentResult } from './result.ts';

/** An entrant's pairings from its own side, in the order of the standings. */
export function pairingsOf({ pairings }: TournamentResult, name: string): (Pairing & { readonly opponent: string })[] {
  return pairings
    .filter(({ a, b }) => a === name || b === name)
    .map((one) => (one.a === name ? { ...one, opponent: one.b } : { ...one, opponent: one.a, share: 100 - one.share }));
}
