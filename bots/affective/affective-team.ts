import { type AffectiveTeamDefinition, defineAffectiveTeam } from 'affect-arena/bot';
import Daredevil from './daredevil.ts';

/** Five who would not have chosen each other. */
export const MIXED_COMPANY: AffectiveTeamDefinition = {
  name: 'AffectiveTeam',
  members: [
    // The old hand, with Robocode's extra energy, who picks up the pieces.
    {
      name: 'Marshal',
      personality: { conscientiousness: 0.8, extraversion: -0.1, agreeableness: 0.1, neuroticism: -0.4 },
    },
    // Takes charge, leads from the front, and hears in a count what it wants to hear.
    {
      name: 'Blaze',
      personality: { openness: 0.4, conscientiousness: -0.3, extraversion: 0.9, agreeableness: -0.7, neuroticism: 0.4 },
      bot: Daredevil,
    },
    // Thinks the best of everyone, and catches whatever they feel.
    {
      name: 'Sunny',
      personality: { openness: 0.3, conscientiousness: 0.3, extraversion: 0.3, agreeableness: 0.9, neuroticism: -0.3 },
    },
    // Keeps to the route, come what may.
    {
      name: 'Flint',
      personality: {
        openness: -0.4,
        conscientiousness: 0.6,
        extraversion: -0.4,
        agreeableness: -0.3,
        neuroticism: -0.9,
      },
    },
    // Feels every hit, and goes on feeling it.
    {
      name: 'Jitters',
      personality: { conscientiousness: 0.2, extraversion: -0.7, agreeableness: 0.3, neuroticism: 1 },
    },
  ],
  settings: {
    firstLeader: 1,
    custom: { chargeAt: 0.5 },
    attackRange: 250,
    // Hits dealt far outnumber hits taken. At full weight they keep everyone elated, and every vote comes out alike.
    appraisalWeights: { 'hit an enemy': 0.3, 'a mate hit an enemy': 0.5, winning: 0.3 },
    // A team that is winning is seldom stressed, so at the standard threshold even Jitters would hardly ever panic.
    panicAt: 0.33,
    panicRelease: 0.2,
  },
};

export default defineAffectiveTeam(MIXED_COMPANY);
