import { asArray, type JavaArray } from '../../../vm/arrays.ts';
import { type Long, long, MAX_LONG, MIN_LONG } from '../../../vm/longs.ts';
import { burn } from '../../../vm/machine.ts';
import { defineClass, typeFor } from '../../../vm/type.ts';
import { Enum } from '../../lang/enum.ts';
import { Thread } from '../../lang/thread.ts';

const SECOND = 1_000_000_000n;
/** Each unit's name, the method that converts to it, and its nanoseconds. */
const TABLE = [
  ['NANOSECONDS', 'toNanos', 1n],
  ['MICROSECONDS', 'toMicros', 1000n],
  ['MILLISECONDS', 'toMillis', 1_000_000n],
  ['SECONDS', 'toSeconds', SECOND],
  ['MINUTES', 'toMinutes', 60n * SECOND],
  ['HOURS', 'toHours', 3600n * SECOND],
  ['DAYS', 'toDays', 86_400n * SECOND],
] as const;

class TimeUnit extends Enum {
  static readonly values$ = (): JavaArray<Enum> => asArray(typeFor(TimeUnit).array, [...UNITS]);
  static readonly valueOf$String = (name: string): Enum => Enum.valueOf$Class$String({ type: typeFor(TimeUnit) }, name);

  constructor(
    name?: string,
    ordinal?: number,
    private readonly nanoseconds = 1n,
  ) {
    super(name, ordinal);
  }

  /** So many of this unit, in one of another `length`. What does not fit a `long` becomes its limit. */
  inUnitsOf(length: bigint, duration: Long): Long {
    burn(60);
    const exact = (BigInt(duration) * this.nanoseconds) / length;
    return long(exact > MAX_LONG ? MAX_LONG : exact < MIN_LONG ? MIN_LONG : exact);
  }

  convert$long$TimeUnit(duration: Long, unit: TimeUnit): Long {
    return unit.inUnitsOf(this.nanoseconds, duration);
  }
  sleep$long$$(duration: Long): Generator<unknown> {
    return Thread.sleep$long$$(this.inUnitsOf(SECOND / 1000n, duration));
  }
}
defineClass('java.util.concurrent.TimeUnit', TimeUnit);

const UNITS = TABLE.map(([name, method, length], ordinal) => {
  const unit = new TimeUnit(name, ordinal, length);
  Object.assign(TimeUnit, { [`$${name}`]: Object.freeze(unit) });
  Object.assign(TimeUnit.prototype, {
    [`${method}$long`](this: TimeUnit, duration: Long): Long {
      return this.inUnitsOf(length, duration);
    },
  });
  return unit;
});
