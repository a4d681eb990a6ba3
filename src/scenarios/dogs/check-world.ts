import { checked, InputError, quote } from '../../core/input-error.ts';
import { hypot } from '../../core/maths.ts';
import {
  type Action,
  type Condition,
  type CreatureData,
  GAUGE_BOUND,
  type GaugeData,
  type Goal,
  type Pole,
  polesOf,
  type ThingData,
  type World,
  worldSchema,
} from './world.ts';

/** What each action reads, besides `ticks` and `until`. */
const OPTIONS: Readonly<Record<Action['do'], readonly string[]>> = {
  face: [],
  sense: ['by'],
  goTo: ['within'],
  use: ['every', 'tries'],
  call: [],
  chase: ['within'],
  watch: [],
  runFrom: [],
  wander: [],
  wait: [],
};

/** Rules may name these though none is about, so that taking the ball out of a bundled world does not break it. */
const STOCK_KINDS = ['dog', 'mouse', 'lamp', 'food', 'ball', 'wheel', 'house'];

/** Checks a world and fills in its defaults, or throws an `InputError` that names `place` and the field. */
export function checkedWorld(input: unknown, place = 'world'): World {
  const world = checked(worldSchema, input, place);
  new CrossCheck(world, place).run();
  return world;
}

type NameList = 'gauges' | 'emotions' | 'goals' | 'creatures' | 'concerns';

const namesOf = (items: readonly { readonly name: string }[]): string[] => items.map(({ name }) => name);

function covers({ x, y, radius, width = 0, height = 0 }: ThingData, creature: CreatureData): boolean {
  if (radius !== undefined) return hypot(creature.x - x, creature.y - y) < radius;
  return Math.abs(creature.x - x) < width / 2 && Math.abs(creature.y - y) < height / 2;
}

/** A misspelt name would otherwise be a rule that silently never applies. */
class CrossCheck {
  readonly #world: World;
  readonly #place: string;
  readonly #names: Readonly<Record<NameList, readonly string[]>>;
  readonly #kinds: readonly string[];

