import { javaFormatter } from '../../../../api/java-format.ts';
import { burn, machine, unsupported } from '../../vm/machine.ts';
import { paidText } from '../../vm/text.ts';
import { defineClass } from '../../vm/type.ts';
import { hashOf, textOf, typeOf } from '../../vm/values.ts';
import { Closeable, Flushable } from '../io/streams.ts';
import { JavaBoolean } from '../lang/boolean.ts';
import { StringBuilder } from '../lang/builders.ts';
import { Character } from '../lang/character.ts';
import { Double, Float } from '../lang/fractions.ts';
import type { Appendable } from '../lang/interfaces.ts';
import { JavaString } from '../lang/string.ts';
import { defineException, IllegalArgumentException } from '../lang/throwable.ts';
import { Byte, JavaLong, Short, Whole } from '../lang/wholes.ts';
import { BigDecimal } from '../math/big-decimal.ts';
import { BigInteger } from '../math/big-integer.ts';
import { addOverloads } from '../overloads.ts';

const IllegalFormatException = defineException('java.util.IllegalFormatException', IllegalArgumentException);
const refusal = (name: string): typeof IllegalFormatException =>
  defineException(`java.util.${name}Exception`, IllegalFormatException);

const WrongType = refusal('IllegalFormatConversion');
/** Java's exception for each way in which the formatter words a refusal. */
const REFUSALS = Object.entries({
  'is no conversion': refusal('UnknownFormatConversion'),
  'has no value': refusal('MissingFormatArgument'),
  'cannot take a precision': refusal('IllegalFormatPrecision'),
  'cannot take the flag': refusal('FormatFlagsConversionMismatch'),
  'has flags': refusal('IllegalFormatFlags'),
  'needs a width': refusal('MissingFormatWidth'),
  'is over': refusal('IllegalFormatWidth'),
});

function wholeFor(box: Whole, letter: string): number | bigint {
  if (letter === 'd' || box.value >= 0) return BigInt(box.value);
  return box instanceof JavaLong
    ? BigInt(box.value)
    : box instanceof Byte
      ? box.value & 0xff
      : box instanceof Short
        ? box.value & 0xffff
        : box.value;
}

/** What the formatter is to show for a Java value. */
function plain(value: unknown, letter: string): unknown {
  if (letter === 's') return paidText(textOf(value));
  if (letter === 'h') return hashOf(value);
  if (letter === 'b') return !(value instanceof JavaBoolean) || value.value;
  if (letter === 'c' && (value instanceof Character || value instanceof Whole) && value.value >>> 0 <= 0x10ffff)
    return value.value;
  if ('dox'.includes(letter) && value instanceof Whole) return wholeFor(value, letter);
  if ('efga'.includes(letter) && (value instanceof Double || value instanceof Float)) return value.value;
  if (letter === 'd' && value instanceof BigInteger) return value.value;
  if ('efg'.includes(letter) && value instanceof BigDecimal) return value.doubleValue$();
  throw new WrongType(`${letter} != ${typeOf(value).name}`);
}

const newFormatter = (): ReturnType<typeof javaFormatter> => javaFormatter({ adapt: plain, pay: burn });

/** As `String.format`. */
export function format(pattern: string, values: readonly unknown[] | null): string {
  burn(pattern.length);
  try {
    return machine().own(newFormatter)(pattern, values ?? [null]);
  } catch (thrown) {
    if (thrown instanceof TypeError && /^%\S*t in the format is no/i.test(thrown.message))
      unsupported('a format with %t, for dates and times');
    const found =
      thrown instanceof TypeError && REFUSALS.find(([words]) => thrown.message.includes(`in the format ${words}`));
    throw found ? new found[1]((thrown as TypeError).message) : thrown;
  }
}

class Formatter extends Closeable {
  private target: Appendable = new StringBuilder() as unknown as Appendable;

  new$Locale(): void {}
  new$Appendable(target: Appendable | null): void {
    this.target = target ?? this.target;
  }
  format$String$ObjectArray(pattern: string, values: unknown[]): this {
    this.target.append$CharSequence(format(pattern, values));
    return this;
  }
  format$Locale$String$ObjectArray(_locale: unknown, pattern: string, values: unknown[]): this {
    return this.format$String$ObjectArray(pattern, values);
  }
  out$(): Appendable {
    return this.target;
  }
  override toString$(): string {
    return textOf(this.target);
  }
  flush$(): void {
    (this.target as { flush$?(): void }).flush$?.();
  }
  close$(): void {
    (this.target as { close$?(): void }).close$?.();
  }
}
addOverloads(Formatter.prototype, { new$Appendable: 'new$Appendable$Locale new$PrintStream' });
defineClass('java.util.Formatter', Formatter, Flushable);

Object.assign(JavaString, {
  format$String$ObjectArray: format,
  format$Locale$String$ObjectArray: (_locale: unknown, pattern: string, values: unknown[]): string =>
    format(pattern, values),
});
Object.assign(JavaString.prototype, {
  formatted$ObjectArray(this: JavaString, values: unknown[]): string {
    return format(this.value, values);
  },
});
