import { appraise } from '../../affect/appraisal.ts';
import type { Personality } from '../../core/personality.ts';
import { battleAppraisals } from '../../team/feeling/appraisal.ts';
import { createTankMind } from '../../team/feeling/gauges.ts';
import { affectiveSettings } from '../../team/settings.ts';
import { check, type Judged } from '../judge.ts';

export const COOL: Personality = {
  openness: 0,
  conscientiousness: 0.5,
  extraversion: 0.5,
  agreeableness: 0.3,
  neuroticism: -0.8,
};
export const NEUROTIC: Personality = {
  openness: 0,
  conscientiousness: -0.3,
  extraversion: -0.3,
  agreeableness: 0,
  neuroticism: 0.8,
};

/** Fear after a full-power hit and 40 turns later, worked out from the formulas to four places. */
const WORKED = [
  { kind: 'cool', personality: COOL, fears: [0.1002, 0.0176] },
  { kind: 'neutral', personality: {}, fears: [0.167, 0.0614] },
  { kind: 'neurotic', personality: NEUROTIC, fears: [0.2337, 0.1316] },
];
const LATER_TURNS = 40;
const HALF_A_PLACE = 0.00005;

/** Personality sets the strength and the duration of an emotion, with the constants of `PaperTeam`. */
export function temperamentChecks(): Judged[] {
  const settings = affectiveSettings();
  return WORKED.flatMap(({ kind, personality, fears }) => {
    const mind = createTankMind({ name: kind, personality, mates: [] }, settings);
    appraise(mind, battleAppraisals(), { type: 'shotByEnemy', who: 'foe', damage: 16, energy: 84 });
    return fears.map((worked, isLater) => {
      if (isLater) for (let turn = 0; turn < LATER_TURNS; turn++) mind.tick();
      const ours = mind.level('fear');
      const measure = `6. Fear of a ${kind} tank ${isLater ? `${LATER_TURNS} turns later` : 'when hit'}`;
      const paper = isLater ? 'lasts by neuroticism' : 'grows with neuroticism';
      return check(measure, paper, ours, `${worked}, by the formulas`, Math.abs(ours - worked) <= HALF_A_PLACE);
    });
  });
}
