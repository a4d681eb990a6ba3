import { InputError, quote } from '../core/input-error.ts';
import { clamp } from '../core/maths.ts';
import { type DecayLaw, type GaugeRange, none } from './decay.ts';
import type { Pad } from './mood.ts';
import type { CheckedGaugeSpec } from './spec.ts';
import type { GaugeState } from './state.ts';
import { type ThresholdEvent, thresholdHolds } from './threshold.ts';

/** An instance about someone is forgotten this close to rest. */
export const FORGOTTEN_WITHIN = 1e-6;

/** Less than this is nothing. Endless decay would otherwise reach subnormal numbers, which are many times slower. */
export const NEGLIGIBLE = 1e-30;

const NEVER = -1;

/** A gauge's value about one object, or about nobody. */
interface Instance {
  readonly object: string | undefined;
  range: GaugeRange;
  value: number;
  base: number;
  /** The tick in which it does not decay, having been stimulated. */
  sparedAt: number;
}

function restingInstance(object: string | undefined, range: GaugeRange): Instance {
  return { object, range, value: range.rest, base: range.rest, sparedAt: NEVER };
}

function distanceFromRest({ value, range }: Instance): number {
  return Math.abs(value - range.rest);
}

/** One gauge of one mind, with all its instances. */
export class Gauge {
  readonly pad: Pad | undefined;
  /** The relations that this gauge's stimuli also move. */
  readonly regard: { readonly relation: Gauge; readonly factor: number }[] = [];
  /** What stimuli are multiplied by. The mind keeps it in step with its personality. */
  gain = 1;
  readonly #range: GaugeRange;
  readonly #decay: DecayLaw;
  readonly #general: Instance;
  /** The general instance, then the others from oldest to newest: the order that settles ties. */
  readonly #instances: Instance[];
  readonly #byObject = new Map<string, Instance>();
  readonly #thresholdsOn = new Set<string>();
  #strongest: Instance;
  /** Whether the last tick changed nothing. A law is pure, so no tick will until the gauge is touched. */
  #still = false;
  #ticks = 0;

  constructor(
    readonly name: string,
    readonly spec: CheckedGaugeSpec,
  ) {
    this.pad = spec.pad;
    this.#range = { min: spec.min, max: spec.max, rest: spec.rest };
    this.#decay = spec.held ? none : spec.decay;
    this.#general = restingInstance(undefined, this.#range);
    this.#instances = [this.#general];
    this.#strongest = this.#general;
  }

  get level(): number {
    return this.#strongest.value;
  }

  get strongestObject(): string | undefined {
    return this.#strongest.object;
  }

