import { checked, InputError, quote } from '../core/input-error.ts';
import { clamp } from '../core/maths.ts';
import { mapTraits, type Personality } from '../core/personality.ts';
import { work } from '../core/work.ts';
import { Gauge, NEGLIGIBLE } from './gauge.ts';
import { baselineMood, type Pad } from './mood.ts';
import { type Contagion, checkedMindSpec, type MindSpec } from './spec.ts';
import { type MindState, STATE_VERSION, stateSchema } from './state.ts';
import type { ThresholdEvent } from './threshold.ts';
import { toUnit, weighTraits } from './traits.ts';

/** One instance of a gauge, such as anger at someone, with its value. */
export interface Feeling {
  readonly gauge: string;
  readonly object?: string | undefined;
  readonly value: number;
}

/** Far above any real amount, and low enough that a gauge without a bound stays finite. */
const LARGEST_AMOUNT = 1e15;
const NO_EVENTS: readonly ThresholdEvent[] = Object.freeze([]);

function demandAmount(amount: number, subject: string): void {
  if (typeof amount === 'number' && Math.abs(amount) <= LARGEST_AMOUNT) return;
  throw new InputError(`Mind: the amount for ${subject} is ${quote(amount)}, but it must be a number within ±1e15.`);
}

function onAxis(value: number): number {
  return Math.abs(value) < NEGLIGIBLE ? 0 : clamp(value, -1, 1);
}

/** A class, since a literal would share its shape with every other `Pad`, and each write would then allocate. */
class MoodOffset implements Pad {
  pleasure = 0;
  arousal = 0;
  dominance = 0;
}

/** A personality, its gauges and its mood. Stimulate it any number of times, then `tick`. It has no clock or chance. */
export class Mind {
  /** What others call this mind. */
  readonly name: string | undefined;
  /** The traits it was made with; see also `shiftedPersonality`. */
  readonly personality: Personality;
  /** The mood it returns to. */
  readonly baseline: Pad;
  readonly #gauges: readonly Gauge[];
  readonly #byName: ReadonlyMap<string, Gauge>;
  readonly #shifting: readonly Gauge[];
  readonly #watched: readonly Gauge[];
  readonly #contagion: Contagion | undefined;
  readonly #moodKept: number;
  readonly #moodPull: number;
  readonly #offset = new MoodOffset();
  /** An appraisal asks for one gauge several times running. */
  #lastFound: Gauge | undefined;