  constructor(world: World, place: string) {
    this.#world = world;
    this.#place = place;
    this.#kinds = [...[...world.creatures, ...world.things].map(({ kind }) => kind), ...STOCK_KINDS];
    this.#names = {
      gauges: namesOf(world.gauges),
      emotions: world.gauges.flatMap(polesOf).map(({ emotion }) => emotion),
      goals: namesOf(world.goals),
      creatures: namesOf(world.creatures),
      concerns: world.appraisals.flatMap(({ concern }) => concern ?? []),
    };
  }

  run(): void {
    const { gauges, goals, creatures, things, appraisals } = this.#world;
    this.#distinct('gauges', this.#names.gauges);
    this.#distinct('emotions', this.#names.emotions);
    this.#distinct('goals', this.#names.goals);
    this.#distinct('creatures and things', namesOf([...creatures, ...things]));
    for (const [index, gauge] of gauges.entries()) this.#gauge(`gauges[${index}]`, gauge);
    for (const [index, thing] of things.entries()) this.#thing(`things[${index}]`, thing);
    for (const [index, creature] of creatures.entries()) this.#creature(`creatures[${index}]`, creature);
    for (const [index, goal] of goals.entries()) this.#goal(`goals[${index}]`, goal);
    for (const [index, { on, gauge, kind, when, about }] of appraisals.entries()) {
      const field = `appraisals[${index}]`;
      this.#among(`${field}.gauge`, gauge, 'gauges');
      this.#kind(`${field}.kind`, kind);
      this.#condition(`${field}.when`, when);
      if (on !== 'tick' || when?.knows !== undefined) continue;
      if (about) this.#refuse(`${field}.about`, about, 'a tick is about nobody unless its `when` has `knows`');
      if (kind) this.#refuse(`${field}.kind`, kind, 'a tick is about nobody unless its `when` has `knows`');
    }
  }

  #refuse(field: string, value: unknown, rule: string): never {
    throw new InputError(`${this.#place}: ${field} is ${quote(value)}, but ${rule}.`);
  }

  #distinct(what: string, names: readonly string[]): void {
    const twice = names.find((name, index) => names.indexOf(name) < index);
    if (twice !== undefined) this.#refuse(`the name of two ${what}`, twice, 'each needs a name of its own');
  }

  #among(field: string, name: string | undefined, list: NameList): void {
    const known = this.#names[list];
    if (name === undefined || known.includes(name)) return;
    this.#refuse(field, name, `it must be one of the world's ${list}: ${[...new Set(known)].join(', ') || 'none'}`);
  }

  #kind(field: string, kind: string | undefined): void {
    if (kind === undefined || this.#kinds.includes(kind)) return;
    this.#refuse(field, kind, `it must be a known kind of creature or thing: ${[...new Set(this.#kinds)].join(', ')}`);
  }

  #gauge(field: string, { negative, positive }: GaugeData): void {
    if (!negative && !positive)
      this.#refuse(`${field}.negative`, negative, 'a gauge needs a negative or positive pole');
    if (negative) this.#threshold(`${field}.negative.at`, negative.at, negative, -1);
    if (positive) this.#threshold(`${field}.positive.at`, positive.at, positive, 1);
  }

  #threshold(field: string, at: number, { release }: Pole, sign: number): void {
    if (at * sign <= 0) this.#refuse(field, at, `this pole lies between 0 and ${sign * GAUGE_BOUND}, leaving out 0`);
    if (release !== undefined && (release * sign > at * sign || release * sign <= 0)) {
      this.#refuse(field, at, `the pole's release of ${release} must lie between it and 0, leaving out 0`);
    }
  }

  #inside(field: string, { x, y }: ThingData | CreatureData): void {
    const { width, height } = this.#world;
    if (x > width) this.#refuse(`${field}.x`, x, `the world runs from 0 to ${width}`);
    if (y > height) this.#refuse(`${field}.y`, y, `the world runs from 0 to ${height}`);
  }

  #thing(field: string, thing: ThingData): void {
    const { radius, width, height, body, opaque } = thing;
    this.#inside(field, thing);
    if (radius ? width || height : !(width && height)) {
      this.#refuse(`${field}.radius`, radius, 'a thing has either a radius, or a width and a height');
    }
    if (opaque && body === 'rolling') this.#refuse(`${field}.opaque`, opaque, 'a rolling thing cannot block sight');
  }

  #creature(field: string, creature: CreatureData): void {
    const { friends, goals = [], levels, personality } = creature;
    this.#inside(field, creature);
    const cover = this.#world.things.find((thing) => thing.body === 'fixed' && covers(thing, creature));
    if (cover) this.#refuse(`${field}.x`, creature.x, `it must start outside ${quote(cover.name)}`);
    for (const friend of friends) this.#among(`one of ${field}.friends`, friend, 'creatures');
    for (const goal of goals) this.#among(`one of ${field}.goals`, goal, 'goals');
    for (const gauge of Object.keys(levels)) this.#among(`a name in ${field}.levels`, gauge, 'gauges');
    const own = `${field}.personality`;
    for (const concern of personality.concerns) this.#among(`one of ${own}.concerns`, concern, 'concerns');
    for (const gauge of Object.keys(personality.rates)) this.#among(`a name in ${own}.rates`, gauge, 'gauges');
    for (const [emotion, at] of Object.entries(personality.thresholds)) {
      this.#among(`a name in ${own}.thresholds`, emotion, 'emotions');
      const pole = this.#world.gauges.flatMap(polesOf).find((given) => given.emotion === emotion) as Pole;
      this.#threshold(`${own}.thresholds.${emotion}`, at, pole, Math.sign(pole.at));
    }
    for (const { name, negative, positive } of this.#world.gauges) {
      const level = Object.hasOwn(levels, name) ? (levels[name] as number) : 0;
      if ((level < 0 && !negative) || (level > 0 && !positive)) {
        this.#refuse(`${field}.levels.${name}`, level, `that gauge runs from 0 to ${-Math.sign(level) * GAUGE_BOUND}`);
      }
    }
  }

  #goal(field: string, { when, boost, plans }: Goal): void {
    this.#condition(`${field}.when`, when);
    for (const emotion of Object.keys(boost)) this.#among(`a name in ${field}.boost`, emotion, 'emotions');
    for (const [index, plan] of plans.entries()) {
      this.#condition(`${field}.plans[${index}].when`, plan.when);
      let hasTarget = Boolean(when?.knows ?? plan.when?.knows);
      for (const [step, action] of plan.actions.entries()) {
        this.#action(`${field}.plans[${index}].actions[${step}]`, action, hasTarget);
        hasTarget ||= action.until?.knows !== undefined;
      }
    }
  }

  #action(field: string, action: Action, hasTarget: boolean): void {
    this.#condition(`${field}.until`, action.until);
    const allowed = ['do', 'ticks', 'until', ...OPTIONS[action.do]];
    for (const [key, value] of Object.entries(action)) {
      if (value === undefined || allowed.includes(key)) continue;
      this.#refuse(`${field}.${key}`, value, `the fields of ${action.do} are ${allowed.join(', ')}`);
    }
    if (!hasTarget && action.do !== 'wander' && action.do !== 'wait') {
      this.#refuse(`${field}.do`, action.do, 'it needs a target: add `knows` to the `when` of its goal or plan');
    }
  }

  #condition(field: string, condition: Condition | undefined): void {
    this.#among(`${field}.feels`, condition?.feels, 'emotions');
    this.#among(`${field}.not`, condition?.not, 'emotions');
    this.#among(`${field}.doing`, condition?.doing, 'goals');
    this.#kind(`${field}.using`, condition?.using);
    this.#kind(`${field}.knows.kind`, condition?.knows?.kind);
    this.#among(`${field}.knows.objectOf`, condition?.knows?.objectOf, 'gauges');
    this.#among(`${field}.knows.feels`, condition?.knows?.feels, 'emotions');
  }
}
