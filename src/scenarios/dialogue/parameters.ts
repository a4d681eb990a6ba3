import { REGISTERS } from '../../speech/registers.ts';
import type { NumberParameter, Parameters, Values } from '../parameters.ts';
import { phrasesParameter } from '../phrase-file.ts';

const number = (about: string, standard: number, min = 0): NumberParameter => ({
  kind: 'number',
  about,
  default: standard,
  min,
  max: 1,
});
const natural = { kind: 'choice', default: 'auto', options: ['auto', ...REGISTERS] } as const;
const range = { kind: 'number', default: 5, min: 0, max: 5, whole: true } as const;

export const parameters = {
  lines: { kind: 'number', about: 'lines spoken in all', default: 14, min: 1, max: 300, whole: true },
  topic: {
    kind: 'choice',
    about: 'a general argument, or right of way',
    default: 'argument',
    options: ['argument', 'road'],
  },
  imposed: {
    kind: 'choice',
    about: 'the register that the situation calls for',
    default: 'consultative',
    options: ['none', ...REGISTERS],
  },
  dominance: number('how far the first speaker dominates the second', 0, -1),
  first: {
    kind: 'personality',
    about: "the first speaker's traits",
    default: { agreeableness: -0.8 },
    notWith: ['cast'],
  },
  firstRegister: { ...natural, about: 'its natural register; auto goes by conscientiousness' },
  firstRange: { ...range, about: 'ranks that it masters on each side of that register' },
  firstAnger: number('its anger at the start', 0.7),
  firstFear: number('its fear at the start', 0),
  firstLiking: number('its liking for the second', 0, -1),
  second: {
    kind: 'personality',
    about: "the second speaker's traits",
    default: { agreeableness: -0.3 },
    notWith: ['cast'],
  },
  secondRegister: { ...natural, default: 'formal', about: 'its natural register; auto goes by conscientiousness' },
  secondRange: { ...range, about: 'ranks that it masters on each side of that register' },
  secondAnger: number('its anger at the start', 0),
  secondFear: number('its fear at the start', 0),
  secondLiking: number('its liking for the first', 0, -1),
  cast: { kind: 'cast', about: 'a team whose first two members speak, with their names and traits' },
  phrases: phrasesParameter('a phrase bank of your own', 'argue'),
} as const satisfies Parameters;

export type DialogueValues = Values<typeof parameters>;
