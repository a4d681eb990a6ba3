import { fileURLToPath } from 'node:url';
import * as z from 'zod/mini';
import { checked, InputError } from '../../core/input-error.ts';
import { wholeBetween } from '../../core/schemas.ts';
import { checkedSettings, type RuleSet, type SettingsInput } from '../../spec/settings.ts';
import { DIVISIONS } from '../../tournament/divisions.ts';
import type { Division, OtherSettings } from '../../tournament/result.ts';
import type { ResolveOptions } from '../entrants/entrants.ts';
import type { LocalExecutorOptions } from '../executors/local.ts';
import { resolveMap } from '../files/map-file.ts';
import type { RunProgress } from './battle-runner.ts';

/** What tournaments, comparisons and sweeps have in common. */
export interface RunOptions extends ResolveOptions, LocalExecutorOptions, OtherSettings {
  /** By default the duel; or a division of teams if half or more of the entrants are teams, or any in a comparison or sweep. */
  readonly division?: Division;
  /** `classic` by default, unless there is a map. */
  readonly rules?: RuleSet;
  /** A bundled map's name, a map's file, or a map as data. It replaces the division's field. */
  readonly map?: SettingsInput['map'];
  /** The field's size in pixels. The division's by default. */
  readonly width?: number;
  readonly height?: number;
  /** In each battle. The division's by default. */
  readonly rounds?: number;
  /** Without one, it is the store's, or else it is drawn and given in the result. */
  readonly seed?: string | number;
  /** A folder for the run's files and its store, from which a later run resumes. Without it nothing is kept. */
  readonly out?: string;
  /** The URL of a Redis server whose workers play the battles. */
  readonly redis?: string;
  /** Called as battles end. */
  readonly onProgress?: (progress: RunProgress) => void;
}

export const MAX_MEETINGS = 500_000;

const rule = (what: string) => ({ error: `it must be ${what}` });
const text = (what: string) => z.string(rule(what)).check(z.minLength(1, rule(what)));
const callback = z.optional(z.custom((value) => typeof value === 'function', rule('a function')));
const fileUrl = z.pipe(
  z.custom<URL>((value) => value instanceof URL && value.protocol === 'file:'),
  z.transform((url) => fileURLToPath(url)),
);
export const entrantSchema = z.union(
  [text('a name or a path'), fileUrl],
  rule('a bundled name, a path or a file: URL'),
);
export const entrantsSchema = z.array(entrantSchema, rule('a list of names, files and folders'));
export const battlesSchema = (usual: number) => z._default(wholeBetween(1, MAX_MEETINGS), usual);

const OTHER_SETTINGS = [
  'gunCoolingRate',
  'inactivityTime',
  'hideEnemyNames',
  'startPositions',
  'sentryBorderSize',
] as const;
const checkedElsewhere = z.optional(z.unknown());
const commonShape = {
  division: z.optional(z.enum(Object.keys(DIVISIONS), rule('duel, melee, team or twin'))),
  out: z.optional(text("a folder's path")),
  bots: z.optional(text("a folder's path")),
  redis: z.optional(text('a URL such as redis://localhost:6379')),
  trusted: z.optional(z.boolean(rule('true or false'))),
  ...Object.fromEntries(
    ['rules', 'map', 'width', 'height', 'rounds', 'seed', 'jobs', ...OTHER_SETTINGS].map((name) => [
      name,
      checkedElsewhere,
    ]),
  ),
  onProgress: callback,
  onNotice: callback,
};

/** Those that are given. */
export function otherSettingsIn(options: RunOptions): OtherSettings {
  return Object.fromEntries(
    OTHER_SETTINGS.flatMap((name) => (options[name] === undefined ? [] : [[name, options[name]]])),
  );
}

/** Checks the common options along with a run's own, and gives the latter. */
export function checkedOptions<Shape extends z.core.$ZodShape>(shape: Shape, options: RunOptions) {
  const all = { ...shape, ...commonShape };
  const own = checked(z.strictObject(all, { error: `the options are ${Object.keys(all).join(', ')}` }), options);
  const { rounds, seed, rules, width, height } = options;
  checkedSettings({ rounds, seed, rules, width, height, map: resolveMap(options.map), ...otherSettingsIn(options) });
  if (options.redis === undefined || options.jobs === undefined) return own as z.infer<z.ZodMiniObject<Shape>>;
  throw new InputError('--jobs counts local processes, but with --redis the workers play. Give --jobs to each worker.');
}
