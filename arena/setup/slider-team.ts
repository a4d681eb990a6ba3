import { checkedPersonality, TRAITS } from 'affect-arena/affect';
import * as z from 'zod/mini';
import { variationShape } from '../../src/spec/spec.ts';
import { type Choice, MOST_MEMBERS, type SliderTeam } from './setup.ts';

type Member = SliderTeam['personalities'][number];

const member = (name: string, traits: Partial<Member['personality']>): Member => ({
  name,
  personality: checkedPersonality(traits),
});

const text = z.string({ error: 'it must be a text' });
const traitValues = z.record(z.enum(TRAITS), z.number({ error: 'it must be a number' }));

/** A team in a link or in storage. Ranges are the battle's to check. */
export const sliderTeamSchema = z.strictObject({
  name: text,
  personalities: z
    .array(z.strictObject({ name: text, personality: traitValues }))
    .check(
      z.minLength(1, { error: 'a team needs a member' }),
      z.maxLength(MOST_MEMBERS, { error: `a team in a link has at most ${MOST_MEMBERS} members` }),
    ),
});

const variations = z.optional(z.array(z.strictObject(variationShape)));

/** Each kind of `Choice`, as JSON holds it. */
export const choiceSchemas = {
  bundled: z.strictObject({ bundled: text, variations }),
  custom: z.strictObject({ custom: text, variations }),
  built: z.strictObject({ built: text, variations }),
  team: z.extend(sliderTeamSchema, { variations }),
};

/** Where the sliders start. */
export const FIRST_TEAM: SliderTeam = {
  name: 'MyTeam',
  personalities: [
    member('Chief', { conscientiousness: 0.7, agreeableness: -0.4 }),
    member('Spark', { extraversion: 0.8, neuroticism: 0.5 }),
    member('Pal', { agreeableness: 0.9 }),
    member('Stone', { neuroticism: -0.9 }),
    member('Wisp', { extraversion: -0.7, neuroticism: 1 }),
  ],
};

/** The team with one more member, of average personality. */
export function withRecruit(team: SliderTeam): SliderTeam {
  const { personalities } = team;
  let number = personalities.length + 1;
  while (personalities.some(({ name }) => name === `Tank ${number}`)) number++;
  return { ...team, personalities: [...personalities, member(`Tank ${number}`, {})] };
}

/** A TypeScript file that plays exactly as `team` does in the arena. `command` is one line. */
export function teamSource(team: SliderTeam & Pick<Choice, 'variations'>, command: string): string {
  const members = team.personalities.map(({ name, personality }) => {
    const traits = TRAITS.filter((trait) => personality[trait] !== 0).map(
      (trait) => ` ${trait}: ${personality[trait]}`,
    );
    return `    { name: ${JSON.stringify(name)}, personality: {${traits.join(',')} } },\n`;
  });
  const settings = (team.variations ?? []).map(({ name, value }) => [name, value]);
  const settingsLine = settings.length === 0 ? '' : `  settings: ${JSON.stringify(Object.fromEntries(settings))},\n`;
  return `// This plays the set-up that the team was exported from, in a folder with the files that it names:
//   ${command}
import { defineAffectiveTeam } from "affect-arena/bot";

// Traits run from -1 to 1, and are 0 if left out. The first member has extra energy.
export default defineAffectiveTeam({
  name: ${JSON.stringify(team.name)},
${settingsLine}  members: [
${members.join('')}  ],
});
`;
}
