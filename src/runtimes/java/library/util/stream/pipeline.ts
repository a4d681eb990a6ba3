import { arrayOf, type JavaArray } from '../../../vm/arrays.ts';
import { type Long, l2d, ladd } from '../../../vm/longs.ts';
import { burn } from '../../../vm/machine.ts';
import type { JavaObject } from '../../../vm/object.ts';
import { defineClass, defineInterface } from '../../../vm/type.ts';
import { nonNull } from '../../../vm/values.ts';
import { AutoCloseable } from '../../lang/interfaces.ts';
import { IllegalArgumentException, IllegalStateException } from '../../lang/throwable.ts';
import { ArrayList } from '../array-list.ts';
import { Arrays, checkSpan } from '../arrays.ts';
import { type Collection, streamOf } from '../collection.ts';
import { type Comparator, compareNumbers, type Order, orderOf } from '../comparator.ts';
import { callerOf } from '../functions.ts';
import { HashSet } from '../hash-map.ts';
import { iteratorOver, type JavaIterator } from '../iterator.ts';
import { Random } from '../random.ts';
import { fixedList } from '../unmodifiable.ts';
import { type Collector, collect } from './collectors.ts';
import { DOUBLES, KINDS, type Kind, LONGS, NUMBERS, OBJECTS } from './kinds.ts';
import { type Optional, optionalOf } from './optional.ts';
import {
  type Call,
  concatenate,
  expanded,
  filtered,
  generate,
  type Items,
  iterate,
  limited,
  mapped,
  metered,
  STEP_COST,
  sorted,
  takenWhile,
} from './stages.ts';
import { newStatistics, type Statistics } from './statistics.ts';

abstract class BaseStream extends AutoCloseable {}
defineInterface('java.util.stream.BaseStream', BaseStream);

function checkCount(count: Long): number {
  if (count < 0) throw new IllegalArgumentException(String(count));
  return l2d(count);
}

/** A stream is a chain of generators, so it is lazy, and may be endless. A parallel one runs in order too. */
abstract class Pipeline extends BaseStream {
  declare readonly kind: Kind;

  constructor(private source: Items | null = null) {
    super();
  }

  /** Uses the stream up. */
  take(): Items {
    const { source } = this;
    if (source === null) throw new IllegalStateException('stream has already been operated upon or closed');
    this.source = null;
    burn(8 * STEP_COST);
    return metered(source);
  }
  through<Argument>(
    stage: (items: Items, argument: Argument) => Items,
    argument: Argument,
    kind = this.kind,
  ): Pipeline {
    return streamOf(stage(this.take(), argument), kind.name) as Pipeline;
  }
  map(change: Call, kind = this.kind): Pipeline {
    return this.through(mapped, change, kind);
  }
  filter(passes: Call<boolean>): Pipeline {
    return this.through(filtered, passes);
  }
  dropWhile(passes: Call<boolean>): Pipeline {
    let hasBegun = false;
    return this.filter((item) => {
      hasBegun ||= !passes(item);
      return hasBegun;
    });
  }
  some(passes: Call<boolean>): boolean {
    for (const item of this.take()) if (passes(item)) return true;
    return false;
  }
  fold(first: unknown, join: Call): unknown {
    let result = first;
    for (const item of this.take()) result = result === undefined ? item : join(result, item);
    return result;
  }
  reduce(join: Call): Optional {
    const result = this.fold(undefined, join);
    return optionalOf(this.kind, result === undefined ? null : nonNull(result));
  }
  private orderBy(order: Comparator<unknown> | null): Order<unknown> {
    return this.kind === OBJECTS ? orderOf(order) : (compareNumbers as Order<unknown>);
  }

