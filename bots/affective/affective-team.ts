import { type AffectiveMember, defineAffectiveTeam } from 'affect-arena/bot';

/** Five who would not have chosen each other. */
export const MIXED_COMPANY: readonly AffectiveMember[] = [
  // Sure of the right plan, and not above announcing it whatever the count.
  {
    name: 'Marshal',
    personality: { conscientiousness: 0.7, extraversion: 0.4, agreeableness: -0.3, neuroticism: -0.3 },
  },
  // Bold, quick to anger, and bad at taking orders.
  {
    name: 'Blaze',
    personality: { openness: 0.4, conscientiousness: -0.7, extraversion: 0.9, agreeableness: -0.6, neuroticism: 0.4 },
  },
  // Thinks the best of everyone, and catches whatever they feel.
  { name: 'Sunny', personality: { openness: 0.5, extraversion: 0.6, agreeableness: 0.9, neuroticism: -0.2 } },
  // Keeps to the route, come what may.
  { name: 'Flint', personality: { openness: -0.4, conscientiousness: 0.5, extraversion: -0.3, neuroticism: -0.9 } },
  // Feels every hit, and goes on feeling it.
  { name: 'Jitters', personality: { conscientiousness: -0.2, extraversion: -0.6, agreeableness: 0.3, neuroticism: 1 } },
];

export default defineAffectiveTeam({ name: 'AffectiveTeam', members: MIXED_COMPANY });
