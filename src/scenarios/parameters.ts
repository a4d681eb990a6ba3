import * as z from 'zod/mini';
import { checked, InputError } from '../core/input-error.ts';
import { type Personality, personalitySchema } from '../core/personality.ts';
import { between, oneOf, trueOrFalse, wholeBetween } from '../core/schemas.ts';

// A scenario describes its parameters once. Its checks, its flags and its form in the arena all come from that.

interface Described {
  /** One short line, with the unit. */
  readonly about: string;
  /** It counts only if one of these parameters is set, and its flag is refused otherwise. */
  readonly onlyWith?: readonly string[];
  /** It does not count if one of these parameters is set, and its flag is then refused. */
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

/** Someone with a name and a personality. */
export interface Character {
  readonly name: string;
  readonly personality: Personality;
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
  NumberParameter | ChoiceParameter | SwitchParameter | PersonalityParameter | CastParameter | DataParameter;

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
            : never;

/** Checked values for each of these parameters. */
export type Values<Given extends Parameters = Parameters> = { readonly [Name in keyof Given]: ValueOf<Given[Name]> };

const MAX_CAST = 100;
const nameRule = { error: 'a name is a text of 1 to 100 characters' };
const castRule = { error: `a cast is a team from defineTeam, or a list of 1 to ${MAX_CAST} of { name, personality }` };
const characterSchema = z.object(
  {
    name: z.string(nameRule).check(z.minLength(1, nameRule), z.maxLength(100, nameRule)),
    personality: z.prefault(personalitySchema, {}),
  },
  castRule,
);

/** A team, known by its shape: scenarios know nothing of robots. */
const teamSchema = z.object({
  members: z.array(
    z.object({
      bot: z.custom<{ readonly name: string }>((bot) => typeof bot === 'function'),
      name: z.optional(z.string()),
      personality: z.optional(z.unknown()),
    }),
  ),
});

function membersIfTeam(cast: unknown): unknown {
  const members = teamSchema.safeParse(cast).data?.members;
  return members?.map(({ bot, name, personality }) => ({ name: name ?? (bot.name || 'Robot'), personality })) ?? cast;
}

/** What is no record of traits passes through, for the check to refuse. */
function overDefaults(defaults: Partial<Personality>, traits: unknown = {}): unknown {
  if (typeof traits !== 'object' || traits === null || Array.isArray(traits)) return traits;
  return { ...defaults, ...Object.fromEntries(Object.entries(traits).filter(([, value]) => value !== undefined)) };
}

function schemaOf(parameter: Exclude<Parameter, DataParameter>): z.ZodMiniType {
  switch (parameter.kind) {
    case 'number':
      return z._default((parameter.whole ? wholeBetween : between)(parameter.min, parameter.max), parameter.default);
    case 'choice':
      return z._default(oneOf(parameter.options), parameter.default);
    case 'switch':
      return z._default(trueOrFalse, false);
    case 'personality':
      return z.pipe(
        z.transform((traits) => overDefaults(parameter.default, traits)),
        personalitySchema as z.ZodMiniType,
      );
    case 'cast':
      return z.optional(
        z.pipe(
          z.transform(membersIfTeam),
          z.array(characterSchema, castRule).check(z.minLength(1, castRule), z.maxLength(MAX_CAST, castRule)),
        ),
      );
  }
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
  const values = Object.entries(parameters).map(([name, parameter]) => {
    const value: unknown = Reflect.get(input, name);
    if (parameter.kind !== 'data') return [name, checked(schemaOf(parameter), value, undefined, labelOf(name))];
    return [name, value === undefined ? undefined : parameter.check(value, labelOf(name))];
  });
  return Object.fromEntries(values) as Values<Given>;
}
