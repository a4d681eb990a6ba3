import type { Long } from '../../../vm/longs.ts';
import { burn } from '../../../vm/machine.ts';
import { JavaObject } from '../../../vm/object.ts';
import { defineClass, defineInterface } from '../../../vm/type.ts';
import { nonNull, textOf } from '../../../vm/values.ts';
import { JavaBoolean } from '../../lang/boolean.ts';
import { charactersOf } from '../../lang/string.ts';
import { IllegalStateException } from '../../lang/throwable.ts';
import { ArrayList } from '../array-list.ts';
import { BinaryOperator } from '../binary-operator.ts';
import type { Collection } from '../collection.ts';
import type { Comparator } from '../comparator.ts';
import { type BiFunction, callerOf, type JavaFunction, type Predicate, type Supplier } from '../functions.ts';
import { HashMap, HashSet, LinkedHashMap } from '../hash-map.ts';
import type { JavaMap } from '../map.ts';
import { StringJoiner } from '../tokens.ts';
import { fixedList, fixedSet, UnmodifiableMap } from '../unmodifiable.ts';
import { DOUBLES, LONGS, NUMBERS, OBJECTS } from './kinds.ts';
import { optionalOf } from './optional.ts';
import { newStatistics, type Statistics } from './statistics.ts';

type Change = JavaFunction<unknown, unknown>;
type Join = BiFunction<unknown, unknown, unknown>;

/** One collection that is under way. */
interface Basket {
  add(item: unknown): unknown;
  result(): unknown;
}

/** The library's own have only `begin`, and a robot's have the methods that it calls. */
export abstract class Collector extends JavaObject {
  begin(): Basket {
    const partOf = (key: string, method: string): ((a?: unknown, b?: unknown) => unknown) =>
      callerOf(callerOf(this, key)(), method);
    return into(
      partOf('supplier$', 'get$'),
      partOf('accumulator$', 'accept$Object$Object'),
      partOf('finisher$', 'apply$Object'),
    ).begin();
  }
}
defineInterface('java.util.stream.Collector', Collector);

class OwnCollector extends Collector {
  constructor(private readonly start: () => Basket) {
    super();
  }
  override begin(): Basket {
    burn(50);
    return this.start();
  }
}

export function collect(items: Iterable<unknown>, collector: Collector): unknown {
  const basket = collector.begin();
  for (const item of items) basket.add(item);
  return basket.result();
}

function into<State>(
  make: () => State,
  add: (state: State, item: unknown) => unknown,
  finish = (state: State): unknown => state,
): Collector {
  return new OwnCollector(() => {
    const state = make();
    return {
      add(item) {
        burn(10);
        add(state, item);
      },
      result: () => finish(state),
    };
  });
}

const before = (next: Collector, add: (basket: Basket, item: unknown) => unknown): Collector =>
  into(
    () => next.begin(),
    add,
    (basket) => basket.result(),
  );
const toCollection = (make: () => Collection): Collector => into(make, (items, item) => items.add$Object(item));
const toList = (): Collector => toCollection(() => new ArrayList());
const toFixed = (fix: (items: unknown[]) => Collection): Collector =>
  into<unknown[]>(
    () => [],
    (items, item) => items.push(nonNull(item)),
    fix,
  );
const newMap: Supplier<JavaMap> = { get$: () => new HashMap() };

const joining = (separator: unknown = '', prefix: unknown = '', suffix: unknown = ''): Collector =>
  into(
    () => new StringJoiner(charactersOf(separator), charactersOf(prefix), charactersOf(suffix)),
    (joiner, item) => joiner.add$CharSequence(item),
    textOf,
  );

function toMap(
  keyOf: Change,
  toValue: Change,
  join?: Join,
  make = newMap,
  finish?: (map: JavaMap) => unknown,
): Collector {
  return into(
    () => make.get$(),
    (map, item) => {
      const [key, value] = [keyOf.apply$Object(item), nonNull(toValue.apply$Object(item))];
      if (join !== undefined) map.merge$Object$Object$BiFunction(key, value, join);
      else if (map.putIfAbsent$Object$Object(key, value) !== null)
        throw new IllegalStateException(`Duplicate key ${textOf(key)}`);
    },
    finish,
  );
}

/** The map holds each group's basket until the end. */
function grouping(
  keyOf: (item: unknown) => unknown,
  make: Supplier<JavaMap>,
  next: Collector,
  keys: readonly unknown[] = [],
): Collector {
  const basketIn = (map: JavaMap, key: unknown): Basket =>
    map.update(key, (old) => old ?? Object.assign(new JavaObject(), next.begin())) as Basket;
  const start = (): JavaMap => {
    const map = make.get$();
    for (const key of keys) basketIn(map, key);
    return map;
  };
  return into(
    start,
    (map, item) => basketIn(map, nonNull(keyOf(item))).add(item),
    (map) => {
      for (const entry of map.entrySet$().toArray$()) entry.setValue$Object((entry.getValue$() as Basket).result());
      return map;
    },
  );
}

