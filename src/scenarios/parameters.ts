import * as z from 'zod/mini';
import { checked, InputError } from '../core/input-error.ts';
import type { Personality } from '../core/personality.ts';
import { between, oneOf, trueOrFalse, wholeBetween } from '../core/schemas.ts';
import {
  type Character,
  type Competitor,
  checkedCast,
  checkedCompetitor,
  checkedCompetitors,
  checkedTraits,
  isTraits,
} from './entrants.ts';

export type { Character };

// A scenario describes its parameters once. Its checks, its flags and its form in the arena all come from that.

interface Described {
  /** One short line, with the unit. */
  readonly about: string;
  /** It counts only if one of these parameters is set, and its flag is refused otherwise. */
  readonly onlyWith?: readonly string[];
  /** It does not count if one of these parameters is set, and its flag is then refused. `scene=evacuation` stands for one option of a choice. */
  readonly notWith?: readonly string[];
}

export interface NumberParameter extends Described {
  readonly kind: 'number';
  readonly default: number;
  readonly min: number;
  readonly max: number;
  readonly whole?: boolean;
}

export interface ChoiceParameter<Option extends string = string> extends Described {
  readonly kind: 'choice';
  readonly default: Option;
  readonly options: readonly Option[];
}

/** Off by default. */
export interface SwitchParameter extends Described {
  readonly kind: 'switch';
}

/** On the command line: `neuroticism=0.8,agreeableness=-0.5`. Traits that are left out keep their defaults. */
export interface PersonalityParameter extends Described {
  readonly kind: 'personality';
  readonly default: Partial<Personality>;
}

/** One side: traits as for a personality, `TEAM`, `TEAM:MEMBER` or a file. It counts as set unless it is traits. */
export interface EntrantParameter extends Described {
  readonly kind: 'entrant';
  readonly default: Partial<Personality>;
}

/** Optional. A list of such sides. */
export interface EntrantsParameter extends Described {
  readonly kind: 'entrants';
}

/** Optional. A team whose members' personalities are used; in the library, also a list of `{ name, personality }`. */
export interface CastParameter extends Described {
  readonly kind: 'cast';
}

/** Optional. A file on the command line and in the arena, and the data itself in the library. Both throw `InputError`s. */
export interface DataParameter<Data = unknown> extends Described {
  readonly kind: 'data';
  /** File endings, such as `.csv`. */
  readonly endings: readonly string[];
  /** Its result goes through `check`, and is copied to other threads, so it must be plain data. */
  parse(text: string, file: string): unknown;
  /** Must also accept its own result. */
  check(value: unknown, field: string): Data;
  /** A file for users to start from, in the format of the first ending. */
  example?(): string;
}

export type Parameter =
  | NumberParameter
  | ChoiceParameter
  | SwitchParameter
  | PersonalityParameter
  | EntrantParameter
  | EntrantsParameter
  | CastParameter
  | DataParameter;

/** By name, in camel case. Write it with `as const satisfies Parameters`. */
export type Parameters = Readonly<Record<string, Parameter>>;

type ValueOf<P> = P extends NumberParameter
  ? number
  : P extends ChoiceParameter<infer Option>
    ? Option
    : P extends SwitchParameter
      ? boolean
      : P extends PersonalityParameter
        ? Personality
        : P extends CastParameter
          ? readonly Character[] | undefined
          : P extends DataParameter<infer Data>
            ? Data | undefined
            : P extends EntrantParameter
              ? Competitor
              : P extends EntrantsParameter
                ? readonly Competitor[] | undefined
                : never;

/** Checked values for each of these parameters. */
export type Values<Given extends Parameters = Parameters> = { readonly [Name in keyof Given]: ValueOf<Given[Name]> };

function checkedValue(parameter: Parameter, value: unknown, field: string): unknown {
  const by = (schema: z.ZodMiniType): unknown => checked(schema, value, undefined, field);
  switch (parameter.kind) {
    case 'number':
      return by(
        z._default((parameter.whole ? wholeBetween : between)(parameter.min, parameter.max), parameter.default),
      );
    case 'choice':
      return by(z._default(oneOf(parameter.options), parameter.default));
    case 'switch':
      return by(z._default(trueOrFalse, false));
    case 'personality':
      return checkedTraits(value, field, parameter.default);
    case 'entrant':
      return checkedCompetitor(value, field, parameter.default);
    case 'entrants':
      return value === undefined ? undefined : checkedCompetitors(value, field);
    case 'cast':
      return value === undefined ? undefined : checkedCast(value, field);
    case 'data':
      return value === undefined ? undefined : parameter.check(value, field);
  }
}

/**
 * The condition that leaves a parameter without effect among the `given` values, if one does: a `rival` that holds, or
 * its `needs`, of which none does.
 */
export function idleCause(
  parameters: Parameters,
  name: string,
  given: Readonly<Record<string, unknown>>,
): { rival: string } | { needs: readonly string[] } | undefined {
  const holds = (condition: string): boolean => {
    const [other = '', option] = condition.split('=');
    const parameter = parameters[other];
    if (parameter?.kind === 'choice' && option !== undefined) return (given[other] ?? parameter.default) === option;
    return Boolean(given[other]) && !(parameter?.kind === 'entrant' && isTraits(given[other]));
  };
  const { onlyWith, notWith } = parameters[name] as Parameter;
  const rival = notWith?.find(holds);
  if (rival !== undefined) return { rival };
  return onlyWith === undefined || onlyWith.some(holds) ? undefined : { needs: onlyWith };
}

/** Fills in the defaults, or throws an `InputError` with the field and what it allows. `labelOf` spells a name as the user did. */
export function checkedValues<Given extends Parameters>(
  parameters: Given,
  input: object,
  labelOf = (name: string): string => name,
): Values<Given> {
  const stray = Object.keys(input).find((name) => !Object.hasOwn(parameters, name));
  if (stray !== undefined) {
    throw new InputError(
      `There is no parameter ${labelOf(stray)}. The parameters are ${Object.keys(parameters).map(labelOf).join(', ')}.`,
    );
  }
  const values = Object.entries(parameters).map(([name, parameter]) => [
    name,
    checkedValue(parameter, Reflect.get(input, name), labelOf(name)),
  ]);
  return Object.fromEntries(values) as Values<Given>;
}
