import { defineInterface } from '../../vm/type.ts';
import type { Comparator } from './comparator.ts';
import { BiFunction, lambda } from './functions.ts';

export abstract class BinaryOperator<Value> extends BiFunction<Value, Value, Value> {
  static readonly minBy$Comparator = <Value>(order: Comparator<Value>): BinaryOperator<Value> =>
    lambda(BinaryOperator, 'apply$Object$Object', (a, b) => (order.compare$Object$Object(a, b) <= 0 ? a : b));
  static readonly maxBy$Comparator = <Value>(order: Comparator<Value>): BinaryOperator<Value> =>
    lambda(BinaryOperator, 'apply$Object$Object', (a, b) => (order.compare$Object$Object(a, b) >= 0 ? a : b));
}
defineInterface('java.util.function.BinaryOperator', BinaryOperator);
