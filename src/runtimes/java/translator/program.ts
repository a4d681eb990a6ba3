import { Damage } from '../classes/bytes.ts';
import { Access, type ClassFile, type Field, has, type Method } from '../classes/class-file.ts';
import type { Reference } from '../classes/constants.ts';
import { descriptorOf } from '../classes/descriptors.ts';
import type { Invocation } from '../classes/instructions.ts';
import { blaming } from '../classes/reachable.ts';
import { OBJECT } from '../vm/object.ts';
import { described, LIBRARY, Type } from '../vm/type.ts';
import { withLambdaClasses } from './lambdas.ts';
import { blockingKey, escaped, fieldKey, methodKey } from './names.ts';

export interface OwnField extends Field {
  readonly owner: OwnClass;
  readonly key: string;
}

export interface OwnMethod extends Method {
  readonly owner: OwnClass;
  readonly id: number;
  /** Its own name in the generated code, by which it is called when nothing can override it. */
  readonly key: string;
  /** The name that it shares with what it overrides, if it takes part in that. */
  virtualKey?: string;
  /** It can reach a call that takes turns, so it is a generator. */
  blocks: boolean;
  /** It may be part of a recursion. */
  countsDepth: boolean;
  /** It, or something that it calls, may make an object. */
  takesMemory: boolean;
}

/** A class of the robot, as against one of the library. */
export interface OwnClass {
  readonly id: number;
  readonly type: Type;
  readonly file: ClassFile;
  readonly parent: OwnClass | undefined;
  /** By name and descriptor. */
  readonly fields: Map<string, OwnField>;
  readonly methods: Map<string, OwnMethod>;
  /** Those that have code, by `virtualKey`. */
  readonly virtuals: Map<string, OwnMethod>;
}

/** Where a call goes. */
export type Callee =
  | { readonly is: 'own'; readonly method: OwnMethod }
  | { readonly is: 'library'; readonly key: string; readonly blocks: boolean; readonly code: unknown }
  /** `blocks` is about the library's methods, if it may go to any. */
  | {
      readonly is: 'virtual';
      readonly key: string;
      readonly mayBeLibrarys: boolean;
      readonly blocks: boolean;
      readonly methods: readonly OwnMethod[];
    }
  | { readonly is: 'missing' };

const MOST_SUPERTYPES = 200;
const NAME_IN_KEY = 30;
/** Common supertypes that hand down nothing that a robot would miss. */
const WHOLE_TYPES = /\.(Object|Enum|Record|Runnable|Comparable|Cloneable|Serializable)$/;

const signed = ({ name, descriptor }: Omit<Reference, 'owner'>): string => `${name};${descriptor}`;
const isVirtual = (method: Method): boolean => !has(method, Access.static | Access.private) && method.name !== '<init>';

/** A robot's classes, linked to each other and to the library. */
export class Program {
  /** Each after its supertypes. */
  readonly classes = new Map<Type, OwnClass>();
  readonly methods: OwnMethod[] = [];
  private readonly files = new Map<string, ClassFile>();
  private readonly types = new Map<string, Type | null>();
  private readonly callees = new Map<string, Callee>();
  private readonly orders = new Map<Type, Type[]>();
  private readonly subtypes = new Map<Type, Type[]>();
  /** Keys that only the result's type tells apart, as in an obfuscated jar. */
  private readonly clashes = new Set<string>();
  private fieldCount = 0;

  constructor(files: readonly ClassFile[]) {
    for (const file of files.flatMap((one) => blaming(one.name, () => withLambdaClasses(one)))) {
      this.files.set(file.name, file);
      const seen = new Set<string>();
      for (const method of file.methods.filter((one) => isVirtual(one) && !has(one, Access.bridge))) {
        const key = methodKey(method.name, method.descriptor);
        (seen.has(key) ? this.clashes : seen).add(key);
      }
    }
    for (const name of this.files.keys()) blaming(name, () => this.type(name));
  }

