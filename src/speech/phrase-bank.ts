import * as z from 'zod/mini';
import { checked } from '../core/input-error.ts';
import { between, oneOf } from '../core/schemas.ts';
import type { Utterance } from './impoliteness.ts';
import { QUARREL_PHRASES } from './phrases/quarrels.ts';
import { RADIO_PHRASES } from './phrases/radio.ts';
import { REGISTERS, registerSchema } from './registers.ts';

/** What a line can be for. The first three are for quarrels, and the rest for a team's radio. */
export const INTENTS = Object.freeze([
  'argue',
  'claim way',
  'give way',
  'complain',
  'apologise',
  'order',
  'refuse',
  'call for help',
  'thank',
] as const);

/** What a line is for. */
export type SpeechIntent = (typeof INTENTS)[number];

/** One line of a phrase bank. */
export interface Line extends Utterance {
  readonly intent: SpeechIntent;
  /** `{name}` stands for the addressee, and in an order `{target}` for the enemy. */
  readonly text: string;
}

/** Lines of your own. They replace ours for each intent that they cover. `fear` is `anger - 0.4`, or 0, if left out. */
export type PhraseBank = readonly (Omit<Line, 'fear'> & { readonly fear?: number | undefined })[];

const MOST_LINES = 5000;
const LONGEST_TEXT = 160;
/** Only lines ruder than this also frighten. */
const MENACING_ABOVE = 0.4;

function completed({ intent, register, anger, fear, text }: PhraseBank[number]): Line {
  return Object.freeze({ intent, register, anger, fear: fear ?? Math.max(0, anger - MENACING_ABOVE), text });
}

const unit = between(0, 1);
const textRule = { error: `it must be one line of 1 to ${LONGEST_TEXT} characters` };
const bankRule = { error: `a phrase bank is a list of 1 to ${MOST_LINES} lines` };

export const lineSchema = z.strictObject(
  {
    intent: oneOf(INTENTS),
    register: registerSchema,
    anger: unit,
    fear: z.optional(unit),
    text: z.string(textRule).check(
      z.maxLength(LONGEST_TEXT, textRule),
      z.regex(/^(?=.*\S)\P{Cc}+$/u, textRule),
      z.refine((text) => !/\{(?!name\}|target\})\w*\}/.test(text), {
        error: 'the only blanks are {name} and {target}',
      }),
    ),
  },
  { error: 'a line is { intent, register, anger, fear, text }' },
);

export const phraseBankSchema = z
  .array(lineSchema, bankRule)
  .check(z.minLength(1, bankRule), z.maxLength(MOST_LINES, bankRule));

/** A whole, frozen bank. Throws an `InputError` that names the line under `field` if it is bad. */
export function checkedPhraseBank(input: unknown, field: string = 'phrases'): readonly Line[] {
  return Object.freeze(checked(phraseBankSchema, input, undefined, field).map(completed));
}

/** Our own lines: for each intent, every register at anger 0, 0.2, 0.4, 0.6 (in quarrels) and 0.8. */
export const PHRASES: readonly Line[] = Object.freeze(
  INTENTS.flatMap((intent) => {
    const { angers, ...texts } = { ...QUARREL_PHRASES, ...RADIO_PHRASES }[intent];
    return REGISTERS.flatMap((register) =>
      angers.flatMap((anger, level) =>
        (texts[register][level] as string).split(' | ').map((text) => completed({ intent, register, anger, text })),
      ),
    );
  }),
);

/** The lines of `bank` for an intent, or ours if it has none. */
export function linesFor(intent: SpeechIntent, bank: PhraseBank = []): Line[] {
  const isFor = (line: PhraseBank[number]): boolean => line.intent === intent;
  return bank.some(isFor) ? bank.filter(isFor).map(completed) : PHRASES.filter(isFor);
}

/** A line's text with its blanks filled in. */
export function wording({ text }: Pick<Line, 'text'>, name: string, target: string = 'the enemy'): string {
  return text.replace(/\{name\}|\{target\}/g, (blank) => (blank === '{name}' ? name : target));
}
