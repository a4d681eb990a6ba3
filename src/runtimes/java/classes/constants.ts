import { type Bytes, Damage } from './bytes.ts';
import { checkedField, descriptorOf, signatureOf } from './descriptors.ts';

/** A field or method, as code refers to it. */
export interface Reference {
  readonly owner: string;
  readonly name: string;
  readonly descriptor: string;
}

/** A call site or constant that a bootstrap method makes. */
export interface Dynamic {
  readonly bootstrap: number;
  readonly name: string;
  readonly descriptor: string;
}

export type Constant =
  | { readonly is: 'I' | 'F' | 'D'; readonly value: number }
  | { readonly is: 'J'; readonly value: bigint }
  | { readonly is: 'string' | 'class' | 'methodType'; readonly value: string }
  | { readonly is: 'handle'; readonly value: Reference; readonly behaviour: number }
  | { readonly is: 'dynamic'; readonly value: Dynamic };

// biome-ignore format: a table
const Tag = {
  text: 1, int: 3, float: 4, long: 5, double: 6, class: 7, string: 8, field: 9, method: 10, interfaceMethod: 11,
  nameAndType: 12, handle: 15, methodType: 16, dynamic: 17, callSite: 18, module: 19, package: 20,
} as const;

interface Entry {
  readonly tag: number;
  readonly value?: string | number | bigint;
  readonly first?: number;
  readonly second?: number;
}

function readEntry(bytes: Bytes): Entry {
  const tag = bytes.u1();
  switch (tag) {
    case Tag.text:
      return { tag, value: bytes.text() };
    case Tag.int:
      return { tag, value: bytes.s4() };
    case Tag.float:
      return { tag, value: bytes.float() };
    case Tag.long:
      return { tag, value: bytes.s8() };
    case Tag.double:
      return { tag, value: bytes.double() };
    case Tag.handle:
      return { tag, first: bytes.u1(), second: bytes.u2() };
    case Tag.class:
    case Tag.string:
    case Tag.methodType:
    case Tag.module:
    case Tag.package:
      return { tag, first: bytes.u2() };
    default:
      if (!Object.values<number>(Tag).includes(tag)) throw new Damage('a constant is of no known kind');
      return { tag, first: bytes.u2(), second: bytes.u2() };
  }
}

const checkClassName = (name: string): unknown => checkedField(descriptorOf(name));

/** A class file's constant pool. Each look-up checks the kind of what it finds. */
export class ConstantPool {
  private readonly entries: (Entry | undefined)[] = [undefined];
  private readonly checked = new Map<unknown, Map<number | undefined, string>>();

  constructor(bytes: Bytes) {
    for (const count = bytes.u2(); this.entries.length < count; ) {
      const entry = readEntry(bytes);
      this.entries.push(entry);
      if (entry.tag === Tag.long || entry.tag === Tag.double) this.entries.push(undefined);
    }
  }

  /** Whatever could be a class's name: those that the code names, and texts that it might give to `Class.forName`. */
  mentions(): string[] {
    return this.entries.flatMap((entry) => {
      if (entry?.tag !== Tag.text) return [];
      const text = String(entry.value).replaceAll('/', '.');
      return /^[[(]|;$/.test(text) ? Array.from(text.matchAll(/L([^;]{1,500});/g), ([, name = '']) => name) : [text];
    });
  }

  text(index: number | undefined): string {
    return this.entry(index, Tag.text).value as string;
  }

  /** A name or descriptor. Each is checked once, however often a file refers to it. */
  dotted(index: number | undefined, check: (text: string) => unknown): string {
    const checked = this.checked.get(check) ?? new Map<number | undefined, string>();
    if (!checked.has(index)) {
      const text = this.text(index).replaceAll('/', '.');
      check(text);
      this.checked.set(check, checked.set(index, text));
    }
    return checked.get(index) as string;
  }

  className(index: number | undefined): string {
    return this.dotted(this.entry(index, Tag.class).first, checkClassName);
  }

  field(index: number | undefined): Reference {
    const { first, second } = this.entry(index, Tag.field);
    return { owner: this.className(first), ...this.nameAndType(second, checkedField) };
  }

  method(index: number | undefined): Reference {
    const { first, second } = this.entry(index, Tag.method, Tag.interfaceMethod);
    return { owner: this.className(first), ...this.nameAndType(second, signatureOf) };
  }

  callSite(index: number): Dynamic {
    const { first = 0, second } = this.entry(index, Tag.callSite);
    return { bootstrap: first, ...this.nameAndType(second, signatureOf) };
  }

  constant(index: number): Constant {
    const { tag, value, first = 0, second } = this.entries[index] ?? { tag: 0 };
    switch (tag) {
      case Tag.int:
        return { is: 'I', value: value as number };
      case Tag.float:
        return { is: 'F', value: value as number };
      case Tag.double:
        return { is: 'D', value: value as number };
      case Tag.long:
        return { is: 'J', value: value as bigint };
      case Tag.string:
        return { is: 'string', value: this.text(first) };
      case Tag.class:
        return { is: 'class', value: this.className(index) };
      case Tag.methodType:
        return { is: 'methodType', value: this.dotted(first, signatureOf) };
      case Tag.handle:
        return { is: 'handle', behaviour: first, value: first <= 4 ? this.field(second) : this.method(second) };
      default:
        this.entry(index, Tag.dynamic);
        return { is: 'dynamic', value: { bootstrap: first, ...this.nameAndType(second, checkedField) } };
    }
  }

  private nameAndType(index: number | undefined, check: (descriptor: string) => unknown): Omit<Reference, 'owner'> {
    const { first, second } = this.entry(index, Tag.nameAndType);
    return { name: this.text(first), descriptor: this.dotted(second, check) };
  }

  private entry(index: number | undefined, tag: number, otherTag = tag): Entry {
    const entry = this.entries[index ?? 0];
    if (entry?.tag === tag || entry?.tag === otherTag) return entry;
    throw new Damage('a constant is missing, or of the wrong kind');
  }
}
