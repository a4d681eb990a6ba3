import { type Bytes, Damage } from './bytes.ts';
import type { Constant, ConstantPool, Dynamic, Reference } from './constants.ts';
import { descriptorOf, type Kind } from './descriptors.ts';

export type Invocation = 'virtual' | 'special' | 'static';
export type Relation = '===' | '!==' | '<' | '>=' | '>' | '<=';

/** The JVM's instructions, with their short and wide forms merged. Targets are offsets into the method's code. */
export type Operation =
  | { readonly op: 'constant'; readonly constant: Constant }
  | { readonly op: 'load' | 'store'; readonly kind: Kind; readonly slot: number }
  | { readonly op: 'increment'; readonly slot: number; readonly by: number }
  /** `element` is a kind, or `B`, `C` or `S`. */
  | { readonly op: 'arrayLoad' | 'arrayStore'; readonly element: string }
  /** One that has no operand, by the JVM's name for it: arithmetic, a conversion or a shuffle of the stack. */
  | { readonly op: 'plain'; readonly name: string }
  /** With one operand, it is compared with 0 or null. */
  | { readonly op: 'if'; readonly operands: string; readonly relation: Relation; readonly target: number }
  | { readonly op: 'goto' | 'jsr'; readonly target: number }
  | { readonly op: 'ret'; readonly slot: number }
  /** The last target is the default. */
  | { readonly op: 'switch'; readonly keys: readonly number[]; readonly targets: readonly number[] }
  | { readonly op: 'return' | 'throw' }
  | { readonly op: 'get' | 'put'; readonly isStatic: boolean; readonly field: Reference }
  | { readonly op: 'invoke'; readonly how: Invocation; readonly method: Reference }
  | { readonly op: 'dynamic'; readonly site: Dynamic }
  | { readonly op: 'new' | 'cast' | 'instanceof'; readonly type: string }
  | { readonly op: 'newArray'; readonly type: string; readonly dimensions: number };

export type Instruction = Operation & { readonly at: number };

const KINDS: readonly Kind[] = ['I', 'J', 'F', 'D', 'A'];
const ELEMENTS = 'IJFDABCS';
const RELATIONS: readonly Relation[] = ['===', '!==', '<', '>=', '>', '<='];
const NEW_ARRAY_ELEMENTS = '    ZCFDBSIJ';

/** Opcodes 87 to 152. */
const PLAIN =
  `pop pop2 dup dup_x1 dup_x2 dup2 dup2_x1 dup2_x2 swap iadd ladd fadd dadd isub lsub fsub dsub imul lmul fmul
  dmul idiv ldiv fdiv ddiv irem lrem frem drem ineg lneg fneg dneg ishl lshl ishr lshr iushr lushr iand land ior lor ixor
  lxor iinc i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s lcmp fcmpl fcmpg dcmpl dcmpg`.split(/\s+/);
const OTHER_PLAIN: Readonly<Record<number, string>> = {
  0: 'nop',
  1: 'aconst_null',
  190: 'arraylength',
  194: 'monitor',
  195: 'monitor',
};

export function readInstructions(code: Bytes, pool: ConstantPool): Instruction[] {
  const instructions: Instruction[] = [];
  while (!code.isSpent) {
    const { at } = code;
    instructions.push(Object.assign(readOperation(code, pool), { at }));
  }
  return instructions;
}