  /** Throws an `InputError` that names the field if the definition is bad. */
  constructor(definition: MindSpec = {}) {
    const spec = checkedMindSpec(definition);
    this.name = spec.name;
    this.personality = Object.freeze(spec.personality);
    this.baseline = Object.freeze(baselineMood(spec.personality, spec.mood.temperament));
    this.#gauges = [...spec.gauges].map(([name, gauge]) => new Gauge(name, gauge));
    this.#byName = new Map(this.#gauges.map((gauge) => [gauge.name, gauge]));
    this.#shifting = this.#gauges.filter((gauge) => gauge.spec.shift !== undefined);
    this.#watched = this.#gauges.filter((gauge) => gauge.spec.thresholds.length > 0);
    this.#contagion = spec.contagion;
    this.#moodKept = 1 - 1 / spec.mood.span;
    this.#moodPull = spec.mood.pull;
    for (const gauge of this.#gauges) this.#updateGain(gauge);
    for (const { emotion, relation, factor } of spec.regard) {
      this.#gauge(emotion).regard.push({ relation: this.#gauge(relation), factor });
    }
  }

  /** The names of the gauges, in the order they were defined. */
  get gauges(): string[] {
    return [...this.#byName.keys()];
  }

  /** The personality as present feelings bend it (Krueger et al. 2013, eq. 16). */
  get shiftedPersonality(): Personality {
    return this.#shifting.length === 0 ? this.personality : this.#shift();
  }

  /** The baseline, moved by what has been felt lately. */
  get mood(): Pad {
    return {
      pleasure: clamp(this.baseline.pleasure + this.#offset.pleasure, -1, 1),
      arousal: clamp(this.baseline.arousal + this.#offset.arousal, -1, 1),
      dominance: clamp(this.baseline.dominance + this.#offset.dominance, -1, 1),
    };
  }

  /** How far feelings have pushed pleasure below its baseline, from 0 to 1. */
  get stress(): number {
    return Math.max(0, -this.#offset.pleasure);
  }

  /** How far feelings have lifted pleasure above its baseline, from 0 to 1. */
  get ease(): number {
    return Math.max(0, this.#offset.pleasure);
  }

  /** Whether the mind has a gauge of this name. */
  has(gauge: string): boolean {
    return this.#byName.has(gauge);
  }

  /** Whether the gauge is a relation, such as esteem, rather than a feeling. */
  isRelation(gauge: string): boolean {
    return this.#gauge(gauge).spec.relation;
  }

  /** The gauge's value about `object`, or about nobody. */
  value(gauge: string, object?: string): number {
    return this.#gauge(gauge).value(object);
  }

  /** The value of the gauge's instance that is furthest from rest. */
  level(gauge: string): number {
    return this.#gauge(gauge).level;
  }

  /** Whom the instance behind `level` is about, if anyone. */
  strongestObject(gauge: string): string | undefined {
    return this.#gauge(gauge).strongestObject;
  }

  /** Everyone about whom the gauge holds a value or a rest, oldest first. */
  objects(gauge: string): string[] {
    return this.#gauge(gauge).objects;
  }

  /** The feeling furthest from rest, relations aside. There is none when all are at rest. */
  strongestFeeling(): Feeling | undefined {
    let strongest: Gauge | undefined;
    for (const gauge of this.#gauges) {
      if (!gauge.spec.relation && gauge.intensity > (strongest?.intensity ?? 0)) strongest = gauge;
    }
    return strongest && { gauge: strongest.name, object: strongest.strongestObject, value: strongest.level };
  }

  /** Whether the gauge's named threshold was on at the last tick. */
  isOn(gauge: string, threshold: string): boolean {
    return this.#gauge(gauge).isOn(threshold);
  }

  /** Moves a gauge by `amount` times its gain, or by `amount` alone if `raw`, and returns that stimulus. */
  stimulate(gauge: string, amount: number, object?: string, options?: { readonly raw?: boolean }): number {
    const target = this.#gauge(gauge);
    demandAmount(amount, gauge);
    if (this.#shifting.length > 0) this.#updateGain(target);
    const stimulus = options?.raw ? amount : amount * target.gain;
    target.stimulate(stimulus, object);
    if (object !== undefined) {
      for (const { relation, factor } of target.regard) relation.stimulate(factor * stimulus, object);
    }
    return stimulus;
  }

  /**
   * Catches some of what `sender` feels, and returns the stimulus:
   * `rate * toUnit(agreeableness) * toUnit(relation with sender) * (how far theirs is beyond mine)`.
   * Nobody is carried past the sender. Relations, unknown gauges and feelings aimed at this mind are not caught.
   */
  catchFeeling({ gauge, object, value }: Feeling, sender: string): number {
    const target = this.#byName.get(gauge);
    if (this.#contagion === undefined || target === undefined || target.spec.relation) return 0;
    if (object !== undefined && object === this.name) return 0;
    demandAmount(value, gauge);
    const { min, max, rest, combine } = target.spec;
    const theirs = clamp(value, min, max);
    const gap = theirs - target.value(object);
    if (gap * (theirs - rest) <= 0) return 0;
    const closeness = clamp(toUnit(this.value(this.#contagion.relation, sender)), 0, 1);
    const share = this.#contagion.rate * toUnit(this.shiftedPersonality.agreeableness) * closeness;
    // A saturating gauge multiplies the stimulus by the room left, which can exceed 1 on a wide gauge.
    const stimulus = (share * gap) / (combine === 'saturate' ? Math.max(1, max - min) : 1);
    target.stimulate(stimulus, object);
    return stimulus;
  }

  /** Sets a value outright, within the gauge's bounds. No gain or regard applies. */
  set(gauge: string, value: number, object?: string): void {
    demandAmount(value, gauge);
    this.#gauge(gauge).set(value, object);
  }

  /** Gives `object` a resting value of its own, as for a friend or a foe. A value that was at rest moves with it. */
  setRest(gauge: string, rest: number, object: string): void {
    this.#gauge(gauge).setRest(rest, object);
  }

  /** Puts the instance about `object`, or about nobody, at rest. */
  clear(gauge: string, object?: string): void {
    this.#gauge(gauge).clear(object);
  }

  /** Starts afresh, as after a night's sleep: feelings and their thresholds are reset, and relations are kept. */
  calm(moodKept: number = 0): void {
    demandAmount(moodKept, 'the mood kept');
    for (const gauge of this.#gauges) if (!gauge.spec.relation) gauge.reset();
    this.#moveMood(moodKept, 0);
  }

  /** Lets one step of time pass: moves the mood, decays every gauge, and returns the thresholds that changed. */
  tick(): readonly ThresholdEvent[] {
    this.#moveMood(this.#moodKept, this.#moodPull);
    const gauges = this.#gauges;
    work.done += 10 * gauges.length;
    for (let index = 0; index < gauges.length; index++) (gauges[index] as Gauge).decay();
    if (this.#watched.length === 0) return NO_EVENTS;
    const events: ThresholdEvent[] = [];
    for (const gauge of this.#watched) gauge.watch(events);
    return events;
  }

  /** All that has changed since the mind was made, as plain JSON. */
  save(): MindState {
    work.done += 200 * this.#gauges.length;
    const gauges = this.#gauges.map((gauge) => gauge.save());
    return { version: STATE_VERSION, moodOffset: { ...this.#offset }, gauges };
  }

  /** Takes on what `save` gave for a mind of the same definition. If it does not fit, throws and changes nothing. */
  restore(saved: unknown): void {
    const state = checked(stateSchema, saved, 'restore', 'state');
    const names = new Set(state.gauges.map(({ name }) => name));
    if (state.gauges.length !== this.#gauges.length || this.#gauges.some(({ name }) => !names.has(name))) {
      const found = quote([...names].join(', '));
      throw new InputError(`restore: state.gauges has ${found}, but this mind has ${this.gauges.join(', ')}.`);
    }
    for (const [index, gauge] of state.gauges.entries()) {
      this.#gauge(gauge.name).checkFits(gauge, `restore: state.gauges[${index}]`);
    }
    for (const gauge of state.gauges) this.#gauge(gauge.name).restore(gauge);
    Object.assign(this.#offset, state.moodOffset);
  }

  #gauge(name: string): Gauge {
    if (this.#lastFound?.name !== name) this.#lastFound = this.#byName.get(name);
    if (this.#lastFound !== undefined) return this.#lastFound;
    throw new InputError(`Mind: the gauge is ${quote(name)}, but this mind has ${this.gauges.join(', ') || 'none'}.`);
  }

  #updateGain(gauge: Gauge): void {
    const { bias, scale, floor, traits } = gauge.spec.gain;
    gauge.gain = Math.max(floor, scale * (bias + weighTraits(this.shiftedPersonality, traits)));
  }

  #shift(): Personality {
    return mapTraits((trait) => {
      let value = this.personality[trait];
      for (const gauge of this.#shifting) value += gauge.level * (gauge.spec.shift?.[trait] ?? 0);
      return clamp(value, -1, 1);
    });
  }

  // ALMA pulls the mood towards the emotions, pushes it deeper, and lets it return, in three branches.
  // A leaky sum does all three, and a pleasant emotion can never lower pleasure.
  #moveMood(kept: number, pull: number): void {
    let pleasure = 0;
    let arousal = 0;
    let dominance = 0;
    const gauges = this.#gauges;
    for (let index = 0; index < gauges.length; index++) {
      const { pad, level } = gauges[index] as Gauge;
      if (pad === undefined || level === 0) continue;
      pleasure += level * pad.pleasure;
      arousal += level * pad.arousal;
      dominance += level * pad.dominance;
    }
    const offset = this.#offset;
    offset.pleasure = onAxis(offset.pleasure * kept + pull * pleasure);
    offset.arousal = onAxis(offset.arousal * kept + pull * arousal);
    offset.dominance = onAxis(offset.dominance * kept + pull * dominance);
  }
}
