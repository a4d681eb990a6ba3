import 'ses';
import { AdvancedRobot } from '../../api/advanced-robot.ts';
import { DataDirectory, DataFile } from '../../api/data-file.ts';
import { EventControls } from '../../api/event-controls.ts';
import { STACK_FRAMES } from '../../api/fault.ts';
import { Handlers } from '../../api/handlers.ts';
import { JuniorRobot } from '../../api/junior-robot.ts';
import { RobotConsole } from '../../api/robot-console.ts';
import { cockpitIfRunning } from '../../api/running.ts';
import { Team } from '../../api/team.ts';
import { TeamRobot } from '../../api/team-robot.ts';
import { BlockingCall } from '../../api/turns.ts';
import { Pen } from '../../core/pen.ts';
import { OFFENCES } from '../../speech/offence.ts';
import { Course } from '../../tactics/course.ts';
import { Habits, Odds, Records } from '../../tactics/habits.ts';
import { NotedHabits } from '../../tactics/lessons.ts';
import { Marksmanship } from '../../tactics/marksmanship.ts';
import { Trail } from '../../tactics/trail.ts';
import { Wave } from '../../tactics/wave.ts';
import { Marks } from '../../team/feeling/marks.ts';
import { BOT_MODULES } from './bot-modules.ts';
import { STAND_INS } from './globals.ts';
import { removeNewerFeatures } from './language.ts';
import { ENDOWMENTS, useCompartments } from './realm.ts';

/** What bots cannot import, but are handed, or handed instances of. A test looks for any that are missing. */
const UNEXPORTED = [
  BlockingCall,
  Course,
  DataDirectory,
  DataFile,
  Habits,
  Marksmanship,
  NotedHabits,
  Marks,
  Odds,
  Pen,
  RobotConsole,
  Records,
  Team,
  Trail,
  Wave,
  OFFENCES,
];

const ALL_OF_OURS = [Object.values(BOT_MODULES).map(Object.values), UNEXPORTED, ENDOWMENTS, STAND_INS];

/** Freezes the language and everything of ours that a bot can reach, so that bots share nothing that can change. For good. */
export function sealRealm(): void {
  tameRealm();
  freezeWithoutSlowingArrays();
  hardenIntrinsics();
  harden(ALL_OF_OURS);
}

/**
 * For trusted bots: the same realm, but with the language's own objects left unfrozen, which is faster. The function
 * returned tells whether they are still untouched, and so whether all went as it would have in a sealed realm.
 */
export function watchRealm(): () => boolean {
  tameRealm();
  const unnamed = [function* () {}, [].values(), new Map().values(), new Set().values()];
  const language = reachable([new Compartment().globalThis, Float32Array, Float64Array, ...unnamed]);
  for (const ours of reachable(ALL_OF_OURS)) if (!language.has(ours)) Object.freeze(ours);
  const holders = [...language].filter((one) => typeof one !== 'function' || Object.hasOwn(one, 'prototype'));
  const before = holders.map((holder) => {
    const keys = Reflect.ownKeys(holder);
    const data = keys.filter((key) => Object.getOwnPropertyDescriptor(holder, key)?.writable);
    return { holder, count: keys.length, data, values: data.map((key) => Reflect.get(holder, key)) };
  });
  return () =>
    before.every(
      ({ holder, count, data, values }) =>
        Reflect.ownKeys(holder).length === count &&
        data.every((key, place) => Object.is(Reflect.get(holder, key), values[place])),
    );
}

function reachable(roots: readonly object[]): Set<object> {
  const found = new Set(roots);
  for (const holder of found) {
    const properties = Reflect.ownKeys(holder).map((key) => Object.getOwnPropertyDescriptor(holder, key));
    for (const next of [Object.getPrototypeOf(holder), ...properties.map((property) => property?.value)])
      if (Object(next) === next) found.add(next);
  }
  return found;
}

