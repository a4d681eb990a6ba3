import { type ArenaMap, checkedMap, type RuleSet } from 'affect-arena';
import type { Personality } from 'affect-arena/bot';
import type { Variation } from '../../src/spec/spec.ts';

/** An affective team that is nothing but names and personalities. */
export interface SliderTeam {
  readonly name: string;
  readonly personalities: readonly { readonly name: string; readonly personality: Personality }[];
}

/** A bundled entrant by its name, the user's own code or built team by its id, or a team in full, as in a link. */
export type Entrant =
  { readonly bundled: string } | { readonly custom: string } | { readonly built: string } | SliderTeam;

/** An entrant in its place in the set-up, with the parameters and settings that were changed there. */
export type Choice = Entrant & { readonly variations?: readonly Variation[] };

/** A battle, as the form holds it. A number that is being typed may be out of range, or `NaN`. */
export interface Setup {
  readonly contestants: readonly Choice[];
  readonly width: number;
  readonly height: number;
  readonly rounds: number;
  readonly seed: string;
  /** Classic if left out. */
  readonly rules?: RuleSet;
  /** A bundled map's name, or a user's map. While there is one, it overrides the size and the rules. */
  readonly map?: string | ArenaMap;
  /** The last map that was read from a file. It stays on the list while another is tried. */
  readonly ownMap?: { readonly name: string; readonly map: ArenaMap };
}

/** The battle that the page opens on. Its seed was picked for a first round with a lie found out, a leader voted out and a panic. */
export const OPENING_SETUP: Setup = {
  contestants: [{ bundled: 'AffectiveTeam' }, { bundled: 'Skirmishers' }],
  width: 900,
  height: 800,
  rounds: 10,
  seed: '37',
};

/** Limits of the form and of links. The command line takes more. */
export const MOST_CONTESTANTS = 100;
export const MOST_MEMBERS = 20;

/** Whether two pieces of a set-up say the same. */
export const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The id of the user's own code that a choice names, if it names any. */
export const ownIdOf = (choice: Choice | undefined): string | undefined =>
  choice && 'custom' in choice ? choice.custom : undefined;

/** A choice without its variations. */
export function entrantOf({ variations: _, ...entrant }: Choice): Entrant {
  return entrant;
}

/** Another entrant with the variations of `choice`. */
export function withEntrant({ variations }: Choice, entrant: Entrant): Choice {
  return variations === undefined ? entrant : { ...entrant, variations };
}

/** The place of the member of a slider team who leads as each round starts. */
export const firstLeaderOf = ({ variations }: Choice): number =>
  Number(variations?.find(({ name }) => name === 'firstLeader')?.value ?? 0);

/** The settings that are played. */
export function settingsOf({ contestants: _, ownMap: __, ...settings }: Setup): Omit<Setup, 'contestants' | 'ownMap'> {
  if (settings.map === undefined) return settings;
  const { width, height } = checkedMap(settings.map);
  return { ...settings, width, height, rules: 'rigid' };
}

/**
 * The line-up once the user's own bot is in it. It goes first, where it replaces a bot of the user's own, and all the
 * opponents stay. The opening line-up is nobody's choice, so that gives way to an opponent that a beginner can beat.
 */
export function withChallenger(
  contestants: readonly Choice[],
  { id, isTeam }: { readonly id: string; readonly isTeam: boolean },
): readonly Choice[] {
  if (contestants.some((choice) => ownIdOf(choice) === id)) return contestants;
  const opponents = contestants.slice(ownIdOf(contestants[0]) === undefined ? 0 : 1);
  const isChosen = opponents.length > 0 && !isSame(contestants, OPENING_SETUP.contestants);
  return [{ custom: id }, ...(isChosen ? opponents : [{ bundled: isTeam ? 'MyFirstTeam' : 'Walls' }])];
}
