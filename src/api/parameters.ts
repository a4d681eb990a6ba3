import * as z from 'zod/mini';
import { checked, InputError, quote } from '../core/input-error.ts';
import { TRAITS } from '../core/personality.ts';
import { finite, trueOrFalse } from '../core/schemas.ts';

/** A constant of a bot that `sweep`, `tune` and the arena may change. */
export interface BotParameter {
  /** What it is unless something changes it. */
  readonly value: number;
  /** The least that it may be. */
  readonly min: number;
  /** The most that it may be. */
  readonly max: number;
  /** It takes whole numbers only. */
  readonly whole?: boolean;
}

/** What a bot declares as `static parameters`, by name. */
export type BotParameters = Readonly<Record<string, BotParameter>>;

/** What `getSettings` gives. TypeScript cannot see an object's class, so the names are known only if `Bot` is given. */
export type SettingsOf<Bot> = Bot extends { readonly parameters: infer Declared }
  ? { readonly [Name in keyof Declared]: number }
  : // biome-ignore lint/suspicious/noExplicitAny: `unknown` would need a cast wherever a parameter is read.
    Readonly<Record<string, any>>;

const MOST_PARAMETERS = 100;
const NAME = /^(?!__proto__$)[\p{L}_$][\p{L}\p{N}_$]{0,99}$/u;

const parameterSchema = z.strictObject(
  { value: finite, min: finite, max: finite, whole: z.optional(trueOrFalse) },
  { error: 'a parameter is { value, min, max }, and may add whole: true' },
);

/** A class's checked parameters, with those that it inherits. Throws an `InputError` if they are bad. */
export function parametersOf(bot: object): BotParameters {
  const parent: unknown = Object.getPrototypeOf(bot);
  const inherited = typeof parent === 'function' ? parametersOf(parent) : {};
  if (!Object.hasOwn(bot, 'parameters')) return inherited;
  const root = `${String(Reflect.get(bot, 'name'))}.parameters`;
  const declared: unknown = Reflect.get(bot, 'parameters');
  const entries = typeof declared === 'object' && declared !== null && Object.entries(declared);
  if (!entries || Array.isArray(declared) || entries.length > MOST_PARAMETERS) {
    throw new InputError(
      `${root} is ${quote(declared)}, but it must be a record of up to ${MOST_PARAMETERS} parameters, such as { reach: { value: 100, min: 20, max: 400 } }.`,
    );
  }
  return {
    ...inherited,
    ...Object.fromEntries(entries.map(([name, one]) => [name, checkedParameter(root, name, one)])),
  };
}

function checkedParameter(root: string, name: string, input: unknown): BotParameter {
  if (!NAME.test(name) || TRAITS.some((trait) => trait === name)) {
    throw new InputError(`${root} has ${quote(name)}, but a name must suit a variable, and not be a trait's.`);
  }
  const field = `${root}.${name}`;
  const parameter = checked(parameterSchema, input, undefined, field);
  const { value, min, max } = parameter;
  if (min >= max) throw new InputError(`${field} runs from ${min} to ${max}, but min must be less than max.`);
  for (const [key, number] of Object.entries({ value, min, max })) checkValue(`${field}.${key}`, number, parameter);
  return parameter;
}

/** Throws an `InputError` that names `field` unless the parameter may take this value. */
export function checkValue(field: string, value: unknown, { min, max, whole }: BotParameter): void {
  if (typeof value === 'number' && value >= min && value <= max && (!whole || Number.isInteger(value))) return;
  const kind = whole ? 'a whole number' : 'a number';
  throw new InputError(`${field} is ${quote(value)}, but it is declared as ${kind} from ${min} to ${max}.`);
}

/** `settings`, with each parameter that they leave out at its declared value. `root` names them in errors. */
export function withParameters(settings: Readonly<Record<string, unknown>>, parameters: BotParameters, root: string) {
  const values = Object.entries(parameters).map(([name, parameter]) => {
    const value = (Object.hasOwn(settings, name) ? settings[name] : undefined) ?? parameter.value;
    checkValue(`${root}.${name}`, value, parameter);
    return [name, value] as const;
  });
  return Object.freeze({ ...settings, ...Object.fromEntries(values) });
}
