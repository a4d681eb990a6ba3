import * as z from 'zod/mini';
import type { Personality } from '../core/personality.ts';
import { checkSomeoneFights } from './lineup.ts';
import { type BattleSettings, checkedSettings, type SettingsInput } from './settings.ts';

/** The version of the rules. It rises with every change to the engine or the bot API that can alter an outcome. */
export const BEHAVIOR_VERSION = 1;
/** Rises with every change to how bots from files are compiled, metered or isolated that can alter an outcome. */
export const HOSTING_VERSION = 2;

/** A bundled bot or team by its name, or a compiled file by the hash of its code. */
export type CodeSpec = { readonly bundled: string } | { readonly hash: string };

/** A member of an affective team that is given as data. */
export interface PersonalitySpec {
  readonly name?: string;
  readonly personality?: Partial<Personality>;
}

/** A new value for a trait or a setting of a contestant's members. */
export interface Variation {
  /** One member's name, or its place from 0. All members by default. */
  readonly member?: string;
  /** A trait, a setting, or a key in a setting, as in `appraisalWeights.missed`. */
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
export type ContestantSpec = { readonly variations?: readonly Variation[] } & (
  | (CodeSpec & { readonly name?: string })
  | { readonly name: string; readonly members: readonly CodeSpec[] }
  | { readonly name: string; readonly personalities: readonly PersonalitySpec[] }
);

/** Plain JSON that fixes a battle's result in one build of affect-arena: the job that is sent to be played. */
export interface BattleSpec {
  readonly behaviorVersion: number;
  readonly contestants: readonly ContestantSpec[];
  readonly settings: BattleSettings;
}

/** The spec of a battle under today's rules. Throws an `InputError` if nobody fights or a setting is out of range. */
export function battleSpec(contestants: readonly ContestantSpec[], settings: SettingsInput): BattleSpec {
  checkSomeoneFights(contestants);
  return { behaviorVersion: BEHAVIOR_VERSION, contestants, settings: checkedSettings(settings) };
}
