import { frozenCopy } from '../api/plain-data.ts';
import { InputError, quote } from '../core/input-error.ts';
import { nearestName } from '../core/nearest-name.ts';
import { checkedPersonality, TRAITS } from '../core/personality.ts';
import type { Variation } from '../spec/spec.ts';
import { checkSettings } from '../team/define.ts';
import { affectiveSettings } from '../team/settings.ts';
import type { LoadedMember, LoadedSide } from './runtime.ts';

/** The side with some traits and settings replaced. Throws an `InputError` for an unknown name or a bad value. */
export function varied(side: LoadedSide, variations: readonly Variation[]): LoadedSide {
  let { members } = side;
  for (const variation of variations) {
    const { member } = variation;
    const isMeant = ({ name }: LoadedMember, place: number): boolean =>
      [undefined, name, String(place)].includes(member);
    if (!members.some(isMeant)) {
      const names = members.map(({ name }) => name).join(', ');
      throw new InputError(`The member to vary is ${quote(member)}, but there are ${names}, or their places from 0.`);
    }
    members = members.map((one, place) => (isMeant(one, place) ? changed(one, variation) : one));
  }
  return { ...side, members };
}

function changed(member: LoadedMember, { name, value }: Variation): LoadedMember {
  const { personality, settings } = member;
  if (TRAITS.some((trait) => trait === name)) {
    return { ...member, personality: checkedPersonality({ ...personality, [name]: value }) };
  }
  const [field = '', ...path] = name.split('.');
  const change = { [field]: path.length === 0 ? value : { ...Object(settings[field]), [path.join('.')]: value } };
  const standard = Object.keys(affectiveSettings());
  if (standard.includes(field)) checkSettings(change, 'settings');
  else if (!Object.hasOwn(settings, field)) {
    const nearest = nearestName(field, [...TRAITS, ...standard, ...Object.keys(settings)]);
    const hint = nearest === undefined ? '' : ` Did you mean ${nearest}?`;
    throw new InputError(
      `${quote(field)} is no trait, no field of AffectiveSettings and no setting of ${member.name}.${hint}`,
    );
  }
  return { ...member, settings: frozenCopy({ ...settings, ...change }, 'settings') };
}
