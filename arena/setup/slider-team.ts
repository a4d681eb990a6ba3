import { checkedPersonality, TRAITS } from 'affect-arena/affect';
import type { SliderTeam } from './setup.ts';

type Member = SliderTeam['personalities'][number];

const member = (name: string, traits: Partial<Member['personality']>): Member => ({
  name,
  personality: checkedPersonality(traits),
});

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
  return { ...team, personalities: [...team.personalities, member(`Tank ${team.personalities.length + 1}`, {})] };
}

/** A TypeScript file that plays exactly as `team` does in the arena. */
export function teamSource(team: SliderTeam): string {
  const members = team.personalities.map(({ name, personality }) => {
    const traits = TRAITS.filter((trait) => personality[trait] !== 0).map(
      (trait) => ` ${trait}: ${personality[trait]}`,
    );
    return `    { name: ${JSON.stringify(name)}, personality: {${traits.join(',')} } },\n`;
  });
  return `import { defineAffectiveTeam } from "affect-arena/bot";

// Traits run from -1 to 1, and are 0 if left out. The first member has extra energy and leads the voting.
export default defineAffectiveTeam({
  name: ${JSON.stringify(team.name)},
  members: [
${members.join('')}  ],
});
`;
}
