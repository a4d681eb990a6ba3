import * as z from 'zod/mini';
import { type Appraisal, appraise } from '../affect/appraisal.ts';
import { Mind } from '../affect/mind.ts';
import { checked, InputError } from '../core/input-error.ts';
import { type Personality, personalitySchema } from '../core/personality.ts';
import type { Random } from '../core/random.ts';
import { type Couplet, chooseLine, couplets, provocation, type Utterance } from './impoliteness.ts';
import { OFFENCES, SPEECH_GAUGES } from './offence.ts';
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
  /** The mind that it feels with, which needs the gauges named in `SPEECH_GAUGES`. By default it gets a new one. */
  readonly mind?: Mind | undefined;
  /** The traits that it speaks with, of which agreeableness tempers what it says. By default, its mind's. */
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
    mind: z.optional(z.instanceof(Mind, { error: 'it must be a Mind' })),
    personality: z.optional(personalitySchema),
    natural: z.optional(registerSchema),
    mastered: z.optional(z.array(registerSchema, { error: 'it must be a list of registers' })),
    imposed: z.optional(registerSchema),
  },
  { error: 'a speaker is { name, mind, personality, natural, mastered, imposed }' },
);

/** Someone in a conversation (Campano & Sabouret 2009). All that it feels is in its mind. */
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
  readonly #personality: Personality | undefined;

  /** Throws an `InputError` that names the field if the definition is bad. */
  constructor(spec: SpeakerSpec) {
    const { name, mind, personality, natural, mastered, imposed } = checked(specSchema, spec, 'Speaker');
    this.name = name;
    this.mind = mind ?? new Mind({ name, personality, gauges: SPEECH_GAUGES });
    const lacking = Object.keys(SPEECH_GAUGES).filter((gauge) => !this.mind.has(gauge));
    if (lacking.length > 0) {
      throw new InputError(`Speaker: mind lacks ${lacking.join(', ')}. Add SPEECH_GAUGES to its gauges.`);
    }
    this.#personality = personality;
    this.natural = natural ?? naturalRegister(personality ?? this.mind.personality);
    this.mastered = mastered ?? REGISTERS;
    if (!this.mastered.includes(this.natural)) {
      throw new InputError(`Speaker: mastered lacks ${this.natural}, but it must hold the natural register.`);
    }
    this.expected = expectedRegister(this, imposed);
  }

  /** The ways in which it is now willing to sound to `addressee`. */
  couplets(addressee: string): Couplet[] {
    const { mind } = this;
    return couplets(this, {
      expected: this.expected,
      anger: mind.value('anger', addressee),
      fear: mind.value('fear', addressee),
      agreeableness: (this.#personality ?? mind.shiftedPersonality).agreeableness,
      dominance: mind.value('dominance', addressee),
    });
  }

  /** Picks what to say to `addressee`. Throws an `InputError` if there are no lines. */
  say<Offered extends Utterance>(lines: readonly Offered[], addressee: string, random: Random): Offered {
    const line = chooseLine(lines, this.couplets(addressee), random);
    if (line === undefined) throw new InputError('Speaker: lines is empty, but it needs at least one to choose from.');
    return line;
  }

  /** Appraises a line, and says what it did. No time passes, so this suits a mind that you tick yourself. */
  feel(line: Utterance, { name, expected }: Pick<Speaker, 'name' | 'expected'>): Appraisal[] {
    const provoked = provocation(line, expected, this.mind.value('liking', name));
    return appraise(this.mind, OFFENCES, { type: 'spokenTo', who: name, ...provoked });
  }

  /** Feels a line, and lets one tick pass: an emotion that the line does not feed cools. */
  hear(line: Utterance, speaker: Pick<Speaker, 'name' | 'expected'>): void {
    this.feel(line, speaker);
    this.mind.tick();
  }
}