  /** How far the level is from rest. */
  get intensity(): number {
    return distanceFromRest(this.#strongest);
  }

  get objects(): string[] {
    return [...this.#byObject.keys()];
  }

  value(object: string | undefined): number {
    const instance = this.#find(object);
    return instance === undefined ? this.#range.rest : instance.value;
  }

  isOn(threshold: string): boolean {
    if (this.spec.thresholds.some(({ name }) => name === threshold)) return this.#thresholdsOn.has(threshold);
    throw new InputError(`The gauge has no threshold called ${quote(threshold)}. Name one from its \`thresholds\`.`);
  }

  stimulate(stimulus: number, object: string | undefined): void {
    if (stimulus === 0 || this.spec.held) return;
    const instance = this.#obtain(object);
    const { value } = instance;
    const { min, max } = this.#range;
    const room = stimulus > 0 ? max - value : value - min;
    if (this.spec.decays === 'whenQuiet') instance.sparedAt = this.#ticks;
    this.#put(instance, value + (this.spec.combine === 'add' ? stimulus : clamp(stimulus, -1, 1) * room));
  }

  set(value: number, object: string | undefined): void {
    if (!this.spec.held) this.#put(this.#obtain(object), value);
  }

  clear(object: string | undefined): void {
    const instance = this.#find(object);
    if (instance !== undefined) this.#put(instance, instance.range.rest);
  }

  /** Puts every instance at rest and every threshold off, without events. */
  reset(): void {
    for (const instance of this.#instances) this.#put(instance, instance.range.rest);
    this.#thresholdsOn.clear();
  }

  /** Gives an object a rest of its own. An instance that was resting moves with it. */
  setRest(rest: number, object: string): void {
    this.#demandInRange(rest, `Mind: the rest of ${this.name} for ${quote(object)}`);
    const instance = this.#obtain(object);
    const wasResting = instance.value === instance.range.rest;
    instance.range = this.#rangeAround(rest);
    this.#put(instance, wasResting ? rest : instance.value);
  }

  decay(): void {
    if (this.#still) return;
    const instances = this.#instances;
    const decay = this.#decay;
    const { min, max } = this.#range;
    const now = this.#ticks++;
    const before = this.#general.value;
    let strongest = 0;
    let furthest = 0;
    for (let index = 0; index < instances.length; index++) {
      const instance = instances[index] as Instance;
      const { range } = instance;
      if (instance.sparedAt !== now) instance.value = clamp(decay(instance.value, instance.base, range), min, max);
      let distance = distanceFromRest(instance);
      // The `+` tells V8 that this rare call gives a number, so that it need not box the others.
      if (!(distance >= FORGOTTEN_WITHIN) && distance !== 0) distance = +this.#settle(instance);
      if (distance < FORGOTTEN_WITHIN && index > 0 && range === this.#range) this.#forget(index--);
      else if (distance > furthest) {
        furthest = distance;
        strongest = index;
      }
    }
    this.#strongest = instances[strongest] as Instance;
    this.#still = instances.length === 1 && this.#general.value === before && this.#general.sparedAt !== now;
  }

  /** Updates the thresholds, and adds an event for each that changed. */
  watch(events: ThresholdEvent[]): void {
    for (const threshold of this.spec.thresholds) {
      const { name } = threshold;
      const wasOn = this.#thresholdsOn.has(name);
      if (thresholdHolds(threshold, this.level, wasOn, this.#range.rest) === wasOn) continue;
      if (wasOn) this.#thresholdsOn.delete(name);
      else this.#thresholdsOn.add(name);
      events.push({ type: wasOn ? 'offset' : 'onset', name, gauge: this.name, object: this.strongestObject });
    }
  }

  save(): GaugeState {
    // JSON has no -0, and adding 0 removes it.
    const instances = this.#instances.map(({ object, value, base, range, sparedAt }) => {
      const spared = sparedAt === this.#ticks;
      return { object: object ?? null, value: value + 0, base: base + 0, rest: range.rest + 0, spared };
    });
    return { name: this.name, instances, on: [...this.#thresholdsOn] };
  }

  /** Throws unless `state` could have been saved by this gauge. */
  checkFits({ instances, on }: GaugeState, field: string): void {
    const [general] = instances;
    const objects = new Set(instances.map(({ object }) => object));
    if (general?.object !== null || objects.size < instances.length) {
      throw new InputError(`${field}.instances must start with the one about nobody, and hold each object once.`);
    }
    if (general.rest !== this.#range.rest) {
      throw new InputError(`${field} rests at ${general.rest}, but ${this.name} rests at ${this.#range.rest}.`);
    }
    for (const [index, instance] of instances.entries()) {
      for (const key of ['value', 'base', 'rest'] as const) {
        this.#demandInRange(instance[key], `${field}.instances[${index}].${key}`);
      }
    }
    const unknown = on.find((name) => !this.spec.thresholds.some((threshold) => threshold.name === name));
    if (unknown !== undefined) {
      throw new InputError(`${field}.on has ${quote(unknown)}, but ${this.name} has no such threshold.`);
    }
  }

  restore({ instances, on }: GaugeState): void {
    this.#instances.length = 1;
    this.#byObject.clear();
    this.#still = false;
    for (const { object, value, base, rest, spared } of instances) {
      const instance = object === null ? this.#general : this.#obtain(object);
      Object.assign(instance, { value, base, sparedAt: spared ? this.#ticks : NEVER, range: this.#rangeAround(rest) });
    }
    this.#thresholdsOn.clear();
    for (const name of on) this.#thresholdsOn.add(name);
    this.#findStrongest();
  }

  #find(object: string | undefined): Instance | undefined {
    return object === undefined ? this.#general : this.#byObject.get(object);
  }

  #obtain(object: string | undefined): Instance {
    if (object === undefined && !this.spec.relation) return this.#general;
    if (typeof object !== 'string') {
      throw new InputError(`Mind: the object of ${this.name} is ${quote(object)}, but it must be someone's name.`);
    }
    const known = this.#find(object);
    if (known !== undefined) return known;
    const instance = restingInstance(object, this.#range);
    this.#instances.push(instance);
    this.#byObject.set(object, instance);
    return instance;
  }

  #put(instance: Instance, value: number): void {
    instance.value = clamp(value, this.#range.min, this.#range.max);
    instance.base = instance.value;
    this.#still = false;
    // Only a change to the strongest itself, or a tie with it, calls for a search.
    const lead = distanceFromRest(instance) - this.intensity;
    if (lead > 0) this.#strongest = instance;
    else if (lead === 0) this.#findStrongest();
  }

  #findStrongest(): void {
    let strongest = this.#general;
    let furthest = 0;
    for (const instance of this.#instances) {
      const distance = distanceFromRest(instance);
      if (distance > furthest) {
        furthest = distance;
        strongest = instance;
      }
    }
    this.#strongest = strongest;
  }

  /** Puts an instance that has decayed to nothing at rest, and gives its distance from rest. */
  #settle(instance: Instance): number {
    if (Number.isNaN(instance.value)) {
      instance.value = instance.base;
      throw new InputError(`Mind: the decay law of ${this.name} must give a number, but it did not.`);
    }
    if (distanceFromRest(instance) < NEGLIGIBLE) instance.value = instance.range.rest;
    return distanceFromRest(instance);
  }

  #forget(index: number): void {
    const [{ object }] = this.#instances.splice(index, 1) as [Instance];
    this.#byObject.delete(object as string);
  }

  #rangeAround(rest: number): GaugeRange {
    const { min, max } = this.#range;
    return rest === this.#range.rest ? this.#range : { min, max, rest };
  }

  #demandInRange(value: number, field: string): void {
    const { min, max } = this.#range;
    if (Number.isFinite(value) && value >= min && value <= max) return;
    throw new InputError(`${field} is ${quote(value)}, but ${this.name} runs from ${min} to ${max}.`);
  }
}
