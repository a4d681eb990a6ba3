import { defineAffectiveTeam, PaperRobot } from 'affect-arena/bot';

// The paper as plainly as it can be read: the standard constants, plain tactics, and a spread of personalities.
export default defineAffectiveTeam({
  name: 'PaperTeam',
  members: [
    { name: 'Careful', personality: { conscientiousness: 0.8, agreeableness: -0.2 } },
    { name: 'Cool', personality: { conscientiousness: 0.5, extraversion: 0.5, agreeableness: 0.3, neuroticism: -0.8 } },
    { name: 'Neutral', personality: {} },
    { name: 'Outgoing', personality: { openness: 0.4, extraversion: 0.8, agreeableness: 0.5 } },
    { name: 'Neurotic', personality: { conscientiousness: -0.3, extraversion: -0.3, neuroticism: 0.8 } },
  ].map((member) => ({ ...member, bot: PaperRobot })),
  settings: { politics: 'paper' },
});
