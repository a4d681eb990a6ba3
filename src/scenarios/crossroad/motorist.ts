import {
  type Appraisal,
  type AppraisalRow,
  appraise,
  type GaugeSpec,
  Mind,
  none,
  plateau,
} from '../../affect/index.ts';
import { toUnit, weighTraits } from '../../affect/traits.ts';
import type { Personality } from '../../core/personality.ts';
import { SPEECH_GAUGES } from '../../speech/offence.ts';
import type { Character } from '../parameters.ts';
import type { Strategist } from './strategist.ts';

/** Krueger et al., §4.1. */
const NEGATIVE_AFFECT = {
  max: Number.POSITIVE_INFINITY,
  decay: plateau(0.1, 1),
  decays: 'whenQuiet',
  gain: { bias: 0, scale: 0.5, floor: 0.1, traits: { neuroticism: 0.341 } },
  shift: { neuroticism: 1, openness: -0.1, agreeableness: -0.75, conscientiousness: -0.3 },
} as const satisfies GaugeSpec;

const { anger, fear, liking } = SPEECH_GAUGES;
/** A driver's mind ticks by the second, but anger and fear cool by the line, which the duel sees to. */
const DUEL_GAUGES = { ...SPEECH_GAUGES, anger: { ...anger, decay: none }, fear: { ...fear, decay: none } };

type Incident = { readonly type: 'waiting' } | { readonly type: 'quarrel'; readonly rudeness: number };

const INCIDENTS: readonly AppraisalRow<Incident>[] = [
  { id: 'waiting first in line', event: 'waiting', gauge: 'negative', amount: 0.2 },
  { id: 'was spoken to rudely', event: 'quarrel', gauge: 'negative', amount: ({ rudeness }) => rudeness },
];
const WAITING: Incident = { type: 'waiting' };
const NO_CHANGES: readonly Appraisal[] = [];

/** φ, from 0 to 1. Eq. 17 prints a sum of weight and trait, but its text weights the traits, as here. */
export function politenessOf(personality: Personality): number {
  return toUnit(weighTraits(personality, { agreeableness: 0.8, conscientiousness: 0.2 }));
}

interface Manner {
  /** Otherwise it keeps the personality it was given. */
  readonly emotional?: boolean;
  /** Otherwise it cannot speak. */
  readonly duels?: boolean;
  readonly strategist?: Strategist | undefined;
}

/** Someone at the wheel. */
export class Motorist {
  readonly name: string;
  /** The type of personality, or the member of a cast, that it stands for. */
  readonly type: string;
  readonly mind: Mind;
  readonly strategist: Strategist | undefined;
  /** How often it has gone first and given way in duels, by the other's name. */
  readonly record = new Map<string, { wentFirst: number; gaveWay: number }>();
  /** What has moved its feelings since `forgetChanges`. */
  changes = NO_CHANGES;

  constructor(
    { name, personality }: Character,
    type: string,
    { emotional = true, duels = false, strategist }: Manner = {},
  ) {
    this.name = name;
    this.type = type;
    this.strategist = strategist;
    const gauges = { negative: { ...NEGATIVE_AFFECT, held: !emotional }, ...(duels ? DUEL_GAUGES : { liking }) };
    this.mind = new Mind({ name, personality, gauges });
  }

  get negativeAffect(): number {
    return this.mind.level('negative');
  }

  /** As its feelings leave it now. */
  get politeness(): number {
    return politenessOf(this.mind.shiftedPersonality);
  }

  passSecond(waiting: boolean): void {
    if (waiting) this.note(appraise(this.mind, INCIDENTS, WAITING));
    this.mind.tick();
  }

  /** Takes all that it heard in a duel as one incident. */
  brood(rudeness: number): void {
    if (rudeness > 0) this.note(appraise(this.mind, INCIDENTS, { type: 'quarrel', rudeness }));
  }

  note(changes: readonly Appraisal[]): void {
    this.changes = this.changes === NO_CHANGES ? changes : [...this.changes, ...changes];
  }

  forgetChanges(): void {
    this.changes = NO_CHANGES;
  }
}
