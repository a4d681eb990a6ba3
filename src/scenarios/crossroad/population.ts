import { samplePersonality } from '../../affect/index.ts';
import { type Personality, TRAITS } from '../../core/personality.ts';
import { type Random, shuffle } from '../../core/random.ts';
import { sum } from '../../core/statistics.ts';
import type { Guest } from '../../runtimes/guest.ts';
import type { Character } from '../parameters.ts';

/** A character, and the type it is counted under. */
export interface Person extends Character {
  readonly type: string;
  readonly strategy?: Guest | undefined;
}

/** Ours, chosen to give the paper's politeness of 0.75, 0.45 and 0.22. They are not Herzberg & Roth's data. */
export const PROTOTYPES = [
  {
    name: 'resilient',
    personality: { neuroticism: -0.7, extraversion: 0.6, openness: 0.3, agreeableness: 0.475, conscientiousness: 0.6 },
  },
  {
    name: 'overcontrolled',
    personality: { neuroticism: 0.8, extraversion: -0.6, openness: -0.3, agreeableness: -0.1, conscientiousness: -0.1 },
  },
  {
    name: 'undercontrolled',
    personality: { neuroticism: 0.4, extraversion: -0.1, openness: -0.1, agreeableness: -0.5, conscientiousness: -0.8 },
  },
] as const satisfies readonly Character[];

/** Makes names unique by numbering the repeats: Fury, Fury 2, Fury 3. */
export function withUniqueNames<Named extends Character>(characters: readonly Named[]): Named[] {
  const taken = new Set<string>();
  return characters.map((character) => {
    let name = character.name;
    for (let copy = 2; taken.has(name); copy++) name = `${character.name} ${copy}`;
    taken.add(name);
    return { ...character, name };
  });
}

function inTurn<Item>(items: readonly Item[], count: number): Item[] {
  return Array.from({ length: count }, (_, index) => items[index % items.length] as Item);
}

/** Each type in turn, with each trait varied by up to 10%. */
export function fromTypes(types: readonly Character[], count: number, random: Random): Person[] {
  return inTurn(types, count).map(({ name, personality }, index) => ({
    name: `Car ${index + 1}`,
    type: name,
    personality: samplePersonality(personality, random),
  }));
}

/** Each member in turn, unchanged. */
export function fromCast(cast: readonly Character[], count: number): Person[] {
  const members = withUniqueNames(cast).map((member) => ({ ...member, type: member.name }));
  return withUniqueNames(inTurn(members, count));
}

/** Each side in turn, and its members in turn, so that a team has no more cars than a lone entrant. */
export function fromSides(sides: readonly (readonly Person[])[], count: number): Person[] {
  const people = inTurn(sides, count).map(
    (side, index) => side[Math.floor(index / sides.length) % side.length] as Person,
  );
  return withUniqueNames(people);
}

/** People drawn at random, unchanged, each counted under the nearest of our prototypes. Nobody repeats until all have driven. */
export function fromRespondents(respondents: readonly Character[], count: number, random: Random): Person[] {
  const drawn = [...respondents];
  shuffle(drawn, random);
  const people = inTurn(drawn, count).map(({ name, personality }) => ({
    name,
    personality,
    type: nearestType(personality),
  }));
  return withUniqueNames(people);
}

function nearestType(personality: Personality): string {
  const distances = PROTOTYPES.map((type) =>
    sum(TRAITS.map((trait) => type.personality[trait] - personality[trait]).map((gap) => gap * gap)),
  );
  return (PROTOTYPES[distances.indexOf(Math.min(...distances))] as Character).name;
}
