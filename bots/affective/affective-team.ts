import { type AffectiveMember, type AffectiveTeamDefinition, defineAffectiveTeam } from 'affect-arena/bot';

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
    },
    // Takes charge, leads from the front, and hears in a count what it wants to hear.
    {
      name: 'Blaze',
      personality: { openness: 0.4, conscientiousness: -0.3, extraversion: 0.9, agreeableness: -0.7, neuroticism: 0.4 },
    },
    // Thinks the best of everyone, and catches whatever they feel.
    {
      name: 'Sunny',
      personality: { openness: 0.3, conscientiousness: 0.3, extraversion: 0.3, agreeableness: 0.9, neuroticism: -0.3 },
    },
    // Keeps to the plan, come what may.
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
    reportTurns: 30,
    confidenceTurns: 15,
    loyalty: 1,
    planFocus: 30,
    fearFallBack: 0,
    appraisalWeights: TEMPERED_JOY,
    panicAt: 0.75,
    panicRelease: 0.7,
    // From `tune`, by the command in docs/reference/do-emotions-help.md.
    safeRange: 370,
    attackRange: 130,
    lapPull: 0.7,
    wariness: 0.7,
    rangeWeight: 3,
    angerFocus: 500,
    helpFocus: 60,
    hopePress: 7,
    fearRange: 150,
    fearWariness: 0,
  },
};

/** The same team under another `name`, in which `newcomer` takes the place and the personality of one member. */
export function withMember(name: string, replaced: string, newcomer: AffectiveMember): AffectiveTeamDefinition {
  const members = MIXED_COMPANY.members.map((one) => (one.name === replaced ? { ...one, ...newcomer } : one));
  return { ...MIXED_COMPANY, name, members };
}

export default defineAffectiveTeam(MIXED_COMPANY);
