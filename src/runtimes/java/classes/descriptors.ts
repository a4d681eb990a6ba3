import { Damage } from './bytes.ts';

// Names are written as `Class.getName` gives them, with dots, and so are the names inside descriptors.

/** What the JVM computes with: int, long, float, double or a reference. */
export type Kind = 'I' | 'J' | 'F' | 'D' | 'A';

export const PRIMITIVES: Readonly<Record<string, string>> = {
  Z: 'boolean',
  B: 'byte',
  C: 'char',
  S: 'short',
  I: 'int',
  J: 'long',
  F: 'float',
  D: 'double',
  V: 'void',
};

const FIELD = /\[{0,255}(?:[ZBCSIJFD]|L[^;[]+;)/g;
const WHOLE_FIELD = new RegExp(`^${FIELD.source}$`);
const WHOLE_METHOD = new RegExp(`^\\(((?:${FIELD.source}){0,255})\\)(V|${FIELD.source})$`);

export function checkedField(descriptor: string): string {
  if (WHOLE_FIELD.test(descriptor)) return descriptor;
  throw new Damage('a type is misspelt');
}

export interface Signature {
  readonly parameters: readonly string[];
  readonly result: string;
}

export function signatureOf(descriptor: string): Signature {
  const [, parameters, result] = WHOLE_METHOD.exec(descriptor) ?? [];
  if (result === undefined) throw new Damage("a method's type is misspelt");
  return { parameters: parameters?.match(FIELD) ?? [], result };
}

export function kindOf(descriptor: string): Kind {
  if (descriptor.length > 1) return 'A';
  return 'JFD'.includes(descriptor) ? (descriptor as Kind) : 'I';
}

/** How many slots a value takes, among the locals or on the stack. */
export const widthOf = (kind: Kind): number => (kind === 'J' || kind === 'D' ? 2 : 1);

export const descriptorOf = (className: string): string => (className.startsWith('[') ? className : `L${className};`);

/** The name of the class or array that a reference's descriptor stands for. */
export const classNameOf = (descriptor: string): string =>
  descriptor.startsWith('L') ? descriptor.slice(1, -1) : descriptor;

/** The type as Java's source has it, such as `java.lang.String[]`. */
export function spelt(descriptor: string): string {
  if (descriptor.startsWith('[')) return `${spelt(descriptor.slice(1))}[]`;
  return PRIMITIVES[descriptor] ?? classNameOf(descriptor);
}
