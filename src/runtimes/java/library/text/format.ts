import { javaFormat } from '../../../../api/java-format.ts';
import { burn } from '../../vm/machine.ts';
import { paidText } from '../../vm/text.ts';
import { hashOf, textOf, typeOf } from '../../vm/values.ts';
import { JavaBoolean } from '../lang/boolean.ts';
import { Character } from '../lang/character.ts';
import { Byte, Double, Float, JavaLong, Short, Whole } from '../lang/numbers.ts';
import { JavaString } from '../lang/string.ts';
import { defineException, IllegalArgumentException } from '../lang/throwable.ts';

const IllegalFormatException = defineException('java.util.IllegalFormatException', IllegalArgumentException);
const refusal = (name: string): typeof IllegalFormatException =>
  defineException(`java.util.${name}Exception`, IllegalFormatException);

const WrongType = refusal('IllegalFormatConversion');
/** Java's exception for each way in which `javaFormat` words a refusal. */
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

/** What `javaFormat` is to show for a Java value. */
function plain(value: unknown, letter: string): unknown {
  burn(0);
  if (letter === 's') return paidText(textOf(value));
  if (letter === 'h') return hashOf(value);
  if (letter === 'b') return !(value instanceof JavaBoolean) || value.value;
  if (letter === 'c' && (value instanceof Character || value instanceof Whole) && value.value >>> 0 <= 0x10ffff)
    return value.value;
  if ('dox'.includes(letter) && value instanceof Whole) return wholeFor(value, letter);
  if ('efga'.includes(letter) && (value instanceof Double || value instanceof Float)) return value.value;
  throw new WrongType(`${letter} != ${typeOf(value).name}`);
}

/** As `String.format`. */
export function format(pattern: string, values: readonly unknown[] | null): string {
  burn(pattern.length);
  for (const [width] of pattern.matchAll(/(?<=%-?)\d{1,5}(?=%)/g)) burn(Number(width));
  try {
    return javaFormat(pattern, values ?? [null], String, plain);
  } catch (thrown) {
    const found =
      thrown instanceof TypeError && REFUSALS.find(([words]) => thrown.message.includes(`in the format ${words}`));
    throw found ? new found[1]((thrown as TypeError).message) : thrown;
  }
}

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
