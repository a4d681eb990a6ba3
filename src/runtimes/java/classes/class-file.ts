import { Bytes, Damage } from './bytes.ts';
import { type Constant, ConstantPool, type Reference } from './constants.ts';
import { checkedField, signatureOf } from './descriptors.ts';
import { type Instruction, readInstructions } from './instructions.ts';

// biome-ignore format: a table
export const Access = {
  public: 0x1, private: 0x2, static: 0x8, final: 0x10, bridge: 0x40, transient: 0x80, interface: 0x200, abstract: 0x400,
  synthetic: 0x1000, enum: 0x4000,
} as const;

export interface Member {
  readonly name: string;
  readonly descriptor: string;
  readonly access: number;
}

export interface Field extends Member {
  readonly constant?: Constant;
}

/** `type` is null for `finally`. */
export interface Handler {
  readonly start: number;
  readonly end: number;
  readonly target: number;
  readonly type: string | null;
}

export interface Code {
  readonly instructions: readonly Instruction[];
  readonly handlers: readonly Handler[];
  /** The source line that starts at an offset. */
  readonly lines: ReadonlyMap<number, number>;
}

export interface Method extends Member {
  readonly code?: Code;
}

export interface Bootstrap {
  readonly method: Reference;
  readonly constants: readonly Constant[];
}

export interface ClassFile {
  readonly name: string;
  readonly access: number;
  readonly superclass: string;
  readonly interfaces: readonly string[];
  readonly fields: readonly Field[];
  readonly methods: readonly Method[];
  readonly bootstraps: readonly Bootstrap[];
  readonly sourceFile?: string;
  /** Whatever could be the name of a class that it needs. */
  readonly mentions: readonly string[];
}

const MAGIC = 0xcafebabe | 0;
const LONGEST_CODE = 65_535;

export const has = ({ access }: { readonly access: number }, flag: number): boolean => (access & flag) !== 0;

/** Throws `Damage` for whatever is not a class file. It takes time and memory in proportion to the file's length. */
export function parseClass(content: Uint8Array): ClassFile {
  const bytes = new Bytes(content);
  if (bytes.s4() !== MAGIC) throw new Damage('it is not a class file');
  bytes.skip(4);
  const pool = new ConstantPool(bytes);
  const access = bytes.u2();
  const name = pool.className(bytes.u2());
  const superclass = pool.className(bytes.u2());
  const interfaces = bytes.list(() => pool.className(bytes.u2()));
  if ([name, superclass, ...interfaces].some((one) => one.startsWith('['))) throw new Damage('it is an array');
  const member = (check: (descriptor: string) => unknown): Member => ({
    access: bytes.u2(),
    name: pool.text(bytes.u2()),
    descriptor: pool.dotted(bytes.u2(), check),
  });
  const fields = bytes.list((): Field => {
    const field = member(checkedField);
    const value = attributesIn(bytes, pool).get('ConstantValue');
    return { ...field, constant: value && pool.constant(value.u2()) };
  });
  const methods = bytes.list((): Method => {
    const method = member(signatureOf);
    const code = attributesIn(bytes, pool).get('Code');
    return { ...method, code: code && readCode(code, pool) };
  });
  const attributes = attributesIn(bytes, pool);
  const [source, table] = [attributes.get('SourceFile'), attributes.get('BootstrapMethods')];
  const bootstraps = table?.list(() => readBootstrap(table, pool)) ?? [];
  const sourceFile = source && pool.text(source.u2());
  return { name, access, superclass, interfaces, fields, methods, bootstraps, sourceFile, mentions: pool.mentions() };
}

function attributesIn(bytes: Bytes, pool: ConstantPool): Map<string, Bytes> {
  return new Map(bytes.list(() => [pool.text(bytes.u2()), bytes.take(bytes.s4())]));
}

function readCode(bytes: Bytes, pool: ConstantPool): Code {
  bytes.skip(4);
  const length = bytes.s4();
  if (length === 0 || length > LONGEST_CODE) throw new Damage('a method is empty or too long');
  const instructions = readInstructions(bytes.take(length), pool);
  const handlers = bytes.list((): Handler => {
    const [start, end, target, type] = [bytes.u2(), bytes.u2(), bytes.u2(), bytes.u2()];
    return { start, end, target, type: type === 0 ? null : pool.className(type) };
  });
  const table = attributesIn(bytes, pool).get('LineNumberTable');
  return { instructions, handlers, lines: new Map(table?.list(() => [table.u2(), table.u2()])) };
}

function readBootstrap(bytes: Bytes, pool: ConstantPool): Bootstrap {
  const handle = pool.constant(bytes.u2());
  if (handle.is !== 'handle') throw new Damage('a bootstrap method is no method');
  return { method: handle.value, constants: bytes.list(() => pool.constant(bytes.u2())) };
}
