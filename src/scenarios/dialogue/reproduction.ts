import { type Attitude, type Couplet, couplets, provocation } from '../../affect/impoliteness.ts';
import { INTENTS, linesFor } from '../../affect/phrase-bank.ts';
import { REGISTERS, type Register } from '../../affect/registers.ts';
import { randomStream } from '../../core/random.ts';
import type { Plot } from '../../core/simulation.ts';
import type { Finding, Reproduction } from '../scenario.ts';
import { CLAIMS } from './claims.ts';

type Row = Omit<Finding, 'study'>;

const CASES = 5000;
const NO_FIGURE = 'no figure';

/** Tries each of the paper's statements on this many random cases. */
export function claimFindings(seed: string, cases: number): Row[] {
  return CLAIMS.map(({ measure, paper, trial }) => {
    const random = randomStream(seed, 'dialogue', measure);
    const held = Array.from({ length: cases }).filter(() => trial(random)).length;
    return { measure, paper, ours: `${held} of ${cases}`, band: 'every case', holds: held === cases };
  });
}

const exactly = (measure: string, ours: string, band: string): Row => ({
  measure,
  paper: NO_FIGURE,
  ours,
  band,
  holds: ours === band,
});
const short = (value: number): string => String(Number(value.toFixed(4)));

function coupletsOf(attitude: Partial<Attitude>, natural: Register = 'casual'): Couplet[] {
  const calm = { expected: 'consultative', anger: 0, fear: 0, agreeableness: 0, dominance: 0 } as const;
  return couplets({ natural, mastered: REGISTERS }, { ...calm, ...attitude });
}

/** The worked values of our formulas, and the reach of our phrase bank. */
export function workedFindings(): Row[] {
  const heard = (register: Register, liking: number, band: string): Row => {
    const { anger } = provocation({ register, anger: 0.6, fear: 0 }, 'consultative', liking);
    return exactly(`stimulus of a ${register} line of 0.6, liking ${liking}`, short(anger), band);
  };
  const spoken = (attitude: Partial<Attitude>, band: string, natural?: Register): Row => {
    const given = Object.entries({ ...attitude, ...(natural && { naturally: natural }) }).map((pair) => pair.join(' '));
    const ours = coupletsOf(attitude, natural).map(({ register, aim }) => `${register} ${short(aim)}`);
    return exactly(`couplets at ${given.join(', ')}`, ours.join(', '), band);
  };
  const covered = INTENTS.flatMap((intent) =>
    REGISTERS.filter((register) => {
      const angers = linesFor(intent).flatMap((line) =>
        line.register === register ? [Math.min(line.anger, 0.8)] : [],
      );
      return [0, 0.2, 0.4, 0.8].every((anger) => angers.includes(anger));
    }),
  );
  return [
    heard('consultative', 0, '0.3'),
    heard('familiar', 0, '0.45'),
    heard('familiar', 1, '0.225'),
    heard('familiar', -1, '0.675'),
    spoken({ anger: 0.2 }, 'consultative 0'),
    spoken({ anger: 0.2, dominance: 0.8 }, 'consultative 0, casual 0.2, formal 0.2'),
    spoken({ anger: 0.8 }, 'familiar 0.4286'),
    spoken({ anger: 0.8 }, 'frozen 0.4286', 'formal'),
    spoken({ anger: 0.8, agreeableness: -1 }, 'coarse 0.7143'),
    spoken({ anger: 0.8, agreeableness: 1 }, 'casual 0.1429'),
    spoken({ anger: 0.8, dominance: -1 }, 'consultative 0.0857'),
    spoken({ anger: 0.1, fear: 0.8 }, 'familiar 0.4286'),
    spoken({ anger: 0.1, fear: 0.8, dominance: -0.6 }, 'consultative 0'),
    exactly(
      'intents × registers with all four angers',
      String(covered.length),
      String(INTENTS.length * REGISTERS.length),
    ),
  ];
}

const BELIEVABILITY: Row = {
  measure: 'believability',
  paper: 'seemed coherent',
  ours: null,
  band: 'The paper reports only preliminary tests, with no data, and leaves believability to a study with people.',
  holds: null,
};

function aimPlot(): Plot {
  const series = [-1, -0.5, 0, 0.5, 1].map((agreeableness) => ({
    name: `agreeableness ${agreeableness}`,
    points: Array.from({ length: 21 }, (_, step) => {
      const anger = step / 20;
      return [anger, (coupletsOf({ anger, agreeableness })[0] as Couplet).aim] as const;
    }),
  }));
  return {
    kind: 'lines',
    name: 'aim',
    title: 'How much anger a speaker aims to cause',
    x: 'Anger felt',
    y: 'Aim',
    series,
  };
}

export const reproduction: Reproduction = {
  name: 'dialogue',
  run: async ({ seed }) => ({
    findings: [...claimFindings(seed, CASES), ...workedFindings(), BELIEVABILITY],
    plots: [aimPlot()],
  }),
};
