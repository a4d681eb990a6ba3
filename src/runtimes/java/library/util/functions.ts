import { JavaObject } from '../../vm/object.ts';
import { defineInterface } from '../../vm/type.ts';

export abstract class Consumer<Value> extends JavaObject {
  abstract accept$Object(value: Value): void;
}
defineInterface('java.util.function.Consumer', Consumer);
