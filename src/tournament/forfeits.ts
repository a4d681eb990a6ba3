import { InputError } from '../core/input-error.ts';
import { condensed, type Play, type Played } from './played.ts';
import type { Handover, TournamentFault } from './result.ts';

/** Who is entered. */
export interface Field {
  /** Those who can play. */
  readonly names: readonly string[];
  /** The files that they play from. */
  readonly contestants?: readonly { readonly name: string; readonly file: string | null }[];
  readonly submissions?: readonly (Handover & { readonly name: string })[];
  /** Why each of the others cannot. */
  readonly refusals: readonly TournamentFault[];
}

/** What a run came to, once all who had to be killed were out of it. */
export interface Settled<Outcome> {
  readonly outcome: Outcome;
  /** All that count. */
  readonly played: readonly Played[];
  /** By name. */
  readonly forfeited: readonly string[];
  /** By entrant. */
  readonly faults: TournamentFault[];
}

/** The refusal of a run in which no battle can count. It gives the cause of each forfeit among `faults`. */
export function nothingToPlay(summary: string, faults: readonly TournamentFault[]): InputError {
  const causes = faults.filter(({ forfeits }) => forfeits).map(({ bot, message }) => `${bot}: ${message}`);
  return new InputError([summary, ...causes].join('\n'));
}

/** The refusal of a run that needs this entrant. */
export function cannotPlay({ bot, message }: TournamentFault): InputError {
  return new InputError(`${bot} cannot play. ${message}`);
}

/** Stops a schedule, wherever it has got to. */
const KILL = new Error('A bot had to be killed.');

/**
 * Plays a schedule. At the first battle in which a bot had to be killed, that entrant forfeits and the
 * schedule starts over as if it had never entered. "First" goes by the schedule, so workers and load have no say.
 * `play` remembers battles, which makes starting over cheap.
 */
export async function settle<Outcome>(
  field: Field,
  play: Play,
  schedule: (names: readonly string[], play: Play) => Promise<Outcome>,
): Promise<Settled<Outcome>> {
  const forfeits = [...field.refusals];
  while (true) {
    const forfeited = [...new Set(forfeits.map(({ bot }) => bot))].sort();
    const batches: Played[][] = [];
    try {
      const names = field.names.filter((name) => !forfeited.includes(name)).sort();
      const outcome = await schedule(names, async (fixtures) => {
        const batch = await play(fixtures);
        const kills = batch.at(-1)?.faults.filter((fault) => fault.forfeits) ?? [];
        // Without a fixed opponent or a sentry it would be another contest.
        const outsider = kills.find(({ bot }) => !field.names.includes(bot));
        if (outsider !== undefined) throw cannotPlay(outsider);
        forfeits.push(...kills);
        if (kills.length > 0) throw KILL;
        batches.push([...batch]);
        return batch;
      });
      const played = batches.flat();
      const faults = condensed([...forfeits, ...played.flatMap((battle) => battle.faults)]);
      faults.sort((a, b) => Number(a.bot > b.bot) - Number(a.bot < b.bot));
      return { outcome, played, forfeited, faults };
    } catch (error) {
      if (error !== KILL) throw error;
    }
  }
}
