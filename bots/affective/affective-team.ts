import { type AffectiveTeamDefinition, defineAffectiveTeam } from 'affect-arena/bot';
import Daredevil from './daredevil.ts';

// Against weak opponents, hits dealt far outnumber hits taken. At full weight they would keep everyone elated.
const TEMPERED_JOY = { 'hit an enemy': 0.3, 'a mate hit an enemy': 0.5, winning: 0.3 };

/** Five who would not have chosen each other. */
export const MIXED_COMPANY: AffectiveTeamDefinition = {
  name: 'AffectiveTeam',
  members: [
    // The old hand, with Robocode's extra energy, who picks up the pieces.
    {
      name: 'Marshal',
      personality: { conscientiousness: 0.8, extraversion: -0.1, agreeableness: 0.1, neuroticism: -0.4 },
      settings: { wariness: 0.7 },
    },
    // Takes charge, leads from the front, and hears in a count what it wants to hear.
    {
      name: 'Blaze',
      personality: { openness: 0.4, conscientiousness: -0.3, extraversion: 0.9, agreeableness: -0.7, neuroticism: 0.4 },
      bot: Daredevil,
      // Its mood builds over whole rounds, so it takes a run of easy wins to make it reckless.
      settings: { moodTurns: 2000, moodPull: 0.003, moodCarriedOver: 1, custom: { chargeAt: 0.3 } },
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
      // A winning team is seldom stressed, so fright alone must be able to set it off.
      settings: {
        panicAt: 0.35,
        panicRelease: 0.33,
        moodPull: 0.002,
        appraisalWeights: { ...TEMPERED_JOY, 'a mate died': 2, 'shot by an enemy': 2 },
      },
    },
  ],
  settings: {
    firstLeader: 1,
    safeRange: 250,
    attackRange: 200,
    confidenceTurns: 15,
    attackBias: 0.2,
    appraisalWeights: TEMPERED_JOY,
    panicAt: 0.75,
    panicRelease: 0.7,
  },
};

export default defineAffectiveTeam(MIXED_COMPANY);