function readOperation(code: Bytes, pool: ConstantPool): Operation {
  const { at } = code;
  const first = code.u1();
  const isWide = first === 196;
  const opcode = isWide ? code.u1() : first;
  const slot = (): number => (isWide ? code.u2() : code.u1());
  const number = (is: 'I' | 'F' | 'D', value: number): Operation => ({ op: 'constant', constant: { is, value } });
  const local = (op: 'load' | 'store', kind: number, slot: number): Operation => {
    return { op, kind: KINDS[kind] as Kind, slot };
  };
  const branch = (operands: string, relation: number): Operation => {
    return { op: 'if', operands, relation: RELATIONS[relation] as Relation, target: at + code.s2() };
  };

  if (opcode in OTHER_PLAIN) return { op: 'plain', name: OTHER_PLAIN[opcode] as string };
  if (opcode <= 8) return number('I', opcode - 3);
  if (opcode <= 10) return { op: 'constant', constant: { is: 'J', value: BigInt(opcode - 9) } };
  if (opcode <= 13) return number('F', opcode - 11);
  if (opcode <= 15) return number('D', opcode - 14);
  if (opcode <= 17) return number('I', opcode === 16 ? code.s1() : code.s2());
  if (opcode <= 20) return { op: 'constant', constant: pool.constant(opcode === 18 ? code.u1() : code.u2()) };
  if (opcode <= 25) return local('load', opcode - 21, slot());
  if (opcode <= 45) return local('load', (opcode - 26) >> 2, (opcode - 26) & 3);
  if (opcode <= 53) return { op: 'arrayLoad', element: ELEMENTS.charAt(opcode - 46) };
  if (opcode <= 58) return local('store', opcode - 54, slot());
  if (opcode <= 78) return local('store', (opcode - 59) >> 2, (opcode - 59) & 3);
  if (opcode <= 86) return { op: 'arrayStore', element: ELEMENTS.charAt(opcode - 79) };
  if (opcode === 132) return { op: 'increment', slot: slot(), by: isWide ? code.s2() : code.s1() };
  if (opcode <= 152) return { op: 'plain', name: PLAIN[opcode - 87] as string };
  if (opcode <= 158) return branch('I', opcode - 153);
  if (opcode <= 164) return branch('II', opcode - 159);
  if (opcode <= 166) return branch('AA', opcode - 165);
  if (opcode <= 168) return { op: opcode === 167 ? 'goto' : 'jsr', target: at + code.s2() };
  if (opcode === 169) return { op: 'ret', slot: slot() };
  if (opcode <= 171) return readSwitch(code, at, opcode === 170);
  if (opcode <= 177) return { op: 'return' };
  if (opcode <= 181) return { op: opcode % 2 ? 'put' : 'get', isStatic: opcode < 180, field: pool.field(code.u2()) };
  if (opcode <= 185) {
    const method = pool.method(code.u2());
    if (opcode === 185) code.skip(2);
    return { op: 'invoke', how: opcode === 183 ? 'special' : opcode === 184 ? 'static' : 'virtual', method };
  }
  switch (opcode) {
    case 186:
      return { op: 'dynamic', site: pool.callSite(code.take(4).u2()) };
    case 187:
      return { op: 'new', type: pool.className(code.u2()) };
    case 188: {
      const element = NEW_ARRAY_ELEMENTS.charAt(code.u1()).trim();
      if (element === '') throw new Damage('an array is of no known type');
      return { op: 'newArray', type: `[${element}`, dimensions: 1 };
    }
    case 189:
      return { op: 'newArray', type: `[${descriptorOf(pool.className(code.u2()))}`, dimensions: 1 };
    case 191:
      return { op: 'throw' };
    case 192:
    case 193:
      return { op: opcode === 192 ? 'cast' : 'instanceof', type: pool.className(code.u2()) };
    case 197: {
      const [type, dimensions] = [pool.className(code.u2()), code.u1()];
      if (dimensions === 0 || !type.startsWith('['.repeat(dimensions))) throw new Damage('an array lacks dimensions');
      return { op: 'newArray', type, dimensions };
    }
    case 198:
    case 199:
      return branch('A', opcode - 198);
    case 200:
    case 201:
      return { op: opcode === 200 ? 'goto' : 'jsr', target: at + code.s4() };
    default:
      throw new Damage('it has an instruction that Java has not');
  }
}

function readSwitch(code: Bytes, at: number, isTable: boolean): Operation {
  code.skip(-code.at & 3);
  const otherwise = at + code.s4();
  const low = isTable ? code.s4() : 0;
  const count = isTable ? code.s4() - low + 1 : code.s4();
  const cases = code.list((index) => ({ key: isTable ? low + index : code.s4(), target: at + code.s4() }), count);
  return {
    op: 'switch',
    keys: cases.map(({ key }) => key),
    targets: [...cases.map(({ target }) => target), otherwise],
  };
}
