import type { Constants } from './constants.ts';
import type { Program } from './program.ts';

/** What the translations of a program's methods share. */
export interface Translation {
  readonly program: Program;
  readonly constants: Constants;
  /** What the code names and the library lacks. */
  readonly missing: Set<string>;
}

/** Notes that `what` is lacking, and gives the code that stops a robot which reaches it. */
export function missing(translation: Translation, what: string): string {
  translation.missing.add(what);
  return `missing(${translation.constants.nameOf(what)})`;
}
