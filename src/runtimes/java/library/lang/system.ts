import { work } from '../../../../core/work.ts';
import type { JavaArray } from '../../vm/arrays.ts';
import { machine } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { hashOfText } from '../../vm/text.ts';
import { defineClass } from '../../vm/type.ts';
import { checkStore, nonNull } from '../../vm/values.ts';
import { consoleStream } from '../io/print-stream.ts';
import { ArrayIndexOutOfBoundsException, ArrayStoreException, SecurityException } from './throwable.ts';

/** Every battle starts at the first moment of the year 2020. */
const START = 1_577_836_800_000;
const MEMORY = 512 * 1024 * 1024;
const PROPERTIES = new Map([
  ['line.separator', '\n'],
  ['file.separator', '/'],
  ['path.separator', ':'],
]);

export const currentTimeMillis = (): number => START + Math.floor(machine().nanoseconds() / 1e6);

function arraycopy(source: JavaArray, from: number, target: JavaArray, to: number, count: number): void {
  const [sourceType, targetType] = [nonNull(source).javaType, nonNull(target).javaType];
  const holdObjects = sourceType?.element?.isPrimitive === false && targetType?.element?.isPrimitive === false;
  if (!holdObjects && (sourceType !== targetType || !sourceType?.element))
    throw new ArrayStoreException('arraycopy: type mismatch');
  if ((from | to | count) < 0 || from + count > source.length || to + count > target.length)
    throw new ArrayIndexOutOfBoundsException('arraycopy: index out of bounds');
  work.done += 5 + (count >> 1);
  if (source === target && to > from) {
    for (let index = count - 1; index >= 0; index--) target[to + index] = source[from + index];
  } else if (holdObjects) {
    const isSafe = sourceType.isA(targetType);
    for (let index = 0; index < count; index++) {
      if (!isSafe) checkStore(target, source[from + index]);
      target[to + index] = source[from + index];
    }
  } else {
    // A loop of its own, so that V8 sees only numbers in it and copies them unboxed.
    for (let index = 0; index < count; index++) target[to + index] = source[from + index];
  }
}

abstract class System extends JavaObject {
  static readonly arraycopy$Object$int$Object$int$int = arraycopy;
  static readonly currentTimeMillis$ = currentTimeMillis;
  static readonly nanoTime$ = (): number => machine().nanoseconds();
  static readonly identityHashCode$Object = (value: object | string | null): number =>
    value === null ? 0 : typeof value === 'string' ? hashOfText(value) : machine().identityHash(value);
  static readonly lineSeparator$ = (): string => '\n';
  static readonly getProperty$String = (name: string): string | null => PROPERTIES.get(name) ?? null;
  static readonly getProperty$String$String = (name: string, otherwise: string): string =>
    PROPERTIES.get(name) ?? otherwise;
  static readonly getSecurityManager$ = (): null => null;
  static readonly gc$ = (): void => {};
  static readonly runFinalization$ = System.gc$;
  static readonly exit$int = (): never => {
    throw new SecurityException('A robot may not end the program.');
  };

  static get $out(): JavaObject {
    return consoleStream();
  }

  static get $err(): JavaObject {
    return consoleStream();
  }
}
defineClass('java.lang.System', System);

/** Its figures are fixed, so that a robot plays alike on every machine. */
class Runtime extends JavaObject {
  static readonly getRuntime$ = (): Runtime => new Runtime();

  availableProcessors$(): number {
    return 1;
  }

  maxMemory$(): number {
    return MEMORY;
  }

  totalMemory$(): number {
    return MEMORY;
  }

  freeMemory$(): number {
    return MEMORY / 2;
  }

  gc$(): void {}
}
defineClass('java.lang.Runtime', Runtime);
