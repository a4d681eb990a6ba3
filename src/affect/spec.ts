import * as z from 'zod/mini';
import { checked, InputError, quote } from '../core/input-error.ts';
import { type Personality, personalitySchema, traitsSchema } from '../core/personality.ts';
import { between, finite, trueOrFalse } from '../core/schemas.ts';
import { type DecayLaw, none } from './decay.ts';
import { type Pad, TEMPERAMENTS, type Temperament } from './mood.ts';
import type { Threshold } from './threshold.ts';
import type { TraitWeights } from './traits.ts';

/** Scales a stimulus by `max(floor, scale * (bias + Σ traits × shifted personality))`. */
export interface Gain {
  /** Defaults to 1. With 0, this is eq. 12 of Krueger et al. (2013). */
  readonly bias?: number;
  /** Defaults to 1. */
  readonly scale?: number;
  /** Defaults to 0. */
  readonly floor?: number;
  readonly traits?: TraitWeights;
}

/** An emotion, an urge or a relation: a number with a resting value and a law that moves it. */
export interface GaugeSpec {
  /** A relation is always about someone, and is not counted among the feelings. */
  readonly relation?: boolean;
  /** Defaults to 0, or -1 for a relation. May be infinite if the gauge adds. */
  readonly min?: number;
  /** Defaults to 1. May be infinite if the gauge adds. */
  readonly max?: number;
  /** Defaults to 0. */
  readonly rest?: number;
  /** `add`, the default, sums and clamps. `saturate` covers that share of the way to the bound. */
  readonly combine?: 'add' | 'saturate';
  /** Defaults to `none`. */
  readonly decay?: DecayLaw;
  /** With `whenQuiet`, an instance does not decay in a tick that stimulated it. Defaults to `always`. */
  readonly decays?: 'always' | 'whenQuiet';
  readonly gain?: Gain;
  /** How the level bends the personality. */
  readonly shift?: TraitWeights;
  /** How the level moves the mood. */
  readonly pad?: Pad;
  readonly thresholds?: readonly Threshold[];
  /** Holds the gauge at rest, for ablations. Its stimuli still move relations through `regard`. */
  readonly held?: boolean;
}

/** Each tick, `offset = offset * (1 - 1 / span) + pull * Σ level × pad`. The mood is its baseline plus this. */
export interface MoodSpec {
  /** Defaults to `TEMPERAMENTS.mehrabian`. */
  readonly temperament?: Temperament;
  /** In ticks. Defaults to 300. */
  readonly span?: number;
  /** Defaults to 0.01. With 0 the mood stays at its baseline. */
  readonly pull?: number;
}

/** A stimulus x to `emotion`, about someone, is also a raw stimulus of `factor * x` to the `relation` with them. */
export interface Regard {
  readonly emotion: string;
  readonly relation: string;
  readonly factor: number;
}

/** How readily others' feelings are caught; see `Mind.catchFeeling`. */
export interface Contagion {
  /** From 0 to 1. */
  readonly rate: number;
  /** The relation that says how much the sender matters. */
  readonly relation: string;
}

/** All that defines a mind. */
export interface MindSpec {
  /** What others call this mind, so that it does not catch feelings aimed at itself. */
  readonly name?: string;
  /** Missing traits are 0. */
  readonly personality?: Partial<Personality>;
  readonly gauges?: Readonly<Record<string, GaugeSpec>>;
  readonly mood?: MoodSpec;
  readonly regard?: readonly Regard[];
  readonly contagion?: Contagion;
}

function fields<Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, { error: `it must be a record whose fields are ${Object.keys(shape).join(', ')}` });
}

const list = { error: 'it must be a list' };
const text = z.string({ error: 'it must be text' });
const flag = z._default(trueOrFalse, false);
const bound = z.custom<number>((value) => typeof value === 'number' && !Number.isNaN(value), 'it must be a number');
const law = z.custom<DecayLaw>(isLaw, 'it must be a law, such as exponential(40)');
const weights = traitsSchema(z._default(finite, 0));

