import * as z from 'zod/mini';
import { between, oneOf, trueOrFalse, wholeBetween } from '../../core/schemas.ts';

/** A world ticks this many times in a simulated second. */
export const TICKS_PER_SECOND = 4;

/** Every gauge stays within this of its rest, which is 0. */
export const GAUGE_BOUND = 10;

/** In metres a second, whatever the posture. Anything faster could pass through a thin wall. */
export const TOP_SPEED = 4;

const LARGEST_SIDE = 100;
const MOST_TICKS = 10_000;

function fields<Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, { error: `it must be an object whose fields are ${Object.keys(shape).join(', ')}` });
}

function listOf<Item extends z.ZodMiniType>(item: Item, least: number, most: number): z.ZodMiniArray<Item> {
  const rule = { error: `it must be a list of ${least} to ${most} items` };
  return z.array(item, rule).check(z.minLength(least, rule), z.maxLength(most, rule));
}

// Names become keys, and an object cannot have this one as a key of its own.
const NAME = /^(?!__proto__$)[^\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]{1,60}$/u;
const nameRule = { error: 'it must be a text of 1 to 60 printable characters' };
const name = z.string(nameRule).check(z.trim(), z.normalize(), z.regex(NAME, nameRule));
const flag = z.optional(trueOrFalse);
const level = between(-GAUGE_BOUND, GAUGE_BOUND);
const rate = between(0, GAUGE_BOUND);
const metres = between(0, LARGEST_SIDE);
const extent = between(0.2, LARGEST_SIDE);
const count = wholeBetween(1, MOST_TICKS);
const sense = oneOf(['sight', 'smell', 'hearing']);

function byName(value: z.ZodMiniNumber<number>) {
  return z._default(z.record(z.string().check(z.normalize()), value, { error: 'it must be numbers by name' }), {});
}

const pole = fields({
  emotion: name,
  at: level,
  release: z.optional(level),
  speed: z.optional(between(0, 3)),
  posture: z.optional(oneOf(['crouched', 'hackles up', 'wagging', 'head down', 'head up', 'yawning', 'sniffing'])),
});

const gauge = fields({ name, negative: z.optional(pole), positive: z.optional(pole), rate, urge: flag });

const selector = fields({
  kind: z.optional(name),
  friend: flag,
  objectOf: z.optional(name),
  feels: z.optional(name),
  by: z.optional(sense),
  within: z.optional(metres),
  nearMine: z.optional(metres),
});

const condition = fields({
  feels: z.optional(name),
  not: z.optional(name),
  doing: z.optional(name),
  using: z.optional(name),
  knows: z.optional(selector),
});

const appraisal = fields({
  id: name,
  on: oneOf([
    ...(['tick', 'entered', 'left', 'called', 'used', 'refused', 'burst', 'blocked'] as const),
    ...(['succeeded', 'failed', 'friendSucceeded'] as const),
  ]),
  kind: z.optional(name),
  concern: z.optional(name),
  when: z.optional(condition),
  gauge: name,
  amount: between(-2 * GAUGE_BOUND, 2 * GAUGE_BOUND),
  about: flag,
});

const action = fields({
  do: oneOf(['face', 'sense', 'goTo', 'use', 'call', 'chase', 'watch', 'runFrom', 'wander', 'wait']),
  ticks: z.optional(count),
  until: z.optional(condition),
  within: z.optional(metres),
  every: z.optional(count),
  tries: z.optional(count),
  by: z.optional(sense),
});

const goal = fields({
  name,
  when: z.optional(condition),
  priority: between(0, 1000),
  boost: byName(between(-1000, 1000)),
  committed: flag,
  plans: listOf(fields({ when: z.optional(condition), actions: listOf(action, 1, 20) }), 1, 10),
});

const creature = fields({
  name,
  kind: name,
  x: metres,
  y: metres,
  scatter: z._default(metres, 0),
  heading: z._default(between(-360, 360), 0),
  radius: z._default(between(0.2, 2), 0.5),
  speed: z._default(between(0, TOP_SPEED), 1),
  call: z._default(name, 'Hey!'),
  friends: z._default(listOf(name, 0, 50), []),
  goals: z.optional(listOf(name, 0, 50)),
  levels: byName(level),
  personality: z.prefault(
    fields({ concerns: z._default(listOf(name, 0, 50), []), thresholds: byName(level), rates: byName(rate) }),
    {},
  ),
});

const thing = fields({
  name,
  kind: name,
  x: metres,
  y: metres,
  radius: z.optional(extent),
  width: z.optional(extent),
  height: z.optional(extent),
  body: z._default(oneOf(['fixed', 'rolling', 'open']), 'fixed'),
  opaque: flag,
  smells: flag,
  known: flag,
  holds: z.optional(count),
  bursts: z.optional(count),
});

/** The form of a world. `checkedWorld` also checks that its parts fit together. */
export const worldSchema = fields({
  version: z._default(z.literal(1, { error: 'only version 1 can be read' }), 1),
  name: z._default(name, 'A world'),
  width: z._default(between(4, LARGEST_SIDE), 20),
  height: z._default(between(4, LARGEST_SIDE), 20),
  senses: z.prefault(
    fields({
      sight: z._default(metres, 8),
      fieldOfView: z._default(between(0, 360), 180),
      smell: z._default(metres, 5),
      hearing: z._default(metres, 10),
    }),
    {},
  ),
  creatures: listOf(creature, 1, 50),
  things: z._default(listOf(thing, 0, 200), []),
  gauges: listOf(gauge, 0, 20),
  appraisals: listOf(appraisal, 0, 200),
  goals: listOf(goal, 0, 50),
});

/** A world as it is written, in a file or in code. docs/models/dog-world.md explains each field. */
export type WorldSpec = z.input<typeof worldSchema>;

/** A checked world, with its defaults filled in. */
export type World = z.output<typeof worldSchema>;

/** A gauge with one pole or two. */
export type GaugeData = z.output<typeof gauge>;

/** One end of a gauge: an emotion, its threshold, and how it shows. */
export type Pole = z.output<typeof pole>;

/** Picks out creatures and things among those that one knows of. All that is given must hold. */
export type Selector = z.output<typeof selector>;

/** A test of beliefs. All that is given must hold. */
export type Condition = z.output<typeof condition>;

/** One step of a plan. */
export type Action = z.output<typeof action>;

/** Something to want, with the plans for it. */
export type Goal = z.output<typeof goal>;

/** A creature before the first tick. */
export type CreatureData = z.output<typeof creature>;

/** A thing before the first tick. */
export type ThingData = z.output<typeof thing>;

/** Sight, smell or hearing. */
export type Sense = z.output<typeof sense>;

/** The types of event that can be appraised. */
export type EventType = z.output<typeof appraisal>['on'];

/** The poles that a gauge has, the negative first. */
export function polesOf({ negative, positive }: GaugeData): Pole[] {
  return [negative, positive].filter((given) => given !== undefined);
}
