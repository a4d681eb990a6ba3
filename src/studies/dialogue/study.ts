import { randomStream } from '../../core/random.ts';
import { linePlot, type Plot } from '../../core/simulation.ts';
import { type Couplet, couplets } from '../../speech/impoliteness.ts';
import { REGISTERS } from '../../speech/registers.ts';
import { checkOfEvery, unmeasured } from '../judge.ts';
import type { Study } from '../study.ts';
import { STATEMENTS } from './statements.ts';

const CASES = { full: 5000, quick: 300 };

function aimPlot(): Plot {
  const series = [-1, -0.5, 0, 0.5, 1].map((agreeableness) => ({
    name: `agreeableness ${agreeableness}`,
    points: Array.from({ length: 21 }, (_, step) => {
      const anger = step / 20;
      const attitude = { expected: 'consultative', anger, fear: 0, agreeableness, dominance: 0 } as const;
      return [anger, (couplets({ natural: 'casual', mastered: REGISTERS }, attitude)[0] as Couplet).aim] as const;
    }),
  }));
  return linePlot('aim', 'How much anger a speaker aims to cause', 'Anger felt', 'Aim', series);
}

/** Campano & Sabouret (2009). Our formulas were written to fit its statements, so those are only checks. */
export const dialogueStudy: Study = async ({ seed, quick }) => {
  const checks = STATEMENTS.map(({ measure, paper, trial }) => {
    const random = randomStream(seed, 'dialogue', measure);
    const cases = Array.from({ length: CASES[quick ? 'quick' : 'full'] }, () => trial(random));
    return checkOfEvery(measure, paper, cases);
  });
  const reason = 'The paper reports only preliminary tests, with no data, and leaves believability to later study.';
  return { rows: [unmeasured('believability', 'seemed coherent', reason), ...checks], plots: [aimPlot()] };
};