  close$(): void {}
  sequential$(): this {
    return this;
  }
  parallel$(): this {
    return this;
  }
  unordered$(): this {
    return this;
  }
  isParallel$(): boolean {
    return false;
  }
  iterator$(): JavaIterator<unknown> {
    return iteratorOver(this.boxed$().take());
  }
  boxed$(): Pipeline {
    return this.map(this.kind.box, OBJECTS);
  }
  asLongStream$(): Pipeline {
    return this.map((item) => item, LONGS);
  }
  asDoubleStream$(): Pipeline {
    return this.map(Number, DOUBLES);
  }
  distinct$(): Pipeline {
    const seen = new HashSet();
    return this.filter((item) => seen.add$Object(this.kind.box(item)));
  }
  sorted$(): Pipeline {
    return this.sorted$Comparator(null);
  }
  sorted$Comparator(order: Comparator<unknown> | null): Pipeline {
    return this.through(sorted, this.orderBy(order));
  }
  limit$long(most: Long): Pipeline {
    return this.through(limited, checkCount(most));
  }
  skip$long(count: Long): Pipeline {
    let left = checkCount(count);
    return this.dropWhile(() => left-- > 0);
  }
  count$(): number {
    return this.fold(0, (count) => (count as number) + 1) as number;
  }
  findFirst$(): Optional {
    return this.limit$long(1).reduce((first) => first);
  }
  findAny$(): Optional {
    return this.findFirst$();
  }
  min$Comparator(order: Comparator<unknown>): Optional {
    return this.reduce((a, b) => (order.compare$Object$Object(a, b) <= 0 ? a : b));
  }
  max$Comparator(order: Comparator<unknown>): Optional {
    return this.reduce((a, b) => (order.compare$Object$Object(a, b) >= 0 ? a : b));
  }
  toArray$(): JavaArray {
    return arrayOf(this.kind.array, this.take());
  }
  toArray$IntFunction(make: { apply$int(length: number): JavaArray }): JavaArray {
    const list = new ArrayList([...this.take()]);
    return list.toArray$ObjectArray(make.apply$int(list.size$()));
  }
  toList$(): Collection {
    return fixedList([...this.take()]);
  }
  collect$Collector(collector: Collector): unknown {
    return collect(this.take(), collector);
  }
  summaryStatistics$(): Statistics {
    const statistics = newStatistics(this.kind);
    for (const item of this.take()) statistics.add(item as Long);
    return statistics;
  }
  private figure(kind: Kind, of: (statistics: Statistics) => Long): Optional {
    const statistics = this.summaryStatistics$();
    return optionalOf(kind, statistics.getCount$() === 0 ? null : of(statistics));
  }
  sum$(): Long {
    return this.summaryStatistics$().total();
  }
  average$(): Optional {
    return this.figure(DOUBLES, (all) => all.getAverage$());
  }
  min$(): Optional {
    return this.figure(this.kind, (all) => all.getMin$());
  }
  max$(): Optional {
    return this.figure(this.kind, (all) => all.getMax$());
  }
}

type Method = (stream: Pipeline, a: unknown, b: unknown) => unknown;

/** The methods whose keys name the kind. */
function methodsOf(kind: Kind): Record<string, Method> {
  const { name, type, as } = kind;
  const calling =
    <Result>(key: string) =>
    (instance: unknown): Call<Result> =>
      callerOf(instance, key);
  const test = calling<boolean>(`test$${type}`);
  const join = calling(`apply${as}$${type}$${type}`);
  const accept = calling(`accept$${type}`);
  const inner =
    (expansion: unknown): Call<Items> =>
    (item) =>
      callerOf<Pipeline | null>(expansion, `apply$${type}`)(item)?.take() ?? [];
  const forEach: Method = (stream, action) => {
    for (const item of stream.take()) accept(action)(item);
  };
  const fold: Method = (stream, first, operator) => stream.fold(first, join(operator));
  const methods: Record<string, Method> = {
    [`filter$${name}Predicate`]: (stream, predicate) => stream.filter(test(predicate)),
    [`takeWhile$${name}Predicate`]: (stream, predicate) => stream.through(takenWhile, test(predicate)),
    [`dropWhile$${name}Predicate`]: (stream, predicate) => stream.dropWhile(test(predicate)),
    [`anyMatch$${name}Predicate`]: (stream, predicate) => stream.some(test(predicate)),
    [`noneMatch$${name}Predicate`]: (stream, predicate) => !stream.some(test(predicate)),
    [`allMatch$${name}Predicate`]: (stream, predicate) => !stream.some((item) => !test(predicate)(item)),
    [`flatMap$${name}Function`]: (stream, expansion) => stream.through(expanded, inner(expansion)),
    [`peek$${name}Consumer`]: (stream, action) =>
      stream.map((item) => {
        accept(action)(item);
        return item;
      }),
    [`forEach$${name}Consumer`]: forEach,
    [`forEachOrdered$${name}Consumer`]: forEach,
    [`reduce$${name}BinaryOperator`]: (stream, operator) => stream.reduce(join(operator)),
    [`reduce$${type}$${name}BinaryOperator`]: fold,
    reduce$Object$BiFunction$BinaryOperator: fold,
    [`collect$Supplier$${name ? `Obj${name}` : 'Bi'}Consumer$BiConsumer`]: (stream, supplier, consumer) => {
      const result = callerOf(supplier, 'get$')();
      for (const item of stream.take()) callerOf(consumer, `accept$Object$${type}`)(result, item);
      return result;
    },
  };
  for (const to of KINDS) {
    const key =
      to === kind
        ? `map$${name ? `${name}UnaryOperator` : 'Function'}`
        : `mapTo${to.name || 'Obj'}$${name}${to.name && `To${to.name}`}Function`;
    const apply = calling(`apply${to.as}$${type}`);
    methods[key] = (stream, change) => stream.map(apply(change), to);
    if (kind === OBJECTS && to !== kind)
      methods[`flatMapTo${to.name}$Function`] = (stream, expansion) => stream.through(expanded, inner(expansion), to);
  }
  return methods;
}

