import type { BotBundle, ContestantSpec } from '../../src/spec/spec.ts';

/** A contestant's spec, and the code of every hash in it. */
export interface Code {
  readonly spec: ContestantSpec;
  readonly bundles: readonly BotBundle[];
}

/** The user's own code, wherever it is kept. The set-up names it as `{ custom: id }`. */
export interface OwnEntrant {
  /** It stays the same when the code changes. */
  readonly id: string;
  /** What lists call it. */
  readonly name: string;
  /** The name under which it is downloaded. A folder's bot has none, and goes by its `name`. */
  readonly file?: string;
  /** It differs whenever the code does. */
  readonly version: string;
  readonly isTeam: boolean;
  /** The code as it now stands. Rejects with its compile errors, one a line. */
  compile(): Promise<Code>;
}

/** A guess from a bot's source or bundle, which serves only to pick a fair opponent. */
export function looksLikeTeam(code: string): boolean {
  return /\bdefine\w*Team\b|^\{"team":/.test(code);
}
