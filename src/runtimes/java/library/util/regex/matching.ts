import { burn } from '../../../vm/machine.ts';

// JavaScript's own matcher cannot be stopped once it has started, so a robot's patterns get this one, which burns fuel.

/** A search under way. `groups` has the start and the end of each group, or -1. */
export interface Search {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly groups: number[];
}

/** Whether the rest of the pattern matches from a place. */
export type Rest = (at: number) => boolean;
export type Piece = ((search: Search, at: number, rest: Rest) => boolean) & { readonly test?: CharacterTest };
export type CharacterTest = (code: number) => boolean;
export type Appetite = 'greedy' | 'reluctant' | 'possessive';

const STEP_COST = 8;

/** The place after the character at `at` if it passes the test, or else -1. */
function step({ text, end }: Search, at: number, test: CharacterTest): number {
  burn(STEP_COST);
  const code = at < end ? (text.codePointAt(at) as number) : -1;
  return code >= 0 && test(code) ? at + (code > 0xffff ? 2 : 1) : -1;
}

export function character(test: CharacterTest): Piece {
  const piece: Piece = (search, at, rest) => {
    const next = step(search, at, test);
    return next >= 0 && rest(next);
  };
  return Object.assign(piece, { test });
}

export const assertion =
  (holds: (search: Search, at: number) => boolean): Piece =>
  (search, at, rest) => {
    burn(STEP_COST);
    return holds(search, at) && rest(at);
  };

export function sequence(pieces: readonly Piece[]): Piece {
  const from = (index: number, search: Search, at: number, rest: Rest): boolean => {
    burn(STEP_COST);
    return pieces[index]?.(search, at, (next) => from(index + 1, search, next, rest)) ?? rest(at);
  };
  return pieces.length === 1 ? (pieces[0] as Piece) : (search, at, rest) => from(0, search, at, rest);
}

export const choice = (options: readonly Piece[]): Piece =>
  options.length === 1
    ? (options[0] as Piece)
    : (search, at, rest) => options.some((option) => option(search, at, rest));

export const capture =
  (group: number, inner: Piece): Piece =>
  (search, at, rest) =>
    inner(search, at, (next) => {
      burn(STEP_COST);
      const old = search.groups.slice(2 * group, 2 * group + 2);
      [search.groups[2 * group], search.groups[2 * group + 1]] = [at, next];
      if (rest(next)) return true;
      [search.groups[2 * group] = -1, search.groups[2 * group + 1] = -1] = old;
      return false;
    });

/** Takes the first way in which `inner` matches, and tries no other. */
export const atomic =
  (inner: Piece): Piece =>
  (search, at, rest) => {
    let end = at;
    return (
      inner(search, at, (next) => {
        end = next;
        return true;
      }) && rest(end)
    );
  };

export const lookAhead = (inner: Piece, wanted: boolean): Piece =>
  assertion((search, at) => inner(search, at, () => true) === wanted);

export const lookBehind = (inner: Piece, wanted: boolean): Piece =>
  assertion((search, at) => {
    for (let start = at; start >= search.start; start--) if (inner(search, start, (next) => next === at)) return wanted;
    return !wanted;
  });

export const backReference =
  (group: number, fold: (text: string) => string): Piece =>
  ({ text, end, groups }, at, rest) => {
    const [from = -1, to = -1] = groups.slice(2 * group);
    const next = at + to - from;
    burn(STEP_COST + groups.length + to - from);
    return from >= 0 && next <= end && fold(text.slice(at, next)) === fold(text.slice(from, to)) && rest(next);
  };

export function repetition(inner: Piece, least: number, most: number, appetite: Appetite): Piece {
  if (appetite === 'possessive') return atomic(repetition(inner, least, most, 'greedy'));
  const isGreedy = appetite === 'greedy';
  const { test } = inner;
  if (test !== undefined) return run(test, least, most, isGreedy);
  function from(count: number, search: Search, at: number, rest: Rest): boolean {
    burn(STEP_COST);
    // A pass that took nothing would take nothing for ever.
    const again = (): boolean =>
      count < most && inner(search, at, (next) => (next === at ? rest(at) : from(count + 1, search, next, rest)));
    if (count < least) return again();
    return isGreedy ? again() || rest(at) : rest(at) || again();
  }
  return (search, at, rest) => from(0, search, at, rest);
}

/** A repetition of single characters, which needs no stack however long it is. */
const run =
  (test: CharacterTest, least: number, most: number, isGreedy: boolean): Piece =>
  (search, start, rest) => {
    const ends: number[] = [];
    for (let at = start, count = 0; at >= 0 && count <= most; at = step(search, at, test), count++) {
      if (count < least) continue;
      if (isGreedy) ends.push(at);
      else if (rest(at)) return true;
    }
    return ends.findLast(rest) !== undefined;
  };