for (const kind of KINDS) {
  const { name, type, as } = kind;
  const stream = (items: Items): JavaObject => streamOf(nonNull(items), name);
  const range =
    (goesOn: (item: Long, end: Long) => boolean) =>
    (start: Long, end: Long): JavaObject =>
      stream(
        iterate(
          start,
          (item) => goesOn(item as Long, end),
          (item) => ladd(item as Long, 1),
        ),
      );
  const next = (operator: unknown): Call => callerOf(operator, `apply${as}$${type}`);
  abstract class Stream extends BaseStream {}
  Object.assign(Stream, {
    empty$: () => stream([]),
    [`of$${type}`]: (item: unknown) => stream([item]),
    [`of$${type}Array`]: stream,
    ofNullable$Object: (item: unknown) => stream(item === null ? [] : [item]),
    [`generate$${name}Supplier`]: (supplier: unknown) => stream(generate(callerOf(supplier, `get${as}$`))),
    [`iterate$${type}$${name}UnaryOperator`]: (first: unknown, operator: unknown) =>
      stream(iterate(first, () => true, next(operator))),
    [`iterate$${type}$${name}Predicate$${name}UnaryOperator`]: (
      first: unknown,
      predicate: unknown,
      operator: unknown,
    ) => stream(iterate(first, callerOf(predicate, `test$${type}`), next(operator))),
    [`concat$${name}Stream$${name}Stream`]: (a: Pipeline, b: Pipeline) => stream(concatenate(a.take(), b.take())),
    [`range$${type}$${type}`]: range((item, end) => item < end),
    [`rangeClosed$${type}$${type}`]: range((item, end) => item <= end),
  });
  defineInterface(`java.util.stream.${name}Stream`, Stream);

  const pipeline = class extends Pipeline {};
  Object.assign(pipeline.prototype, { kind });
  for (const [key, method] of Object.entries(methodsOf(kind)))
    Object.assign(pipeline.prototype, {
      [key](this: Pipeline, a: unknown, b: unknown): unknown {
        return method(this, a, b);
      },
    });
  defineClass(`java.util.stream.${name || 'Reference'}Pipeline`, pipeline, Stream);

  Object.assign(Arrays, {
    [`stream$${type}Array`]: stream,
    [`stream$${type}Array$int$int`]: (array: JavaArray, from: number, to: number): JavaObject => {
      checkSpan(array, from, to);
      burn(to - from);
      return stream(array.slice(from, to));
    },
  });
}

for (const { name, type } of NUMBERS) {
  const draws = (random: Random, count: Long | undefined, range: readonly unknown[]): JavaObject => {
    const draw = callerOf(random, range.length === 0 ? `next${name}$` : `next${name}$${type}$${type}`);
    return streamOf(
      generate(() => draw(...range), count),
      name,
    );
  };
  for (const range of ['', `$${type}$${type}`]) {
    Object.assign(Random.prototype, {
      [`${type}s${range || '$'}`](this: Random, ...bounds: unknown[]): JavaObject {
        return draws(this, undefined, bounds);
      },
      [`${type}s$long${range}`](this: Random, count: Long, ...bounds: unknown[]): JavaObject {
        return draws(this, checkCount(count), bounds);
      },
    });
  }
}
