import * as z from 'zod/mini';
import { linear } from '../affect/decay.ts';
import { EMOTIONS } from '../affect/emotions.ts';
import { Mind } from '../affect/mind.ts';
import { checked, InputError } from '../core/input-error.ts';
import { type Personality, personalitySchema } from '../core/personality.ts';
import type { Random } from '../core/random.ts';
import { type Couplet, chooseLine, couplets, provocation, takeOffence, type Utterance } from './impoliteness.ts';
import {
  expectedRegister,
  naturalRegister,
  REGISTERS,
  type Register,
  registerSchema,
  type Voice,
} from './registers.ts';

/** Who a speaker is, and where. */
export interface SpeakerSpec {
  /** What others call it. */
  readonly name: string;
  /** Agreeableness tempers what it says. */
  readonly personality?: Partial<Personality>;
  /** By default it follows from conscientiousness; see `naturalRegister`. */
  readonly natural?: Register | undefined;
  /** All six by default. It must hold the natural one. */
  readonly mastered?: readonly Register[] | undefined;
  /** The register that the situation calls for, if any. */
  readonly imposed?: Register | undefined;
}

const specSchema = z.strictObject(
  {
    name: z.string({ error: 'it must be a text' }),
    personality: z.prefault(personalitySchema, {}),
    natural: z.optional(registerSchema),
    mastered: z.optional(z.array(registerSchema, { error: 'it must be a list of registers' })),
    imposed: z.optional(registerSchema),
  },
  { error: 'a speaker is { name, personality, natural, mastered, imposed }' },
);

const COOLING_PER_LINE = 0.1;

/** Someone in a conversation (Campano & Sabouret 2009), whose time passes by one tick for each line heard. */
export class Speaker implements Voice {
  /** What others call it. */
  readonly name: string;
  /** The register it uses when nothing is imposed. */
  readonly natural: Register;
  /** The registers it can use. */
  readonly mastered: readonly Register[];
  /** The register that is polite for it here. */
  readonly expected: Register;
  /** Holds `anger`, `fear`, `liking` and `dominance`, each about someone: `mind.set('anger', 0.8, 'Max')`. */
  readonly mind: Mind;

  /** Throws an `InputError` that names the field if the definition is bad. */
  constructor(spec: SpeakerSpec) {
    const { name, personality, natural, mastered, imposed } = checked(specSchema, spec, 'Speaker');
    this.name = name;
    this.natural = natural ?? naturalRegister(personality);
    this.mastered = mastered ?? REGISTERS;
    if (!this.mastered.includes(this.natural)) {
      throw new InputError(`Speaker: mastered lacks ${this.natural}, but it must hold the natural register.`);
    }
    this.expected = expectedRegister(this, imposed);
    const emotion = { combine: 'saturate', decay: linear(COOLING_PER_LINE), decays: 'whenQuiet' } as const;
    const gauges = {
      anger: { ...emotion, pad: EMOTIONS.anger },
      fear: { ...emotion, pad: EMOTIONS.fear },
      liking: { relation: true },
      dominance: { relation: true },
    };
    this.mind = new Mind({ name, personality, gauges });
  }

  /** The ways in which it is now willing to sound to `addressee`. */
  couplets(addressee: string): Couplet[] {
    const { mind } = this;
    return couplets(this, {
      expected: this.expected,
      anger: mind.value('anger', addressee),
      fear: mind.value('fear', addressee),
      agreeableness: mind.personality.agreeableness,
      dominance: mind.value('dominance', addressee),
    });
  }

  /** Picks what to say to `addressee`. Throws an `InputError` if there are no lines. */
  say<Offered extends Utterance>(lines: readonly Offered[], addressee: string, random: Random): Offered {
    const line = chooseLine(lines, this.couplets(addressee), random);
    if (line === undefined) throw new InputError('Speaker: lines is empty, but it needs at least one to choose from.');
    return line;
  }

  /** Takes in a line, and lets one tick pass: an emotion that the line does not feed cools. */
  hear(line: Utterance, { name, expected }: Pick<Speaker, 'name' | 'expected'>): void {
    takeOffence(this.mind, provocation(line, expected, this.mind.value('liking', name)), name);
    this.mind.tick();
  }
}
