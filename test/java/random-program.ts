import { randomStream } from '../../src/core/random.ts';

const METHODS = 12;
const TYPES = ['int', 'long', 'float', 'double', 'byte', 'char', 'short'];
const LITERALS = {
  int: ['0', '1', '-1', '7', '31', '33', '65536', '2147483647', '-2147483648', '123456789'],
  long: [
    '0L',
    '1L',
    '-1L',
    '63L',
    '4294967296L',
    '9007199254740991L',
    '9007199254740993L',
    '-9007199254740992L',
    'Long.MAX_VALUE',
    'Long.MIN_VALUE',
    '0x5DEECE66DL',
  ],
  float: ['0f', '-0f', '0.1f', '-2.5f', '16777217f', '3e38f', '1e-44f', 'Float.NaN'],
  double: ['0.0', '-0.0', '0.1', '-2.5', '1e18', '9.3e18', '-3e9', '1e308', '4.9e-324', 'Double.NaN'],
};

/** A Java class of random arithmetic, side effects, loops, jumps and handlers, which prints all that it computes. */
export function randomProgram(name) {
  const random = randomStream(name);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const choose = (...makers) => pick(makers)();
  const isWhole = (type) => type !== 'float' && type !== 'double';
  let labels = 0;

  const place = (type, depth) =>
    choose(
      () => `${type}A`,
      () => `${type}B`,
      () => `${type}Static`,
      () => `self.${type}Field`,
      () => `${type}s[${depth > 0 ? expression('int', depth - 1) : 'intA'} & ${pick([3, 3, 3, 4])}]`,
    );
  const operator = (type) =>
    pick(isWhole(type) ? ['+', '-', '*', '/', '%', '&', '|', '^', '<<', '>>', '>>>'] : ['+', '-', '*', '/', '%']);
  const assignment = (type, depth) => `${place(type, depth)} ${pick(['', operator(type)])}= ${expression(type, depth)}`;

  function expression(type, depth) {
    if (depth <= 0)
      return choose(
        () => place(type, 0),
        () => `((${type}) ${pick(LITERALS[type] ?? LITERALS.int)})`,
      );
    const part = (partType = type) => expression(partType, depth - 1);
    const binary = () => `((${type}) (${part()} ${operator(type)} ${part()}))`;
    return choose(
      binary,
      binary,
      binary,
      () => `((${type}) ${part(pick(TYPES))})`,
      () => `((${type}) -${part().replace(/^/, ' ')})`,
      () => `(${condition(depth - 1)} ? ${part()} : ${part()})`,
      () => `(${assignment(type, depth - 1)})`,
      () => `(${pick(['#++', '#--', '++#', '--#']).replace('#', place(type, depth - 1))})`,
      () => `${pick(['self.note', 'same', 'self.maybe().note'])}(${part()})`,
    );
  }

  function condition(depth) {
    const type = pick(TYPES);
    const comparison = () =>
      `(${expression(type, depth)} ${pick(['<', '<=', '==', '!=', '>', '>='])} ${expression(type, depth)})`;
    if (depth <= 0) return comparison();
    return choose(
      comparison,
      () => `!${comparison()}`,
      () => `(${condition(depth - 1)} ${pick(['&&', '||', '^'])} ${condition(depth - 1)})`,
    );
  }

  const block = (depth, loops) => `{ ${[0, 1, 2].map(() => statement(depth - 1, loops)).join('\n')} }`;

  function statement(depth, loops) {
    const simple = () => `${assignment(pick(TYPES), 2)};`;
    const leave = () => (loops.length > 0 ? `${pick(['break', 'continue'])} ${pick(loops)};` : 'return;');
    if (depth <= 0)
      return choose(
        simple,
        simple,
        () => `self.note(${expression(pick(TYPES), 3)});`,
        () => `if (self.rarely()) ${leave()}`,
      );
    const label = `loop${labels++}`;
    const inner = () => block(depth, loops);
    const body = () => block(depth, [...loops, label]);
    return choose(
      () => `if (${condition(1)}) ${inner()} else ${inner()}`,
      () => `${label}: for (int ${label} = 0; ${label} < 3; ${label}++) ${body()}`,
      () => `{ int ${label} = 0; ${label}: do ${body()} while (++${label} < 3 && ${condition(0)}); }`,
      () =>
        `switch (${expression('int', 1)} % 4) { case 0: ${simple()} case ${pick([1, 1000])}: ${inner()} break; case -1: default: ${simple()} }`,
      () =>
        `try ${inner()} catch (${pick(['Arithmetic', 'ArrayIndexOutOfBounds', 'Runtime'])}Exception ${label}) { self.note(1); ${simple()} }`,
      () =>
        `try { try ${inner()} finally { ${simple()} } } catch (RuntimeException ${label}) { self.note(${label}.getClass().getName().length()); }`,
    );
  }

  const each = (make) => TYPES.map(make).join('\n');
  const bitsOf = (type) => (isWhole(type) ? 'value' : `Double.doubleToLongBits(value)`);
  const method = (index) => `static void method${index}(${name} self, ${TYPES.map((type) => `${type} ${type}A`)}) {
    ${each((type) => `${type} ${type}B = ${type}Static;`)}
    ${[0, 1, 2].map(() => `try { ${statement(2, [])} } catch (RuntimeException thrown) { self.note(thrown.getClass().getName().length()); }`).join('\n')}
    ${each((type) => `self.note(${type}A); self.note(${type}B); self.note(${type}Static); self.note(self.${type}Field);`)}
  }`;
  const indices = [...Array(METHODS).keys()];
  return `public class ${name} {
    long trace; int calls;
    ${each((type) => `static ${type} ${type}Static = 3; ${type} ${type}Field = 5; static ${type}[] ${type}s = {1, 2, 3, 4};`)}
    ${each((type) => `${type} note(${type} value) { trace = trace * 31 + ${bitsOf(type)}; return value; }`)}
    ${each((type) => `static ${type} same(${type} value) { return value; }`)}
    boolean rarely() { return ++calls % 3 == 0; }
    ${name} maybe() { return ++calls % 7 == 0 ? null : this; }
    ${indices.map(method).join('\n')}
    public static void main(String[] args) {
      ${name} self = new ${name}();
      for (int run = 0; run < 8; run++) {
        ${indices.map((index) => `method${index}(self, ${TYPES.map((type) => `(${type}) (self.trace >> run * 8)`)}); System.out.println("${index}: " + self.trace);`).join('\n')}
      }
    }
  }`;
}
