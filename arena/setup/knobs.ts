import type { ListedMember, Manifest } from '../../src/runtimes/runtime.ts';
import type { Variation } from '../../src/spec/spec.ts';
import { affectiveSettings, settingChoices } from '../../src/team/settings.ts';

type Value = Variation['value'];

/** A parameter or a setting that the set-up can change. With `options` it is a menu, and else a number or a switch. */
export interface Knob {
  readonly name: string;
  readonly label: string;
  /** What a setting of the politics does. */
  readonly meaning?: string;
  /** Whom it changes, as variations name them. Undefined is everyone. */
  readonly members: readonly (string | undefined)[];
  /** What it is unless the set-up changes it. */
  readonly standard: Value;
  readonly options?: readonly (readonly [value: Value, label: string])[];
  readonly range?: { readonly min: number; readonly max: number; readonly step: 1 | 'any' };
}

const POLITICAL_SWITCHES = ['voting', 'manipulation'];
const EVERYONE = [undefined];

const WORDS: Readonly<Record<string, string>> = { firstLeader: 'first leader', votingRule: 'voting rule' };

const MEANINGS: Readonly<Record<string, string>> = {
  voting: 'The team votes on whom to hunt, and how.',
  manipulation: 'A leader may announce its own plan in place of the one that won.',
  firstLeader: 'Who leads as the battle starts.',
  politics:
    'Under merit, members elect the mate they esteem most, and can vote a leader out. Appointed is the same without elections. Under paper, as in the published model, there are no elections and no lie is found out.',
  votingRule:
    'Scores adds the ballots up, plurality counts first choices, borda counts ranks, consensus takes the least disliked plan, and dictator takes the leader’s.',
  radio:
    'Flavour shows the tanks’ talk, which changes nothing. With affective, they take it to heart. Off silences them.',
};

/** What the page calls a setting. */
export const inWords = (name: string): string => (Object.hasOwn(WORDS, name) ? (WORDS[name] as string) : name);

/** The knobs of a contestant: an affective team's politics, and the parameters that its bots declare. */
export function knobsOf({ members }: Manifest): Knob[] {
  // Only an affective tank has a table of appraisal rows.
  const isPolitical = members.length > 1 && members.every(({ ownRows }) => ownRows !== undefined);
  return [...(isPolitical ? politicsOf(members) : []), ...parametersOf(members)];
}

export function readKnob({ name, members, standard }: Knob, variations: readonly Variation[] = []): Value {
  return variations.find((one) => one.name === name && one.member === members[0])?.value ?? standard;
}

/** The variations with the knob turned to `value`. Its standard value needs none. */
export function turnKnob(knob: Knob, value: Value, variations: readonly Variation[] = []): Variation[] | undefined {
  const { name, members, standard } = knob;
  const others = variations.filter((one) => one.name !== name || !members.includes(one.member));
  const own = value === standard ? [] : members.map((member) => ({ ...(member && { member }), name, value }));
  return others.length + own.length === 0 ? undefined : [...others, ...own];
}

function politicsOf(members: readonly ListedMember[]): Knob[] {
  const settings: Readonly<Record<string, unknown>> = { ...affectiveSettings(), ...members[0]?.settings };
  const knob = (name: string, label: string, options?: Knob['options']): Knob => {
    return { name, label, meaning: MEANINGS[name], members: EVERYONE, standard: settings[name] as Value, options };
  };
  return [
    ...POLITICAL_SWITCHES.map((name) => knob(name, name)),
    knob(
      'firstLeader',
      inWords('firstLeader'),
      members.map(({ name }, place) => [place, name]),
    ),
    ...settingChoices().map(([name, choices]) =>
      knob(
        name,
        inWords(name),
        choices.map((choice) => [choice, choice]),
      ),
    ),
  ];
}

/** Members of one class that agree on a parameter share its knob. */
function parametersOf(members: readonly ListedMember[]): Knob[] {
  return members.flatMap((member, place) =>
    Object.entries(member.parameters).flatMap(([name, { min, max, whole }]): Knob[] => {
      const standard = member.settings[name] as number;
      const isAlike = (other: ListedMember): boolean =>
        other.className === member.className && other.settings[name] === standard;
      const alike = members.flatMap((other, index) => (isAlike(other) ? String(index) : []));
      if (alike[0] !== String(place)) return [];
      const isShared = alike.length === members.length;
      const label = isShared ? name : `${name} of ${alike.length > 1 ? member.className : member.name}`;
      return [
        { name, label, members: isShared ? EVERYONE : alike, standard, range: { min, max, step: whole ? 1 : 'any' } },
      ];
    }),
  );
}
