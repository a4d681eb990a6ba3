import { burn } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { defineInterface, type Implementation } from '../../vm/type.ts';
import { equal, nonNull } from '../../vm/values.ts';

const CALL_COST = 4;

/** An instance of a functional interface whose method `key` is `body`. Calls are paid for, as a robot can nest them at will. */
export function lambda<Instance>(type: Implementation, key: string, body: (a: never, b: never) => unknown): Instance {
  const instance = Object.create(type.prototype);
  burn(10 * CALL_COST);
  instance[key] = (a: never, b: never): unknown => {
    burn(CALL_COST);
    return body(a, b);
  };
  return instance;
}

function define(name: string, implementation: Implementation): void {
  defineInterface(`java.util.function.${name}`, implementation);
}

type Methods = Record<string, (a?: unknown, b?: unknown) => unknown>;

/** The method `key` of a functional interface, as a function. */
export function callerOf<Result>(instance: unknown, key: string): (a?: unknown, b?: unknown) => Result {
  const methods = nonNull(instance) as Methods;
  return (a, b) => (methods[key] as Methods[string])(a, b) as Result;
}

export interface Supplier<Value> {
  get$(): Value;
}
export interface Consumer<Value> {
  accept$Object(value: Value): void;
}
export interface BiConsumer<A, B> {
  accept$Object$Object(a: A, b: B): void;
}
export interface Predicate<Value> {
  test$Object(value: Value): boolean;
}

export abstract class JavaFunction<From, To> extends JavaObject {
  static readonly identity$ = (): unknown => lambda(UnaryOperator, 'apply$Object', (value) => value);
  abstract apply$Object(value: From): To;
  andThen$Function<Next>(after: JavaFunction<To, Next>): JavaFunction<From, Next> {
    return lambda(JavaFunction, 'apply$Object', (value) => after.apply$Object(this.apply$Object(value)));
  }
  compose$Function<First>(before: JavaFunction<First, From>): JavaFunction<First, To> {
    return before.andThen$Function(this);
  }
}
define('Function', JavaFunction);

abstract class UnaryOperator extends JavaFunction<unknown, unknown> {}
define('UnaryOperator', UnaryOperator);

export abstract class BiFunction<A, B, To> extends JavaObject {
  abstract apply$Object$Object(a: A, b: B): To;
  andThen$Function<Next>(after: JavaFunction<To, Next>): BiFunction<A, B, Next> {
    return lambda(BiFunction, 'apply$Object$Object', (a, b) => after.apply$Object(this.apply$Object$Object(a, b)));
  }
}
define('BiFunction', BiFunction);

type Call = (a?: unknown, b?: unknown) => unknown;

/** Defines an interface whose default methods each join two of its instances into a third. */
function defineJoinable(
  name: string,
  key: string,
  joins: Record<string, (first: Call, second: Call) => Call> = {},
): Implementation {
  const type = class extends JavaObject {};
  for (const [method, join] of Object.entries(joins)) {
    const isUnary = method === 'negate';
    Object.assign(type.prototype, {
      [`${method}$${isUnary ? '' : name}`](other: unknown): unknown {
        return lambda(type, key, join(callerOf(this, key), callerOf(isUnary ? this : other, key)));
      },
    });
  }
  define(name, type);
  return type;
}

const definePredicate = (name: string, key: string): Implementation =>
  defineJoinable(name, key, {
    and: (first, second) => (a, b) => first(a, b) && second(a, b),
    or: (first, second) => (a, b) => first(a, b) || second(a, b),
    negate: (first) => (a, b) => !first(a, b),
  });

const defineConsumer = (name: string, key: string): Implementation =>
  defineJoinable(name, key, {
    andThen: (first, second) => (a, b) => {
      first(a, b);
      second(a, b);
    },
  });

const PREDICATE = definePredicate('Predicate', 'test$Object');
export const predicate = <Value>(test: (value: Value) => boolean): Predicate<Value> =>
  lambda(PREDICATE, 'test$Object', test);
Object.assign(PREDICATE, {
  not$Predicate: (other: Predicate<unknown>) => predicate((value) => !other.test$Object(value)),
  isEqual$Object: (wanted: unknown) => predicate((value) => equal(wanted, value)),
});
definePredicate('BiPredicate', 'test$Object$Object');
defineConsumer('Consumer', 'accept$Object');
defineConsumer('BiConsumer', 'accept$Object$Object');

const PRIMITIVES = ['Int', 'Long', 'Double'];
const plain = ['Supplier', 'BooleanSupplier'];
for (const name of PRIMITIVES) {
  const type = name.toLowerCase();
  definePredicate(`${name}Predicate`, `test$${type}`);
  defineConsumer(`${name}Consumer`, `accept$${type}`);
  const key = `applyAs${name}$${type}`;
  const operator = defineJoinable(`${name}UnaryOperator`, key, {
    andThen: (first, second) => (value) => second(first(value)),
    compose: (first, second) => (value) => first(second(value)),
  });
  Object.assign(operator, { identity$: (): unknown => lambda(operator, key, (value) => value) });
  plain.push(
    `${name}Function`,
    `${name}Supplier`,
    `${name}BinaryOperator`,
    `To${name}Function`,
    `To${name}BiFunction`,
    `Obj${name}Consumer`,
  );
  plain.push(...PRIMITIVES.filter((other) => other !== name).map((other) => `${name}To${other}Function`));
}
for (const name of plain) define(name, class extends JavaObject {});
for (const name of ['concurrent.Callable', 'EventListener'])
  defineInterface(`java.util.${name}`, class extends JavaObject {});
