import { appraise } from '../../src/entries/affect.ts';
import { battleAppraisals, withWeights } from '../../src/team/feeling/appraisal.ts';
import { createTankMind } from '../../src/team/feeling/gauges.ts';
import { appointedPolitics, meritPolitics } from '../../src/team/politics/merit.ts';
import { paperPolitics } from '../../src/team/politics/paper.ts';
import { affectiveSettings } from '../../src/team/settings.ts';

export const COOL = { conscientiousness: 0.5, extraversion: 0.5, agreeableness: 0.3, neuroticism: -0.8 };
export const NEUROTIC = { conscientiousness: -0.3, extraversion: -0.3, neuroticism: 0.8 };

/** A tank's mind, off the field, and a way to make it feel things. */
export function tank(personality = {}, overrides = {}, name = 'me', roster = ['me', 'ann', 'bob']) {
  const settings = affectiveSettings(overrides);
  const mind = createTankMind({ name, personality, mates: roster.filter((mate) => mate !== name) }, settings);
  const table = withWeights(battleAppraisals(), settings);
  const politics = { merit: meritPolitics, appointed: appointedPolitics, paper: paperPolitics }[settings.politics](
    settings,
  );
  return { name, roster, settings, mind, politics, feel: (happening) => appraise(mind, table, happening) };
}

/** A ballot from scores by target, and the engagements' scores in order. */
export function ballot(targets = {}, [defensive, opportunistic, tactical] = [0.5, 0.5, 0.5]) {
  return {
    targets: Object.entries(targets).map(([name, score]) => ({ name, score })),
    engagements: { defensive, opportunistic, tactical },
  };
}
