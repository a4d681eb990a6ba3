import { checkValue } from '../api/parameters.ts';
import { frozenCopy } from '../api/plain-data.ts';
import { InputError, quote } from '../core/input-error.ts';
import { nearestName } from '../core/nearest-name.ts';
import { checkedPersonality, TRAITS } from '../core/personality.ts';
import type { Variation } from '../spec/spec.ts';
import { checkRowsExist } from '../team/row-ids.ts';
import { affectiveSettings, checkFirstLeader } from '../team/settings.ts';
import type { ListedMember, Manifest } from './runtime.ts';

/** The side with some traits and settings replaced. Throws an `InputError` for an unknown name or a bad value. */
export function varied<Side extends Manifest>(side: Side, variations: readonly Variation[]): Side {
  let { members } = side;
  for (const variation of variations) {
    const reached = membersReached(members, variation);
    checkAgainstTeam(variation, reached, members.length);
    members = members.map((one) => (reached.includes(one) ? changed(one, variation) : one));
  }
  return { ...side, members };
}

/** The members that a variation means and that have what it names. Throws an `InputError` if there is none. */
export function membersReached(members: readonly ListedMember[], { member, name }: Omit<Variation, 'value'>) {
  const meant = members.filter((one, place) => [undefined, one.name, String(place)].includes(member));
  const namesOf = (some: readonly ListedMember[]): string[] => [...new Set(some.map((one) => one.name))];
  if (meant.length === 0) {
    const names = namesOf(members).join(', ');
    throw new InputError(`The member to vary is ${quote(member)}, but there are ${names}, or their places from 0.`);
  }
  const [field = ''] = name.split('.');
  const standard = Object.keys(affectiveSettings());
  if (isTrait(name) || standard.includes(field)) return meant;
  const reached = meant.filter(({ settings }) => Object.hasOwn(settings, field));
  if (reached.length > 0) return reached;
  const own = meant.flatMap(({ settings }) => Object.keys(settings));
  const nearest = nearestName(field, [...own, ...TRAITS, ...standard]);
  const hint = nearest === undefined ? 'A bot lists its constants in `static parameters`.' : `Did you mean ${nearest}?`;
  throw new InputError(
    `${quote(field)} is no trait, no field of AffectiveSettings and no setting of ${namesOf(meant).join(' or ')}. ${hint}`,
  );
}

/** What a member has for a name that can be varied. Undefined if it has nothing yet, or no plain value. */
export function valueIn({ personality, settings }: ListedMember, name: string): Variation['value'] | undefined {
  const [field = '', ...path] = name.split('.');
  const whole: unknown = Reflect.get(isTrait(name) ? personality : { ...affectiveSettings(), ...settings }, field);
  const fallback = field === 'appraisalWeights' ? 1 : undefined;
  const value: unknown = path.length === 0 ? whole : (Reflect.get(Object(whole), path.join('.')) ?? fallback);
  return typeof value === 'number' || typeof value === 'boolean' || typeof value === 'string' ? value : undefined;
}

/** Two settings must suit the team as well as their own ranges. */
function checkAgainstTeam({ name, value }: Variation, reached: readonly ListedMember[], size: number): void {
  const row = /^appraisalWeights\.(.*)/s.exec(name)?.[1];
  if (row !== undefined) checkRowsExist({ appraisalWeights: { [row]: value } }, reached, 'settings');
  checkFirstLeader({ [name]: value }, size, 'settings');
}

const isTrait = (name: string): boolean => TRAITS.some((trait) => trait === name);

function changed(member: ListedMember, { name, value }: Variation): ListedMember {
  const { personality, settings, parameters } = member;
  if (isTrait(name)) return { ...member, personality: checkedPersonality({ ...personality, [name]: value }) };
  const [field = '', ...path] = name.split('.');
  const change = { [field]: path.length === 0 ? value : { ...Object(settings[field]), [path.join('.')]: value } };
  const parameter = Object.hasOwn(parameters, field) ? parameters[field] : undefined;
  if (parameter !== undefined) checkValue(field, change[field], parameter);
  else if (Object.hasOwn(affectiveSettings(), field)) affectiveSettings(change);
  return { ...member, settings: frozenCopy({ ...settings, ...change }, 'settings') };
}
