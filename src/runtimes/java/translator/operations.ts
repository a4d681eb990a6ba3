import type { Kind } from '../classes/descriptors.ts';

/** An instruction that only computes. In `code`, `#` stands for each operand in turn. */
export interface Computation {
  readonly takes: string;
  readonly gives: Kind;
  readonly code: string;
  readonly canThrow?: boolean;
}

const each = (takes: string, gives: Kind, codes: Record<string, string>, canThrow = false): [string, Computation][] =>
  Object.entries(codes).map(([name, code]) => [name, { takes, gives, code, canThrow }]);
const calls = (names: string, operands = '#,#'): Record<string, string> =>
  Object.fromEntries(names.split(' ').map((name) => [name, `${name}(${operands})`]));

// biome-ignore format: a table
export const COMPUTATIONS: ReadonlyMap<string, Computation> = new Map([
  ...each('', 'A', { aconst_null: 'null' }),
  ...each('II', 'I', { iadd: '(#+#|0)', isub: '(#-#|0)', imul: 'imul(#,#)', ishl: '(#<<#)', ishr: '(#>>#)' }),
  ...each('II', 'I', { iushr: '(#>>>#|0)', iand: '(#&#)', ior: '(#|#)', ixor: '(#^#)' }),
  ...each('II', 'I', { idiv: '(#/(#||divisionByZero())|0)', irem: '(#%(#||divisionByZero())|0)' }, true),
  ...each('JJ', 'J', calls('ladd lsub lmul land lor lxor')),
  ...each('JJ', 'J', calls('ldiv lrem'), true),
  ...each('JI', 'J', calls('lshl lshr lushr')),
  ...each('FF', 'F', { fadd: 'fround(#+#)', fsub: 'fround(#-#)', fmul: 'fround(#*#)', fdiv: 'fround(#/#)', frem: '(#%#)' }),
  ...each('DD', 'D', { dadd: '(#+#)', dsub: '(#-#)', dmul: '(#*#)', ddiv: '(#/#)', drem: '(#%#)' }),
  ...each('I', 'I', { ineg: '(0-#|0)', i2b: '(#<<24>>24)', i2c: '(#&65535)', i2s: '(#<<16>>16)' }),
  ...each('I', 'J', { i2l: '#' }), ...each('I', 'F', { i2f: 'fround(#)' }), ...each('I', 'D', { i2d: '#' }),
  ...each('J', 'I', { l2i: 'l2i(#)' }), ...each('J', 'J', { lneg: 'lneg(#)' }),
  ...each('J', 'F', { l2f: 'l2f(#)' }), ...each('J', 'D', { l2d: 'l2d(#)' }),
  ...each('F', 'I', { f2i: 'd2i(#)' }), ...each('F', 'J', { f2l: 'd2l(#)' }),
  ...each('F', 'F', { fneg: '(-#)' }), ...each('F', 'D', { f2d: '#' }),
  ...each('D', 'I', { d2i: 'd2i(#)' }), ...each('D', 'J', { d2l: 'd2l(#)' }),
  ...each('D', 'F', { d2f: 'fround(#)' }), ...each('D', 'D', { dneg: '(-#)' }),
  ...each('A', 'I', { arraylength: '#.length' }, true),
]);

/** The kind of each comparison's operands, and what it gives if one is NaN. */
export const COMPARISONS: ReadonlyMap<string, readonly [Kind, number]> = new Map([
  ['lcmp', ['J', 0]],
  ['fcmpl', ['F', -1]],
  ['fcmpg', ['F', 1]],
  ['dcmpl', ['D', -1]],
  ['dcmpg', ['D', 1]],
] as const);

/** How many slots each shuffle takes as its top group and as the group below, and the groups that it puts back. */
export const SHUFFLES: ReadonlyMap<string, readonly [number, number, readonly ('top' | 'below')[]]> = new Map([
  ['nop', [0, 0, []]],
  ['pop', [1, 0, []]],
  ['pop2', [2, 0, []]],
  ['dup', [1, 0, ['top', 'top']]],
  ['dup2', [2, 0, ['top', 'top']]],
  ['dup_x1', [1, 1, ['top', 'below', 'top']]],
  ['dup_x2', [1, 2, ['top', 'below', 'top']]],
  ['dup2_x1', [2, 1, ['top', 'below', 'top']]],
  ['dup2_x2', [2, 2, ['top', 'below', 'top']]],
  ['swap', [1, 1, ['top', 'below']]],
] as const);
