import * as z from 'zod/mini';
import { distinctNames } from '../core/distinct-names.ts';
import { checked, InputError, quote } from '../core/input-error.ts';
import { type Personality, personalitySchema, TRAITS } from '../core/personality.ts';
import { bundledCalled, manifestOf } from '../runtimes/bundled.ts';
import { characterOf, isStrategy, type Strategy } from './strategy.ts';

/** Someone with a name and a personality. */
export interface Character {
  readonly name: string;
  readonly personality: Personality;
}

/** Characters who compete under one name. With a `strategy`, they follow that. */
export interface Party {
  readonly name: string;
  readonly members: readonly Character[];
  readonly strategy?: Strategy;
}

/** A file that exports a strategy or a team, which only a sandbox reads. */
export interface FileEntrant {
  readonly file: string;
  /** Of its bundle, unless it has a `flaw`, which says why it did not compile. */
  readonly hash?: string;
  readonly flaw?: string;
  /** The one member of its team who competes. */
  readonly member?: string;
}

/** Who can compete in a scenario, once checked. */
export type Competitor = Personality | Party | FileEntrant;

const MAX_CAST = 100;
const nameRule = { error: 'a name is a text of 1 to 100 characters' };
const castRule = { error: `a cast is a team from defineTeam, or a list of 1 to ${MAX_CAST} of { name, personality }` };
const nameSchema = z.string(nameRule).check(z.minLength(1, nameRule), z.maxLength(100, nameRule));
const characterSchema = z.object({ name: nameSchema, personality: z.prefault(personalitySchema, {}) }, castRule);
const castSchema = z.array(characterSchema, castRule).check(z.minLength(1, castRule), z.maxLength(MAX_CAST, castRule));
const textSchema = z.string({ error: 'it must be a text' });
const optionalText = z.optional(textSchema);
const fileSchema = z.object({ file: textSchema, hash: optionalText, flaw: optionalText, member: optionalText });

const has = <Key extends string>(value: unknown, key: Key): value is Record<Key, unknown> =>
  typeof value === 'object' && value !== null && key in value;

/** A team's member goes by its class unless it has a name. */
function named(member: unknown): unknown {
  if (!has(member, 'bot') || typeof member.bot !== 'function') return member;
  return { ...member, name: Reflect.get(member, 'name') ?? (member.bot.name || 'Robot') };
}

/** Takes a list of characters, a team, or a bundled team's name. */
export function checkedCast(cast: unknown, field: string): Character[] {
  if (typeof cast === 'string') return [...bundledParty(cast).members];
  const members = has(cast, 'members') && Array.isArray(cast.members) ? cast.members.map(named) : cast;
  return checked(castSchema, members, undefined, field);
}

/** A team whose members' names differ, or just the one called `member`. */
export function partyOf(name: string, cast: readonly Character[], member?: string): Omit<Party, 'strategy'> {
  const names = distinctNames(cast.map((one) => one.name));
  const members = cast.map(({ personality }, place) => ({ name: names[place] as string, personality }));
  if (member === undefined) return { name, members };
  const found = members.find((one) => one.name.toLowerCase() === member.trim().toLowerCase());
  if (found !== undefined) return { name: found.name, members: [found] };
  throw new InputError(`${name} has no member called ${quote(member)}. Choose from ${names.join(', ')}.`);
}

function bundledParty(text: string): Party {
  const [team = '', member] = text.split(/:(.*)/s);
  const { name, entrant } = bundledCalled(team);
  const { isTeam, members } = manifestOf(entrant);
  if (isTeam) return partyOf(name, members, member);
  throw new InputError(`${name} is a lone bot, which has no personality. Name a team, such as AffectiveTeam.`);
}

/** Whether a value gives traits, and so names nobody. */
export function isTraits(value: unknown): boolean {
  if (typeof value !== 'string') return ['members', 'file'].every((key) => !has(value, key));
  const [head = ''] = value.toLowerCase().split(':');
  return /^\s*$|^[\s,;]*\w+\s*=/.test(value) || TRAITS.some((trait) => trait === head.trim());
}

/** Reads `neuroticism=0.8,agreeableness=-0.5`. */
export function traitsIn(text: string, field: string): Record<string, number> {
  const pairs = text.split(/[,;]/).filter((pair) => pair.trim() !== '');
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, trait, value] = /^\s*([a-z]+)\s*[=:]\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*$/i.exec(pair) ?? [];
      if (trait !== undefined) return [trait.toLowerCase(), Number(value)];
      throw new InputError(
        `${field} has ${quote(pair)}, but it takes traits such as neuroticism=0.8,agreeableness=-0.5.`,
      );
    }),
  );
}

/** Traits that are left out keep their `defaults`. */
export function checkedTraits(traits: unknown, field: string, defaults: Partial<Personality>): Personality {
  const isRecord = typeof traits === 'object' && traits !== null && !Array.isArray(traits);
  const given = Object.entries(isRecord ? traits : {}).filter(([, value]) => value !== undefined);
  const whole = isRecord || traits === undefined ? { ...defaults, ...Object.fromEntries(given) } : traits;
  return checked(personalitySchema, whole, undefined, field);
}

/** Takes traits, `TEAM`, `TEAM:MEMBER`, a team, one or more characters, a strategy, or its own result. */
export function checkedCompetitor(value: unknown, field: string, defaults: Partial<Personality> = {}): Competitor {
  if (typeof value === 'string') {
    return isTraits(value) ? checkedTraits(traitsIn(value, field), field, defaults) : bundledParty(value);
  }
  if (has(value, 'file')) return checked(fileSchema, value, undefined, field);
  if (has(value, 'members')) {
    const name = checked(nameSchema, Reflect.get(value, 'name'), undefined, `${field}.name`);
    const party = partyOf(name, checkedCast(value, `${field}.members`));
    return has(value, 'strategy') && isStrategy(value.strategy) ? { ...party, strategy: value.strategy } : party;
  }
  if (isStrategy(value)) {
    const character = characterOf(value, 'Strategy');
    return { name: character.name, members: [character], strategy: value };
  }
  if (!Array.isArray(value) && !has(value, 'name')) return checkedTraits(value, field, defaults);
  const cast = checkedCast([value].flat(), field);
  const [{ name }] = cast as [Character];
  return partyOf(cast.length === 1 ? name : `${name.slice(0, 90)}'s team`, cast);
}

export function checkedCompetitors(value: unknown, field: string): Competitor[] {
  if (Array.isArray(value) && value.length > 0 && value.length <= MAX_CAST) {
    return value.map((one, place) => checkedCompetitor(one, typeof one === 'string' ? field : `${field}[${place}]`));
  }
  throw new InputError(`${field} is ${quote(value)}, but it must be a list of 1 to ${MAX_CAST} entrants.`);
}
