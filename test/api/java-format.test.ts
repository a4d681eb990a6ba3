import { expect, test } from 'vitest';
import { javaFormatter } from '../../src/api/java-format.ts';

const javaFormat = javaFormatter();

// What String.format gives on Java 17, or null where it throws.
// biome-ignore format: a row each
const FROM_JAVA = [
  ['%5.1f|%3d|%-6s|%b|%n', [1.25, 7, 'x', true], '  1.3|  7|x     |true|\n'],
  ['%.2f %.1f %.0f %.0f %#.0f %.2f %.1f', [1.005, 0.15, 2.5, 0.4, 3.0, 0.005, -0.04], '1.01 0.2 3 0 3. 0.01 -0.0'],
  ['%f %.3f %.20f %.1f %.0f', [0.0, 999.9996, 0.1, 1.0E21, 0.05], '0.000000 1000.000 0.10000000000000000000 1000000000000000000000.0 0'],
  ['%+d|% d|%(d|%,d|%08d|%-5d|%(08d|%,010d', [5, 5, -5, -1234567, -42, 3, -42, 12345], '+5| 5|(5)|-1,234,567|-0000042|3    |(000042)|000012,345'],
  ['%+.1f|%(,.2f|%09.2f|%-7.1f|% f', [2.0, -1234.567, -3.14444, 1.0, -0.0], '+2.0|(1,234.57)|-00003.14|1.0    |-0.000000'],
  ['%08.2f|%+f|%(f|%E|%8g', [NaN, Infinity, -Infinity, Infinity, NaN], '     NaN|+Infinity|(Infinity)|INFINITY|     NaN'],
  ['%e|%.2E|%.0e|%#.0e|%012.1e|%e', [12345.678, 9.99999E-4, 5.5, 5.0, -1.0E-100, 0.0], '1.234568e+04|1.00E-03|6e+00|5.e+00|-0001.0e-100|0.000000e+00'],
  ['%g|%g|%.3g|%,g|%G|%g|%.0g|%g', [1.0E-4, 1.234E-5, 999.6, 123456.7, 1.0E10, 0.0, 15.0, 9.9999999E-5], '0.000100000|1.23400e-05|1.00e+03|123,457|1.00000E+10|0.00000|2e+01|0.000100000'],
  ['%x|%#X|%#010x|%o|%#o|%x|%x|%d', [255, 255, 255, 8, 8, -1, -1n, -9223372036854775808n], 'ff|0XFF|0x000000ff|10|010|ffffffff|ffffffffffffffff|-9223372036854775808'],
  ['%a|%a|%A|%.1a|%.3a|%a|%010a|%.1a|%a', [1.0, 0.1, -255.5, 1.03125, 1.5, 0.0, 2.0, 1.999, 4.9E-324], '0x1.0p0|0x1.999999999999ap-4|-0X1.FFP7|0x1.0p0|0x1.800p0|0x0.0p0|0x0001.0p1|0x1.0p1|0x0.0000000000001p-1022'],
  ['%S|%.2s|%6.3s|%s|%b|%B|%b|%c|%C|%3c|%d', ['ab', 'abc', 'abcd', null, null, false, 'x', 65, 'q', 'z', null], 'AB|ab|   abc|null|false|FALSE|true|A|Q|  z|null'],
  ['%h|%h|%H|%h|%h|%h', ['hello', 255, 1.5, true, -1n, null], '5e918d2|ff|3FF80000|4cf|0|null'],
  ['%2$s %1$s %<s %s %s|%%|%3%', ['a', 'b'], 'b a a a b|%|  %'],
  ['%s', ['a', 'extra'], 'a'],
  ['%s %s', ['a'], null],
  ['%3$s', ['a'], null],
  ['%<s', ['a'], null],
  ['%q', [1], null],
  ['100%', [], null],
  ['%D', [1], null],
  ['%-d', [1], null],
  ['%0d', [1], null],
  ['%.2d', [1], null],
  ['%05s', ['a'], null],
  ['%+ d', [1], null],
  ['%-05d', [1], null],
  ['%++d', [1], null],
  ['%,e', [1.0], null],
  ['%#g', [1.0], null],
  ['%,x', [1], null],
  ['%5n', [], null],
  ['%.1c', ['a'], null],
];

test.each(FROM_JAVA)('the format %j is as in Java', (format, values, text) => {
  if (text === null) expect(() => javaFormat(format, values)).toThrow(/^%.* in the format /);
  else expect(javaFormat(format, values)).toBe(text);
});

test('a width that would fill the memory is refused', () => {
  expect(() => javaFormat('%999999999d', [1])).toThrow('is over 10000 wide');
});

test('a format that is used again takes its new values, and is refused again', () => {
  expect([1, 2.25].map((value) => javaFormat('%5.1f|%<s', [value]))).toEqual(['  1.0|1', '  2.3|2.25']);
  for (let time = 0; time < 2; time++) expect(() => javaFormat('%s %q', ['a'])).toThrow('%q in the format');
});
