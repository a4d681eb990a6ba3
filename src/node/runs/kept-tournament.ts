import { InputError } from '../../core/input-error.ts';
import { type Held, playedOf } from '../../tournament/played.ts';
import { type Aliases, aliasesFor, type FullNames } from '../../tournament/publishing.ts';
import type { TournamentResult } from '../../tournament/result.ts';
import type { AliasList } from '../files/alias-file.ts';
import type { Store } from './store.ts';

/** All that a tournament's reports are made from. */
export type Ended = Held<TournamentResult> & { readonly fullNames?: FullNames };

/** A store's last tournament, without the battles themselves. */
interface Kept extends Omit<Ended, 'played'> {
  readonly battles: readonly string[];
}

export function keepTournament(store: Store, { result, fullNames, played }: Ended): void {
  store.keep('tournament', { result, fullNames, battles: played.map(({ id }) => id) } satisfies Kept);
}

/** The last tournament that ended in the store under `out`. */
export async function keptTournament(store: Store, out: string): Promise<Ended> {
  const kept = store.kept<Kept>('tournament');
  if (kept !== undefined) {
    const played = kept.battles.map((id) => {
      const { spec, result } = store.outcome(id);
      const seats = spec.contestants.slice(0, spec.contestants.length - kept.result.sentries.length);
      const fixture = { seed: spec.settings.seed, entrants: seats.map(({ name }) => name as string) };
      return playedOf(fixture, id, { ...result, faults: [] }, []);
    });
    return { result: kept.result, fullNames: kept.fullNames, played };
  }
  const released = await (await import('./released-tournament.ts')).releasedTournament(store, out);
  if (released !== undefined) return released;
  throw new InputError(
    `${out} holds no tournament that has ended. Run \`affect-arena tournament\` with this --out: it plays only the battles that are missing.`,
  );
}

/** They stay with the store, so that a later command which forgets them does not publish the names. Null drops them. */
export function keepAliases(store: Store, list: AliasList | null): void {
  store.keep('aliases', list);
}

export function keptAliases(store: Store, result: TournamentResult): Aliases | undefined {
  const list = store.kept<AliasList | null>('aliases');
  return list ? aliasesFor(result, new Map(list)) : undefined;
}
