import type { ArenaMap, RuleSet } from 'affect-arena';
import type { Personality } from 'affect-arena/bot';

/** An affective team that is nothing but names and personalities. */
export interface SliderTeam {
  readonly name: string;
  readonly personalities: readonly { readonly name: string; readonly personality: Personality }[];
}

/** A contestant: a bundled one by its name, a custom one or a built team by its id, or a team in full, as in a link. */
export type Choice =
  { readonly bundled: string } | { readonly custom: string } | { readonly built: string } | SliderTeam;

/** A battle, as the form holds it. */
export interface Setup {
  readonly contestants: readonly Choice[];
  readonly width: number;
  readonly height: number;
  readonly rounds: number;
  readonly seed: string;
  /** Classic if left out. */
  readonly rules?: RuleSet;
  /** A bundled map's name, or a user's map. The field has its size. */
  readonly map?: string | ArenaMap;
}

/** The battle that the page opens on. Its seed was picked for a vote at once and a panic in the first round. */
export const OPENING_SETUP: Setup = {
  contestants: [{ bundled: 'AffectiveTeam' }, { bundled: 'MyFirstTeam' }],
  width: 900,
  height: 800,
  rounds: 10,
  seed: '9',
};

/** Limits of the form and of links. The command line takes more. */
export const MOST_CONTESTANTS = 100;
export const MOST_MEMBERS = 20;
