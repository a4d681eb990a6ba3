import { type Random, uniform } from '../../core/random.ts';
import {
  type Attitude,
  type Couplet,
  couplets,
  PROVOKED_ABOVE,
  provocation,
  type Utterance,
} from '../../speech/impoliteness.ts';
import { expectedRegister, REGISTERS, type Register, registerGap, type Voice } from '../../speech/registers.ts';
import { Speaker } from '../../speech/speaker.ts';

/** One of the paper's statements. */
interface Statement {
  readonly measure: string;
  readonly paper: string;
  /** Draws one case to which the statement applies, and says whether it holds there. */
  trial(random: Random): boolean;
}

type Case = readonly [Voice, Attitude];

const anyRegister = (random: Random): Register => REGISTERS[Math.floor(random() * REGISTERS.length)] as Register;
const signed = (random: Random): number => uniform(random, -1, 1);
const anyLine = (random: Random): Utterance => ({ register: anyRegister(random), anger: random(), fear: random() });

function anyCase(random: Random, fixed: Partial<Attitude> = {}): Case {
  const natural = anyRegister(random);
  const voice = { natural, mastered: REGISTERS.filter((register) => register === natural || random() < 0.6) };
  const expected = expectedRegister(voice, random() < 0.5 ? anyRegister(random) : undefined);
  const [anger, fear, agreeableness, dominance] = [random(), random(), signed(random), signed(random)];
  return [voice, { expected, anger, fear, agreeableness, dominance, ...fixed }];
}

/** Whether the change raises neither the highest aim nor the greatest distance from the expected register. */
function isNoRuder([voice, attitude]: Case, change: Partial<Attitude>): boolean {
  const [before, after] = [couplets(voice, attitude), couplets(voice, { ...attitude, ...change })];
  const aim = (couplet: Couplet): number => couplet.aim;
  const distance = ({ register }: Couplet): number => registerGap(register, attitude.expected);
  return [aim, distance].every((measure) => Math.max(...after.map(measure)) <= Math.max(...before.map(measure)));
}

function isNeutral([voice, attitude]: Case): boolean {
  return couplets(voice, attitude).every(({ register, aim }) => register === attitude.expected && aim === 0);
}

const calm = (random: Random): Partial<Attitude> => ({
  anger: PROVOKED_ABOVE * random(),
  fear: PROVOKED_ABOVE * random(),
});

/** Someone with any feelings for "other". */
function anyListener(random: Random): Speaker {
  const listener = new Speaker({ name: 'listener' });
  listener.mind.set('anger', uniform(random, 0.001, 1), 'other');
  listener.mind.set('fear', uniform(random, 0.001, 1), 'other');
  listener.mind.set('liking', signed(random), 'other');
  return listener;
}

function cooling(emotion: 'anger' | 'fear'): Statement {
  return {
    measure: `a line that causes no ${emotion}`,
    paper: `lowers ${emotion}`,
    trial(random) {
      const listener = anyListener(random);
      const before = listener.mind.level(emotion);
      listener.hear({ ...anyLine(random), [emotion]: 0 }, { name: 'other', expected: anyRegister(random) });
      return listener.mind.level(emotion) < before;
    },
  };
}

/** That moving one part of an attitude within `range` of its value makes nobody ruder. */
function neverRuder(measure: string, part: 'agreeableness' | 'dominance', range: (now: number) => [number, number]) {
  const trial = (random: Random): boolean => {
    const drawn = anyCase(random);
    return isNoRuder(drawn, { [part]: uniform(random, ...range(drawn[1][part])) });
  };
  return { measure, paper: 'is never ruder', trial };
}

export const STATEMENTS: readonly Statement[] = [
  {
    measure: 'more liking for the speaker',
    paper: 'never adds anger',
    trial(random) {
      const [line, expected, liking] = [anyLine(random), anyRegister(random), signed(random)];
      return provocation(line, expected, uniform(random, liking, 1)).anger <= provocation(line, expected, liking).anger;
    },
  },
  {
    measure: 'a register further from the expected',
    paper: 'never lessens anger',
    trial(random) {
      const [line, expected, liking] = [anyLine(random), anyRegister(random), signed(random)];
      const [near = 0, far = 0] = [anyRegister(random), anyRegister(random)]
        .sort((a, b) => registerGap(a, expected) - registerGap(b, expected))
        .map((register) => provocation({ ...line, register }, expected, liking).anger);
      return near <= far;
    },
  },
  cooling('anger'),
  cooling('fear'),
  {
    measure: 'more of the stronger emotion',
    paper: 'is never more polite',
    trial(random) {
      const less = uniform(random, PROVOKED_ABOVE + 1e-9, 1);
      const [stronger, weaker] = random() < 0.5 ? ['anger', 'fear'] : ['fear', 'anger'];
      const heated = anyCase(random, { [stronger]: uniform(random, less, 1), [weaker]: less * random() });
      return isNoRuder(heated, { [stronger]: less });
    },
  },
  neverRuder('more agreeableness', 'agreeableness', (now) => [now, 1]),
  neverRuder('being more dominated', 'dominance', (now) => [-1, now]),
  {
    measure: 'a frightened, dominated speaker',
    paper: 'is neutral',
    trial(random) {
      const fear = uniform(random, PROVOKED_ABOVE, 1);
      return isNeutral(anyCase(random, { fear, anger: fear * random(), dominance: uniform(random, -1, -0.5) }));
    },
  },
  {
    measure: 'a calm speaker, not very dominant',
    paper: 'is neutral',
    trial: (random) => isNeutral(anyCase(random, { ...calm(random), dominance: uniform(random, -1, 0.7) })),
  },
  {
    measure: 'a calm, very dominant speaker',
    paper: 'may stray one rank',
    trial(random) {
      const [voice, attitude] = anyCase(random, { ...calm(random), dominance: uniform(random, 0.7, 1) });
      const offered = couplets(voice, attitude).map(({ register }) => register);
      return REGISTERS.every((register) => {
        const isOpen = voice.mastered.includes(register) && registerGap(register, attitude.expected) <= 1;
        return offered.includes(register) === isOpen;
      });
    },
  },
  {
    measure: 'anger and fear, over 12 lines',
    paper: 'stay on [0, 1]',
    trial(random) {
      const listener = anyListener(random);
      return Array.from({ length: 12 }).every(() => {
        const line = random() < 0.5 ? anyLine(random) : { ...anyLine(random), anger: 0, fear: 0 };
        listener.hear(line, { name: 'other', expected: anyRegister(random) });
        return [listener.mind.level('anger'), listener.mind.level('fear')].every((level) => level >= 0 && level <= 1);
      });
    },
  },
  {
    measure: "a couplet's register",
    paper: 'is mastered',
    trial(random) {
      const [voice, attitude] = anyCase(random);
      return couplets(voice, attitude).every(({ register }) => voice.mastered.includes(register));
    },
  },
];
