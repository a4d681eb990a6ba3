import { defineAffectiveTeam, type Personality, type Team } from 'affect-arena/bot';

function fiveOfAKind(name: string, personality: Partial<Personality>, names: readonly string[]): Team {
  return defineAffectiveTeam({ name, members: names.map((member) => ({ name: member, personality })) });
}

/** Calm, careful and loyal. */
export const StoicTeam: Team = fiveOfAKind(
  'StoicTeam',
  { conscientiousness: 0.8, agreeableness: 0.5, neuroticism: -0.9 },
  ['Granite', 'Basalt', 'Slate', 'Marble', 'Quartz'],
);

/** Bold, careless and quarrelsome. */
export const HotheadTeam: Team = fiveOfAKind(
  'HotheadTeam',
  { openness: 0.5, conscientiousness: -0.6, extraversion: 0.9, agreeableness: -0.8, neuroticism: 0.3 },
  ['Fury', 'Spark', 'Cinder', 'Scorch', 'Tinder'],
);

/** Timid, and so sympathetic that one's fright spreads to all. */
export const NervousTeam: Team = fiveOfAKind(
  'NervousTeam',
  { conscientiousness: -0.2, extraversion: -0.7, agreeableness: 0.6, neuroticism: 0.9 },
  ['Quiver', 'Flinch', 'Shiver', 'Wince', 'Dither'],
);
