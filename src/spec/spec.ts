import * as z from 'zod/mini';
import { InputError } from '../core/input-error.ts';
import type { Personality } from '../core/personality.ts';
import { type BattleSettings, checkedSettings, type SettingsInput } from './settings.ts';

/** The version of the rules. It rises with every change to the engine or the bot API that can alter an outcome. */
export const BEHAVIOR_VERSION = 1;
/** Rises with every change to how bots from files are compiled, metered or isolated that can alter an outcome. */
export const HOSTING_VERSION = 3;

/** A bundled bot or team by its name, or a compiled file by the hash of its code. */
export type CodeSpec = ({ readonly bundled: string } | { readonly hash: string }) & FullyNamed;

interface FullyNamed {
  /** Such as `my.Bot 1.2*`, if it was entered so. Bots then know it by this name, and our results by its short one. */
  readonly fullName?: string;
}

/** The files of a data folder as JSON: each one's name and its bytes in base 64, sorted by name. */
export type DataFiles = readonly (readonly [name: string, base64: string])[];

/** A bot's files, compiled. It is plain JSON, so it can travel to wherever battles are played. */
export interface BotBundle {
  /** Of everything else here: two bundles with one hash play and report alike. */
  readonly hash: string;
  /** Which runtime plays it; `script` by default. */
  readonly runtime?: string;
  /** The name of its main file. */
  readonly file: string;
  readonly code: string;
  /** Source maps that lead back from `code` to the author's files, to be applied in order. */
  readonly maps: readonly string[];
  /** The data folders that ship with it, by name. `withShippedData` adds them. */
  readonly data?: Readonly<Record<string, DataFiles>>;
}

/** A member of an affective team that is given as data. */
export interface PersonalitySpec {
  readonly name?: string;
  readonly personality?: Partial<Personality>;
}

/** A new value for a trait or a setting of a contestant's members. */
export interface Variation {
  /** One member's name, or its place from 0. All members by default. */
  readonly member?: string;
  /** A trait, a declared parameter, a setting, or a key in a setting, as in `appraisalWeights.missed`. */
  readonly name: string;
  readonly value: number | boolean | string;
}

/** The fields of a `Variation`, for those who check one. */
export const variationShape = {
  member: z.optional(z.string()),
  name: z.string(),
  value: z.union([z.number(), z.boolean(), z.string().check(z.maxLength(1000))], {
    error: 'it must be a number, true, false or a short text',
  }),
};

/**
 * `name` replaces the contestant's own. `members` makes a team of single bots, as a `.team` file does, and
 * `personalities` an affective team, as `defineAffectiveTeam` does.
 */
export type ContestantSpec = FullyNamed & { readonly variations?: readonly Variation[] } & (
    | (CodeSpec & { readonly name?: string })
    | { readonly name: string; readonly members: readonly CodeSpec[] }
    | { readonly name: string; readonly personalities: readonly PersonalitySpec[] }
  );

/** Plain JSON that fixes a battle's result in one build of affect-arena: the job that is sent to be played. */
export interface BattleSpec {
  readonly behaviorVersion: number;
  readonly contestants: readonly ContestantSpec[];
  readonly settings: BattleSettings;
  /** In a recording: the hash of the kept data that its bots started from, in place of what ships with them. */
  readonly keptData?: string;
}

/** The spec of a battle under today's rules. Throws an `InputError` if nobody fights or a setting is out of range. */
export function battleSpec(contestants: readonly ContestantSpec[], settings: SettingsInput): BattleSpec {
  checkSomeoneFights(contestants);
  return { behaviorVersion: BEHAVIOR_VERSION, contestants, settings: checkedSettings(settings) };
}

export function checkSomeoneFights(contestants: unknown): void {
  if (Array.isArray(contestants) && contestants.length > 0) return;
  throw new InputError('A battle needs contestants, but none were given. Name some, such as Walls and SpinBot.');
}

/** The bundled names and the files that make up a contestant. */
export function codesIn(contestant: ContestantSpec): readonly CodeSpec[] {
  if ('personalities' in contestant) return [];
  return 'members' in contestant ? contestant.members : [contestant];
}

/** The hashes of the files that these contestants need, each once, in order. */
export function hashesIn(contestants: readonly ContestantSpec[]): string[] {
  return [...new Set(contestants.flatMap(codesIn).flatMap((code) => ('hash' in code ? [code.hash] : [])))];
}