  /** A class that nobody has gets a type without members, so that only using it fails. */
  type(name: string): Type {
    if (name.startsWith('[')) return described(name, (element) => this.type(element));
    const known = LIBRARY.get(name) ?? this.types.get(name);
    if (known === null) throw new Damage('it extends itself');
    if (known !== undefined) return known;
    const marker = `isOwn${this.types.size}`;
    const file = this.files.get(name);
    this.types.set(name, null);
    const type = file === undefined ? new Type(name, marker, OBJECT) : this.link(file, marker);
    this.types.set(name, type);
    return type;
  }

  find(name: string): Type | undefined {
    if (!name.startsWith('[')) return LIBRARY.get(name) ?? (this.files.has(name) ? this.type(name) : undefined);
    const [, dimensions = '', element = '', className] = /^(\[{1,255})([ZBCSIJFD]|L(.+);)$/.exec(name) ?? [];
    const isKnown = element !== '' && (className === undefined || (className[0] !== '[' && this.find(className)));
    return isKnown ? this.type(dimensions + element) : undefined;
  }

  private link(file: ClassFile, marker: string): Type {
    const interfaces = file.interfaces.map((name) => this.type(name));
    const type = new Type(file.name, marker, this.type(file.superclass), interfaces, has(file, Access.interface));
    if (type.supertypes.size > MOST_SUPERTYPES) throw new Damage(`it has over ${MOST_SUPERTYPES} supertypes`);
    const [id, parent] = [this.classes.size, this.classes.get(type.superclass as Type)];
    const owner: OwnClass = { id, type, file, parent, fields: new Map(), methods: new Map(), virtuals: new Map() };
    for (const field of file.fields) owner.fields.set(signed(field), { ...field, owner, key: `f${this.fieldCount++}` });
    for (const method of file.methods) {
      const id = this.methods.length;
      const key = `m${id}_${escaped(method.name.replace(/\W/g, '').slice(0, NAME_IN_KEY))}`;
      const linked: OwnMethod = { ...method, owner, id, key, blocks: false, countsDepth: false, takesMemory: false };
      if (owner.methods.has(signed(method))) throw new Damage('it has a method twice');
      owner.methods.set(signed(method), linked);
      this.methods.push(linked);
      if (!isVirtual(method) || method.code === undefined) continue;
      linked.virtualKey = this.virtualKey(method);
      // A bridge that only changes the result's type has the key of the method that it calls.
      if (!has(method, Access.bridge) || !owner.virtuals.has(linked.virtualKey))
        owner.virtuals.set(linked.virtualKey, linked);
    }
    this.classes.set(type, owner);
    return type;
  }

  private virtualKey({ name, descriptor }: Omit<Reference, 'owner'>): string {
    const key = methodKey(name, descriptor);
    return this.clashes.has(key) ? `${key}$_${escaped(descriptor.replace(/.*\)/s, ''))}` : key;
  }

  /** The class, its superclasses, and then its interfaces, the most specific first. */
  private lookupOrder(type: Type): Type[] {
    return remembered(this.orders, type, () => {
      const all = [...type.supertypes].reverse();
      return [type, ...all.filter((one) => !one.isInterface), ...all.filter((one) => one.isInterface)];
    });
  }

  /** Of the robot and of the library, with the type itself. */
  private subtypesOf(type: Type): Type[] {
    return remembered(this.subtypes, type, () =>
      [...this.classes.keys(), ...LIBRARY.values()].filter((one) => one.supertypes.has(type)),
    );
  }

  /** The library implements some interfaces, such as `Iterator`, only by classes that it does not list. */
  private isOnlyImplementedPrivately(type: Type): boolean {
    const isListedClass = (one: Type): boolean => !one.isInterface && !this.classes.has(one);
    return type.isInterface && LIBRARY.has(type.name) && !this.subtypesOf(type).some(isListedClass);
  }

  /** A field of the robot, or the JavaScript class that has the library's under `fieldKey`. */
  field(reference: Reference, isStatic: boolean): OwnField | { readonly holder: object } | undefined {
    for (const type of this.lookupOrder(this.type(reference.owner))) {
      const field = this.classes.get(type)?.fields.get(signed(reference));
      if (field !== undefined) return has(field, Access.static) === isStatic ? field : undefined;
      const holder = LIBRARY.get(type.name)?.implementation;
      if (holder && fieldKey(reference.name) in (isStatic ? holder : sampleOf(type))) return { holder };
    }
    return undefined;
  }

  /**
   * The class to name for a member that is missing. A compiler names the robot's own class even for what it inherits, so
   * if that extends a class of the JDK, of which we may lack a part or all, the gap is most likely there.
   */
  blamedFor({ owner, name }: Reference): string {
    if (name === '<init>' || !this.files.has(owner)) return owner;
    const isPartial = (type: Type): boolean => /^javax?\./.test(type.name) && !WHOLE_TYPES.test(type.name);
    return this.lookupOrder(this.type(owner)).find(isPartial)?.name ?? owner;
  }

  callee(how: Invocation, reference: Reference): Callee {
    const label = `${how};${descriptorOf(reference.owner)}${signed(reference)}`;
    return remembered(this.callees, label, () => this.resolve(how, reference));
  }

  private resolve(how: Invocation, reference: Reference): Callee {
    const type = this.type(reference.owner);
    const key = methodKey(reference.name, reference.descriptor);
    for (const holder of reference.name === '<init>' ? [type] : this.lookupOrder(type)) {
      const method = this.classes.get(holder)?.methods.get(signed(reference));
      if (method !== undefined) {
        if (how === 'virtual' && isVirtual(method)) break;
        const fits = method.code !== undefined && has(method, Access.static) === (how === 'static');
        return fits ? { is: 'own', method } : { is: 'missing' };
      }
      const found = libraryMethod(holder, key, how === 'static');
      if (found === undefined) continue;
      if (how === 'virtual') break;
      return { is: 'library', key, ...found };
    }
    return how === 'virtual' ? this.overriders(type.element ? OBJECT : type, reference) : { is: 'missing' };
  }

  /** Whatever an instance of `type` could run for the method. */
  private overriders(type: Type, reference: Reference): Callee {
    const key = this.virtualKey(reference);
    const methods = new Set<OwnMethod>();
    const isDeclared = [...type.supertypes].some((one) => this.classes.get(one)?.methods.has(signed(reference)));
    let mayBeLibrarys = [...type.supertypes].some((one) => this.isOnlyImplementedPrivately(one));
    let blocks = false;
    for (const candidate of this.subtypesOf(type)) {
      for (const holder of this.classes.has(candidate) ? this.lookupOrder(candidate) : [candidate]) {
        const found = this.classes.get(holder)?.virtuals.get(key) ?? libraryMethod(holder, key, false);
        if (found === undefined) continue;
        if ('owner' in found) methods.add(found);
        else [mayBeLibrarys, blocks] = [true, blocks || found.blocks];
        if (!holder.isInterface && 'owner' in found) break;
      }
    }
    const exists = isDeclared || mayBeLibrarys || methods.size > 0;
    return exists ? { is: 'virtual', key, mayBeLibrarys, blocks, methods: [...methods] } : { is: 'missing' };
  }
}

function libraryMethod(type: Type, key: string, isStatic: boolean): { blocks: boolean; code: unknown } | undefined {
  const { implementation } = type;
  if (implementation === null || LIBRARY.get(type.name) !== type) return undefined;
  const holder = (isStatic ? implementation : implementation.prototype) as Readonly<Record<string, unknown>>;
  const blocking = holder[blockingKey(key)];
  const code = blocking ?? holder[key];
  return code === undefined ? undefined : { blocks: blocking !== undefined, code };
}

function remembered<Key, Value>(known: Map<Key, Value>, key: Key, find: () => Value): Value {
  const value = known.get(key) ?? find();
  known.set(key, value);
  return value;
}

/** Something that has the fields of a library class. One that only a running robot can make has none of its own. */
function sampleOf(type: Type): object {
  try {
    return type.allocate();
  } catch {
    return type.implementation?.prototype ?? {};
  }
}