/** Gives bots one language wherever they run: without a clock, a locale, stacks or a way to make code. */
function tameRealm(): void {
  Error.stackTraceLimit = STACK_FRAMES;
  repairIntrinsics({
    errorTaming: 'safe',
    stackFiltering: 'verbose',
    // The next level gives arrays and iterators accessors, which cost V8 its fast paths for them.
    overrideTaming: 'min',
    consoleTaming: 'unsafe',
    errorTrapping: 'none',
    unhandledRejectionTrapping: 'none',
    reporting: 'none',
  });
  useCompartments();
  removeNewerFeatures();
  giveEachTankItsOwnSymbols();
  keepAssignable(
    Object.prototype,
    Object.getOwnPropertyNames(Object.prototype).filter((name) => !name.startsWith('__')),
  );
  keepAssignable(Function.prototype, ['constructor', 'bind']);
  keepAssignable(
    Object.getPrototypeOf(function* () {}),
    ['constructor', 'name', 'toString'],
  );
  for (const { prototype } of ERRORS) keepAssignable(prototype, ['constructor', 'message', 'name', 'toString']);
  for (const { prototype } of [Handlers, EventControls, AdvancedRobot, TeamRobot, JuniorRobot]) {
    keepAssignable(
      prototype,
      Object.getOwnPropertyNames(prototype).filter((name) => /^(run$|on[A-Z])/.test(name)),
    );
  }
}

const ERRORS = [Error, AggregateError, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError];

const INDEXED_CLASSES = [
  Array,
  Int8Array,
  Uint8Array,
  Uint8ClampedArray,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
];

/** To redefine one of these, even as it was, makes V8 distrust all arrays: `slice` becomes 50 times slower, `map` 5. */
const WATCHED_BY_V8: readonly PropertyKey[] = ['constructor', Symbol.iterator];

/**
 * After a plain `Object.freeze` on a prototype, V8 takes a slow path for `items[i] = x` on everything that inherits from
 * it: 5 times slower for arrays and 30 for typed ones. Locking its properties one at a time first keeps the fast path.
 */
function freezeWithoutSlowingArrays(): void {
  const prototypes: object[] = [
    Object.prototype,
    Object.getPrototypeOf(Int8Array.prototype),
    ...INDEXED_CLASSES.map((type) => type.prototype),
  ];
  for (const prototype of prototypes) {
    Object.preventExtensions(prototype);
    for (const key of Reflect.ownKeys(prototype)) {
      if (prototype === Array.prototype && WATCHED_BY_V8.includes(key)) continue;
      const isData = 'value' in (Object.getOwnPropertyDescriptor(prototype, key) as PropertyDescriptor);
      const frozen = isData ? { writable: false, configurable: false } : { configurable: false };
      Object.defineProperty(prototype, key, frozen);
    }
    // All that has made it a dictionary, through which V8 inlines nothing. A new heir makes it an object again.
    Object.setPrototypeOf({}, Object.freeze(prototype));
  }
}

/** A frozen property cannot be shadowed by assignment, as in `this.onHitWall = …`, unless it has a setter that does so. */
function keepAssignable(prototype: object, names: readonly string[]): void {
  for (const name of names) {
    const value: unknown = Reflect.get(prototype, name);
    const get = Object.assign(() => value, { value });
    Object.defineProperty(prototype, name, {
      get,
      set(this: object, own: unknown) {
        Object.defineProperty(this, name, { value: own, writable: true, enumerable: true, configurable: true });
      },
    });
  }
}

/** The real registry is never emptied, so a bot could fill memory that is nobody's. */
function giveEachTankItsOwnSymbols(): void {
  const registries = new WeakMap<object, Map<string, symbol>>();
  const realFor = Symbol.for;
  // Bots get a copy of `Symbol`, which a symbol's constructor leads to.
  const symbolOfBots = Symbol.iterator.constructor as SymbolConstructor;
  if (symbolOfBots.for !== realFor) throw new Error('The sandbox cannot find the Symbol constructor of bots.');
  symbolOfBots.for = (key) => {
    const cockpit = cockpitIfRunning() ?? {};
    const registry = registries.get(cockpit) ?? new Map<string, symbol>();
    registries.set(cockpit, registry);
    const name = String(key);
    if (!registry.has(name)) registry.set(name, Symbol(name));
    return registry.get(name) as symbol;
  };
}
