import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as z from 'zod/mini';
import { checked, InputError } from '../../core/input-error.ts';
import { drawSeed } from '../../core/seed.ts';
import {
  type BattleSettings,
  checkedSettings,
  type RuleSet,
  type SettingsInput,
  wholeNumber,
} from '../../spec/settings.ts';
import { DIVISIONS } from '../../tournament/divisions.ts';
import { type Field, nothingToPlay } from '../../tournament/forfeits.ts';
import type { Play } from '../../tournament/played.ts';
import type { Division, Venue } from '../../tournament/result.ts';
import type { Terms } from '../../tournament/tournament.ts';
import type { ResolveOptions } from '../entrants/entrants.ts';
import type { FoundField } from '../entrants/field.ts';
import type { Executor } from '../executors/executor.ts';
import { LocalExecutor, type LocalExecutorOptions } from '../executors/local.ts';
import { resolveMap } from '../files/map-file.ts';
import { BattleRunner, type TournamentProgress } from './battle-runner.ts';
import type { Store } from './store.ts';

/** What tournaments and comparisons have in common. */
export interface ContestOptions extends ResolveOptions, LocalExecutorOptions {
  /** By default the duel; or a division of teams if half or more of the entrants are teams, or any in a comparison or sweep. */
  readonly division?: Division;
  /** `classic` by default, unless there is a map. */
  readonly rules?: RuleSet;
  /** A bundled map's name, a map's file, or a map as data. It replaces the division's field. */
  readonly map?: SettingsInput['map'];
  /** In each battle. The division's by default. */
  readonly rounds?: number;
  /** Without one, it is the store's, or else it is drawn and given in the result. */
  readonly seed?: string | number;
  /** A folder for the store, from which a later run resumes. Without it nothing is kept. */
  readonly out?: string;
  /** The URL of a Redis server whose workers play the battles. */
  readonly redis?: string;
  /** Called as battles end. */
  readonly onProgress?: (progress: TournamentProgress) => void;
}

/** A contest whose own options have been checked. */
export interface Contest<Outcome> {
  readonly found: FoundField;
  /** Per pairing. */
  readonly battles: number;
  /** How many pairings there are. */
  readonly pairings: number;
  /** Hears of the entrants' files, and may refuse, before anything is written or played. */
  readonly onInputs?: (files: readonly string[]) => void;
  /** `dismissWorkers` frees their memory early, for whatever follows the last battle. */
  hold(field: Field, terms: Terms, play: Play, dismissWorkers: () => Promise<void>): Promise<Outcome>;
}

const MAX_MEETINGS = 500_000;

const textRule = (what: string) => ({ error: `it must be ${what}` });
const text = (what: string) => z.string(textRule(what)).check(z.minLength(1, textRule(what)));
const callback = z.optional(z.custom((value) => typeof value === 'function', textRule('a function')));
const fileUrl = z.pipe(
  z.custom<URL>((value) => value instanceof URL && value.protocol === 'file:'),
  z.transform((url) => fileURLToPath(url)),
);
export const entrantSchema = z.union(
  [text('a name or a path'), fileUrl],
  textRule('a bundled name, a path or a file: URL'),
);
export const entrantsSchema = z.array(entrantSchema, textRule('a list of names, files and folders'));
export const battlesSchema = wholeNumber('it', 1, MAX_MEETINGS);

const commonShape = {
  division: z.optional(z.enum(Object.keys(DIVISIONS), textRule('duel, melee, team or twin'))),
  out: z.optional(text("a folder's path")),
  bots: z.optional(text("a folder's path")),
  redis: z.optional(text('a URL such as redis://localhost:6379')),
  trusted: z.optional(z.boolean(textRule('true or false'))),
  // These are checked by what takes them.
  rules: z.optional(z.unknown()),
  map: z.optional(z.unknown()),
  rounds: z.optional(z.unknown()),
  seed: z.optional(z.unknown()),
  jobs: z.optional(z.unknown()),
  onProgress: callback,
  onNotice: callback,
};

/** Checks the common options along with a contest's own, and gives the latter. */
export function checkedOptions<Shape extends z.core.$ZodShape>(
  shape: Shape,
  options: ContestOptions,
): z.infer<z.ZodMiniObject<Shape>> {
  const all = { ...shape, ...commonShape };
  const own = checked(z.strictObject(all, { error: `the options are ${Object.keys(all).join(', ')}` }), options);
  checkedSettings({ rounds: options.rounds, seed: options.seed, rules: options.rules, map: resolveMap(options.map) });
  if (options.redis !== undefined && options.jobs !== undefined) {
    throw new InputError(
      '--jobs counts local processes, but with --redis the workers play. Give --jobs to each worker.',
    );
  }
  return own as z.infer<z.ZodMiniObject<Shape>>;
}

/** Opens the executor and the store, holds the contest and closes everything again. */
export async function runContest<Outcome>(
  options: ContestOptions,
  { found, battles, pairings, onInputs, hold }: Contest<Outcome>,
): Promise<Outcome> {
  const { out, trusted = false, onProgress, onNotice } = options;
  if (pairings * battles > MAX_MEETINGS) {
    throw new InputError(
      `${pairings} pairings of ${battles} battles are more than the ${MAX_MEETINGS} that one run holds. Lower --battles, or enter fewer.`,
    );
  }
  const { division, contestants: competitors, refusals, files } = found;
  // Bundled bots need no isolation, and play faster without it.
  const allBundled = competitors.every(({ bundles }) => bundles.length === 0);
  const executor = await executorFor({ ...options, trusted: trusted || allBundled });
  let dismissal: Promise<void> | undefined;
  const dismissWorkers = (): Promise<void> => {
    dismissal ??= executor.close();
    return dismissal;
  };
  let store: Store | undefined;
  try {
    onInputs?.(files);
    if (out !== undefined) store = new (await import('./store.ts')).Store(out, 'write');
    if (competitors.length === 0) throw nothingToPlay('No entrant can play.', refusals);
    const { width, height, rounds: usualRounds } = DIVISIONS[division];
    const { rounds = usualRounds, seed: givenSeed = store?.seed ?? drawSeed() } = options;
    const map = resolveMap(options.map);
    const settings = checkedSettings({
      ...(map ? { map } : { width, height }),
      rules: options.rules,
      rounds,
      seed: givenSeed,
    });
    const { seed } = settings;
    store?.keepSeed(seed);
    const runner = new BattleRunner({ competitors, settings, executor, store, onProgress });
    const field = { names: competitors.map(({ name }) => name), refusals };
    const venue = venueOf(settings, options.map);
    const outcome = await hold(
      field,
      { seed, division, venue, rounds, battles },
      (fixtures) => runner.play(fixtures),
      dismissWorkers,
    );
    const { played, stored } = runner.counts;
    if (stored > 0) onNotice?.(`Battles taken from the store in ${out}: ${stored}. Battles played: ${played}.`);
    if (runner.repeatsNotice !== undefined) onNotice?.(runner.repeatsNotice);
    return outcome;
  } finally {
    await dismissWorkers().finally(() => store?.close());
  }
}

/** A map's file goes by its own name alone, so that the result is the same wherever that lies. */
function venueOf({ rules, width, height }: BattleSettings, map: ContestOptions['map']): Venue {
  return { rules, map: typeof map === 'string' ? basename(map) : map ? 'custom' : null, field: { width, height } };
}

export async function executorFor({ redis, jobs, trusted, onNotice }: ContestOptions): Promise<Executor> {
  if (redis === undefined) return new LocalExecutor({ jobs, trusted });
  return (await import('../executors/redis/executor.ts')).connectRedisExecutor(redis, { onNotice });
}