const gaugeSchema = fields({
  relation: flag,
  min: z.optional(bound),
  max: z._default(bound, 1),
  rest: z._default(finite, 0),
  combine: z._default(z.enum(['add', 'saturate'], { error: 'it must be "add" or "saturate"' }), 'add'),
  decay: z._default(law, () => none),
  decays: z._default(z.enum(['always', 'whenQuiet'], { error: 'it must be "always" or "whenQuiet"' }), 'always'),
  gain: z.prefault(
    fields({
      bias: z._default(finite, 1),
      scale: z._default(finite, 1),
      floor: z._default(finite, 0),
      traits: z.prefault(weights, {}),
    }),
    {},
  ),
  shift: z.optional(weights),
  pad: z.optional(fields({ pleasure: finite, arousal: finite, dominance: finite })),
  thresholds: z.prefault(z.array(fields({ name: text, at: finite, release: z.optional(finite) }), list), []),
  held: flag,
});

const mindSchema = fields({
  name: z.optional(text),
  personality: z.prefault(personalitySchema, {}),
  gauges: z.prefault(z.record(z.string(), gaugeSchema, { error: 'it must be a record of gauges by name' }), {}),
  mood: z.prefault(
    fields({
      temperament: z.prefault(
        fields({ pleasure: weights, arousal: weights, dominance: weights }),
        TEMPERAMENTS.mehrabian,
      ),
      span: z._default(between(1, Number.MAX_VALUE, 'it must be at least 1 tick'), 300),
      pull: z._default(between(0, 1, 'it must be from 0 to 1'), 0.01),
    }),
    {},
  ),
  regard: z.prefault(z.array(fields({ emotion: text, relation: text, factor: finite }), list), []),
  contagion: z.optional(fields({ rate: between(0, 1, 'it must be from 0 to 1'), relation: text })),
});

/** A gauge's definition with every default filled in. */
export type CheckedGaugeSpec = z.output<typeof gaugeSchema> & { readonly min: number };

/** A mind's definition with every default filled in. */
export type CheckedMindSpec = Omit<z.output<typeof mindSchema>, 'gauges'> & {
  readonly gauges: ReadonlyMap<string, CheckedGaugeSpec>;
};

function refuse(field: string, value: unknown, rule: string): never {
  throw new InputError(`Mind: ${field} is ${quote(value)}, but ${rule}.`);
}

function checkGauge(field: string, { min, max, rest, combine, thresholds }: CheckedGaugeSpec): void {
  if (min >= max) refuse(`${field}.min`, min, `it must be below max, which is ${max}`);
  if (rest < min || rest > max) refuse(`${field}.rest`, rest, `the gauge runs from ${min} to ${max}`);
  if (combine === 'saturate' && !Number.isFinite(max - min)) {
    refuse(`${field}.combine`, combine, 'a gauge without a bound can only "add"');
  }
  for (const [index, { name, at, release = at }] of thresholds.entries()) {
    const threshold = `${field}.thresholds[${index}]`;
    if (thresholds.findIndex((other) => other.name === name) < index) {
      refuse(`${threshold}.name`, name, 'the gauge already has a threshold of that name');
    }
    if (at === rest || at < min || at > max) {
      refuse(`${threshold}.at`, at, `it must be from ${min} to ${max}, and away from the rest of ${rest}`);
    }
    if (at > rest ? release > at : release < at) refuse(`${threshold}.release`, release, `it must not be beyond ${at}`);
  }
}

/** Checks a mind's definition and fills in its defaults. */
export function checkedMindSpec(input: MindSpec): CheckedMindSpec {
  const spec = checked(mindSchema, input, 'Mind');
  const gauges = new Map<string, CheckedGaugeSpec>();
  for (const [name, given] of Object.entries(spec.gauges)) {
    const gauge = { ...given, min: given.min ?? (given.relation ? -1 : 0) };
    checkGauge(`gauges.${name}`, gauge);
    gauges.set(name, gauge);
  }
  const demandGauge = (field: string, name: string, isRelation: boolean): void => {
    if (gauges.get(name)?.relation === isRelation) return;
    refuse(field, name, `it must name a gauge ${isRelation ? 'with' : 'without'} \`relation: true\``);
  };
  for (const [index, { emotion, relation }] of spec.regard.entries()) {
    demandGauge(`regard[${index}].emotion`, emotion, false);
    demandGauge(`regard[${index}].relation`, relation, true);
  }
  if (spec.contagion !== undefined) demandGauge('contagion.relation', spec.contagion.relation, true);
  return { ...spec, gauges };
}

/** Trying it catches `exponential` written for `exponential(40)`. */
function isLaw(law: unknown): boolean {
  try {
    return typeof law === 'function' && typeof law(0.5, 0.5, { min: 0, max: 1, rest: 0 }) === 'number';
  } catch {
    return false;
  }
}