const partitioning = (filter: Predicate<unknown>, next = toList()): Collector =>
  grouping(
    (item) => JavaBoolean.valueOf$boolean(filter.test$Object(item)),
    { get$: () => new LinkedHashMap() },
    next,
    [false, true].map(JavaBoolean.valueOf$boolean),
  );

const reducing = (first: unknown, join: Join, change?: Change): Collector =>
  into(
    () => ({ value: first }),
    (state, item) => {
      const next = change === undefined ? item : change.apply$Object(item);
      state.value = state.value === undefined ? next : join.apply$Object$Object(state.value, next);
    },
    ({ value }) => (first === undefined ? optionalOf(OBJECTS, value ?? null) : value),
  );

abstract class Collectors extends JavaObject {
  static readonly toList$ = toList;
  static readonly toSet$ = (): Collector => toCollection(() => new HashSet());
  static readonly toCollection$Supplier = (make: Supplier<Collection>): Collector => toCollection(() => make.get$());
  static readonly toUnmodifiableList$ = (): Collector => toFixed(fixedList);
  static readonly toUnmodifiableSet$ = (): Collector => toFixed(fixedSet);
  static readonly toMap$Function$Function = toMap;
  static readonly toMap$Function$Function$BinaryOperator = toMap;
  static readonly toMap$Function$Function$BinaryOperator$Supplier = toMap;
  static readonly toUnmodifiableMap$Function$Function = (keyOf: Change, toValue: Change): Collector =>
    toMap(keyOf, toValue, undefined, newMap, (map) => new UnmodifiableMap(map));
  static readonly joining$ = joining;
  static readonly joining$CharSequence = joining;
  static readonly joining$CharSequence$CharSequence$CharSequence = joining;
  static readonly counting$ = (): Collector =>
    into(
      () => ({ count: 0 }),
      (state) => state.count++,
      ({ count }) => LONGS.box(count),
    );
  static readonly groupingBy$Function = (keyOf: Change): Collector =>
    Collectors.groupingBy$Function$Collector(keyOf, toList());
  static readonly groupingBy$Function$Collector = (keyOf: Change, next: Collector): Collector =>
    Collectors.groupingBy$Function$Supplier$Collector(keyOf, newMap, next);
  static readonly groupingBy$Function$Supplier$Collector = (
    keyOf: Change,
    make: Supplier<JavaMap>,
    next: Collector,
  ): Collector => grouping(callerOf(keyOf, 'apply$Object'), make, next);
  static readonly partitioningBy$Predicate = partitioning;
  static readonly partitioningBy$Predicate$Collector = partitioning;
  static readonly mapping$Function$Collector = (change: Change, next: Collector): Collector =>
    before(next, (basket, item) => basket.add(change.apply$Object(item)));
  static readonly filtering$Predicate$Collector = (filter: Predicate<unknown>, next: Collector): Collector =>
    before(next, (basket, item) => filter.test$Object(item) && basket.add(item));
  static readonly flatMapping$Function$Collector = (
    expand: JavaFunction<unknown, { take(): Iterable<unknown> } | null>,
    next: Collector,
  ): Collector =>
    before(next, (basket, item) => {
      for (const inner of expand.apply$Object(item)?.take() ?? []) basket.add(inner);
    });
  static readonly collectingAndThen$Collector$Function = (first: Collector, finish: Change): Collector =>
    into(
      () => first.begin(),
      (basket, item) => basket.add(item),
      (basket) => finish.apply$Object(basket.result()),
    );
  static readonly teeing$Collector$Collector$BiFunction = (a: Collector, b: Collector, join: Join): Collector =>
    into(
      () => [a.begin(), b.begin()] as const,
      (baskets, item) => baskets.map((basket) => basket.add(item)),
      ([first, second]) => join.apply$Object$Object(first.result(), second.result()),
    );
  static readonly reducing$BinaryOperator = (join: Join): Collector => reducing(undefined, join);
  static readonly reducing$Object$BinaryOperator = reducing;
  static readonly reducing$Object$Function$BinaryOperator = (first: unknown, change: Change, join: Join): Collector =>
    reducing(first, join, change);
  static readonly minBy$Comparator = (order: Comparator<unknown>): Collector =>
    reducing(undefined, BinaryOperator.minBy$Comparator(order));
  static readonly maxBy$Comparator = (order: Comparator<unknown>): Collector =>
    reducing(undefined, BinaryOperator.maxBy$Comparator(order));
}
for (const kind of NUMBERS) {
  const figures: Record<string, (all: Statistics) => unknown> = {
    summing: (all) => kind.box(all.total()),
    averaging: (all) => DOUBLES.box(all.getAverage$()),
    summarizing: (all) => all,
  };
  for (const [verb, figure] of Object.entries(figures)) {
    const collector = (change: unknown): Collector =>
      into(
        () => newStatistics(kind),
        (all, item) => all.add(callerOf<Long>(change, `apply${kind.as}$Object`)(item)),
        figure,
      );
    Object.assign(Collectors, { [`${verb}${kind.name}$To${kind.name}Function`]: collector });
  }
}
defineClass('java.util.stream.Collectors', Collectors);
