import * as z from 'zod/mini';
import { checked } from '../../core/input-error.ts';
import { isAuthored } from '../../tournament/publishing.ts';
import type { Handover, TournamentResult } from '../../tournament/result.ts';
import { tellingBattles } from '../../tournament/telling-battles.ts';
import { jobsSchema, type LocalExecutorOptions } from '../executors/local.ts';
import type { AliasList } from '../files/alias-file.ts';
import { OutFolder } from '../files/out-folder.ts';
import { reportNames, writeReports } from '../reports/reports.ts';
import { feedbackRecordings } from './feedback-recordings.ts';
import { type Ended, keepAliases, keepTournament, keptAliases, keptTournament } from './kept-tournament.ts';
import { checkStoreIn, Store } from './store.ts';

/** How a tournament's reports are made. */
export interface ReportOptions extends LocalExecutorOptions {
  /**
   * A CSV file of names and aliases, for the leaderboard, the entrants' pages and the arena. They stay with the store
   * until others are given, or false.
   */
  readonly aliases?: string | false;
  /** Hears of what is accepted but may be a mistake, such as a name in `aliases` that did not enter. */
  readonly onNotice?: (notice: string) => void;
}

const aliasesRule = { error: "it must be a CSV file's path, or false" };
export const aliasesSchema = z.optional(
  z.union([z.string().check(z.minLength(1, aliasesRule)), z.literal(false)], aliasesRule),
);
const optionsSchema = z.strictObject(
  { aliases: aliasesSchema, jobs: jobsSchema, trusted: z.optional(z.boolean()), onNotice: z.optional(z.unknown()) },
  { error: 'the options are aliases, jobs, trusted and onNotice' },
);

/**
 * Writes the reports of the last tournament in `out` again, from its store alone, and gives its result.
 *
 * @example
 * await rebuildReports('results', { aliases: 'aliases.csv' });
 */
export async function rebuildReports(out: string, options: ReportOptions = {}): Promise<TournamentResult> {
  checked(optionsSchema, options);
  checkStoreIn(out);
  const folder = new OutFolder(out, 'tournament');
  const store = new Store(out, 'write');
  try {
    const held = await keptTournament(store, out);
    const { standings } = held.result;
    const list = await aliasListOf(options, standings);
    folder.reserve(reportNames(standings.map(({ name }) => name)), options.aliases ? [options.aliases] : []);
    await publish(held, list, folder, store, options);
    return held.result;
  } finally {
    store.close();
  }
}

/** Null to drop the store's aliases, and nothing to keep them. */
export async function aliasListOf(
  { aliases, onNotice }: ReportOptions,
  entrants: readonly (Handover & { readonly name: string })[],
): Promise<AliasList | null | undefined> {
  if (!aliases) return aliases === false ? null : undefined;
  return (await import('../files/alias-file.ts')).readAliases(aliases, entrants, onNotice);
}

/** Keeps a tournament in its store, and writes its reports. */
export async function publish(
  held: Ended,
  list: AliasList | null | undefined,
  out: OutFolder,
  store: Store,
  options: ReportOptions,
): Promise<void> {
  keepTournament(store, held);
  if (list !== undefined) keepAliases(store, list);
  const aliases = keptAliases(store, held.result);
  const nameless = [...(aliases ?? [])].flatMap(([name, alias]) => (/^Anonymous( \(\d+\))?$/.test(alias) ? name : []));
  if (nameless.length > 0)
    options.onNotice?.(`These have no alias, and are shown as Anonymous: ${nameless.join(', ')}.`);
  const telling = tellingBattles(held);
  // A bundled bot has no author to hand a recording to.
  const wanted = held.result.standings
    .filter(isAuthored)
    .flatMap(({ name }) => telling.get(name)?.map(({ battle }) => ({ battle: battle.id, name })) ?? []);
  const recordingOf = await feedbackRecordings(store, wanted, options);
  await writeReports(out, held, { aliases, fullNames: held.fullNames, telling, recordingOf });
}
