import { distance } from 'fastest-levenshtein';
import { InputError, quote } from '../core/input-error.ts';
import { checkedPersonality, type Personality } from '../core/personality.ts';
import type { Line } from '../speech/phrase-bank.ts';

/** What a duellist knows, at one moment of a duel. Its feelings are about its opponent. */
export interface Situation {
  /** The opponent's name. */
  readonly opponent: string;
  /** From 0 to 1, as waiting has left it. It stays the same through the duel. */
  readonly politeness: number;
  /** From 0 to 1. */
  readonly anger: number;
  /** From 0 to 1. */
  readonly fear: number;
  /** From -1 to 1. */
  readonly liking: number;
  /** From -1, dominated by the opponent, to 1. */
  readonly dominance: number;
  /** `politeness + 0.5 fear - 0.5 anger`. If nobody has given way after six lines, whoever has more of it must. */
  readonly concession: number;
  /** Its own lines in this duel, oldest first. */
  readonly said: readonly Line[];
  /** The opponent's lines in this duel, oldest first. */
  readonly heard: readonly Line[];
  /** How often it has gone first, and how often given way, in earlier duels with this opponent. */
  readonly wentFirst: number;
  readonly gaveWay: number;
}

/** How strongly a line stirs each emotion, from 0 to 1. One that is 0 or left out cools instead. */
export interface Provocation {
  readonly anger?: number;
  readonly fear?: number;
}

/** How to conduct a politeness duel. Each method is last given what the model would answer, which stands if it is left out. */
export interface Strategy {
  /** By default, its file's name. */
  readonly name?: string;
  /** Traits from -1 to 1, which are 0 if left out. */
  readonly personality?: Partial<Personality>;
  /** What hearing `line` does to it. */
  appraise?(line: Line, duel: Situation, usual: Required<Provocation>): Provocation;
  /** Which of `lines` it says next. */
  speak?(lines: readonly Line[], duel: Situation, usual: Line): Line | undefined;
  /** Whether it gives way, now that it has heard a line. */
  givesWay?(duel: Situation, usual: boolean): boolean;
}

const METHODS = ['appraise', 'speak', 'givesWay'] as const;
const LONGEST_NAME = 100;

export function isStrategy(value: unknown): value is Strategy {
  return typeof value === 'object' && value !== null && METHODS.some((method) => method in value);
}

/** A strategy may have members of its own, but a misspelt one of ours would be ignored in silence. */
function refuseSlips(strategy: object): void {
  for (const [key, value] of Object.entries(strategy)) {
    const fields = typeof value === 'function' ? METHODS : ['personality'];
    const meant = fields.find((field) => !(field in strategy) && distance(key.slice(0, 20), field) <= field.length / 4);
    if (meant !== undefined) throw new InputError(`A strategy has no ${quote(key)}. Did you mean ${meant}?`);
  }
}

/** A strategy's name and personality. Throws an `InputError` if it is none. */
export function characterOf(strategy: unknown, unnamed: string): { name: string; personality: Personality } {
  if (typeof strategy === 'object' && strategy !== null) refuseSlips(strategy);
  if (!isStrategy(strategy)) {
    throw new InputError(
      'The default export must be a team, or a strategy: an object with appraise, speak or givesWay. `affect-arena new strategy NAME` writes one.',
    );
  }
  const odd = METHODS.find((method) => !['function', 'undefined'].includes(typeof strategy[method]));
  if (odd !== undefined) throw new InputError(`${odd} is ${quote(strategy[odd])}, but it must be a function.`);
  const { name = unnamed, personality = {} } = strategy;
  if (typeof name !== 'string' || name === '' || name.length > LONGEST_NAME) {
    throw new InputError(`name is ${quote(name)}, but it must be a text of 1 to ${LONGEST_NAME} characters.`);
  }
  return { name, personality: checkedPersonality(personality) };
}
