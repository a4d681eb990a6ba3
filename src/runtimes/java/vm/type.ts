import type { Member } from '../classes/class-file.ts';
import { classNameOf, descriptorOf, PRIMITIVES } from '../classes/descriptors.ts';

/** The JavaScript class behind a Java class or interface. */
export type Implementation = (abstract new (...args: never[]) => object) & { readonly prototype: object };

/** A field or method of a robot's class. `key` is its property: of an instance, of `statics()` or of the class. */
export type KeyedMember = Member & { readonly key: string };

/** What reflection and serialisation can learn of a robot's class. */
export interface Declaration {
  readonly access: number;
  readonly fields: readonly KeyedMember[];
  readonly methods: readonly KeyedMember[];
  /** Runs the static initialiser if it is due, and gives the running tank's static fields. */
  statics(): Record<string, unknown>;
}

/** A class, an interface, an array or a primitive. Robots never hold one, only its `java.lang.Class`. */
export class Type {
  /** Itself and all that it extends or implements, each after its own supertypes. */
  readonly supertypes: ReadonlySet<Type>;
  /** Null for an array, a primitive, and a class that neither the robot nor the library has. */
  implementation: Implementation | null = null;
  /** Null but for a robot's own classes. */
  declaration: Declaration | null = null;
  /** Of an array. */
  element: Type | null = null;
  descriptor: string;
  private arrayType: Type | undefined;

  constructor(
    readonly name: string,
    /** The property that is true on its instances. */
    readonly marker: string,
    readonly superclass: Type | null,
    readonly interfaces: readonly Type[] = [],
    readonly isInterface = false,
  ) {
    const parents = superclass === null ? interfaces : [superclass, ...interfaces];
    this.supertypes = new Set([...parents.flatMap((parent) => [...parent.supertypes]), this]);
    this.descriptor = descriptorOf(name);
  }

  get isPrimitive(): boolean {
    return this.descriptor.length === 1;
  }

  /** Without its package and the classes round it. An anonymous class has none. */
  get simpleName(): string {
    return this.element === null
      ? this.name.replace(/^.*\./s, '').replace(/^.*\$\d*/s, '')
      : `${this.element.simpleName}[]`;
  }

  /** The type of an array of these. */
  get array(): Type {
    if (this.arrayType === undefined) {
      const interfaces = ['java.lang.Cloneable', 'java.io.Serializable'].map(libraryType);
      this.arrayType = new Type(`[${this.descriptor}`, 'isArray', libraryType('java.lang.Object'), interfaces);
      this.arrayType.element = this;
    }
    return this.arrayType;
  }

  isA(other: Type): boolean {
    if (this === other || this.supertypes.has(other)) return true;
    return this.element !== null && other.element !== null && this.element.isA(other.element);
  }

  /** An instance whose fields are all zero, on which no Java constructor has run. */
  allocate<Instance>(...args: unknown[]): Instance {
    return Reflect.construct(this.implementation as Implementation, args) as Instance;
  }

  /** Marks the prototype of `implementation` as this type's, and gives it the default methods of its interfaces. */
  implementBy(implementation: Implementation): void {
    this.implementation = implementation;
    const prototype = implementation.prototype as Record<string, unknown>;
    const add = (key: string, value: unknown): unknown =>
      Object.defineProperty(prototype, key, { value, writable: true, configurable: true });
    add('javaType', this);
    for (const { marker, isInterface, implementation: source } of this.supertypes) {
      if (!(marker in prototype)) add(marker, true);
      if (!isInterface || source === null) continue;
      const offered = source === implementation ? ownMethods(prototype) : (defaults.get(source) ?? []);
      if (source === implementation) defaults.set(source, offered);
      for (const [key, method] of offered) {
        defaultMethods.add(method);
        const held = prototype[key] as object;
        if (held !== method && (!(key in prototype) || defaultMethods.has(held))) add(key, method);
      }
    }
  }
}

function ownMethods(prototype: object): [string, object][] {
  return Object.entries(Object.getOwnPropertyDescriptors(prototype)).flatMap(([key, { value }]) =>
    key !== 'constructor' && typeof value === 'function' && !defaultMethods.has(value) ? [[key, value]] : [],
  );
}

/** The methods that each interface declares itself. One gives way to a class's method, or to a later interface's. */
const defaults = new WeakMap<Implementation, [string, object][]>();
const defaultMethods = new WeakSet<object>();

const primitives = new Map(
  Object.entries(PRIMITIVES).map(([descriptor, name]) => [
    descriptor,
    Object.assign(new Type(name, 'isPrimitive', null), { descriptor }),
  ]),
);

/** The library's classes and interfaces, by name. */
export const LIBRARY = new Map<string, Type>();

export function libraryType(name: string): Type {
  const type = LIBRARY.get(name);
  if (type === undefined) throw new Error(`${name} is used before it is defined.`);
  return type;
}

/** The type that a descriptor such as `[D` stands for. `find` gives the classes. */
export function described(descriptor: string, find: (name: string) => Type = libraryType): Type {
  if (descriptor.startsWith('[')) return described(descriptor.slice(1), find).array;
  return primitives.get(descriptor) ?? find(classNameOf(descriptor));
}

export const typeFor = (implementation: Implementation): Type =>
  (implementation.prototype as { javaType: Type }).javaType;

function register(
  name: string,
  implementation: Implementation,
  others: readonly Implementation[],
  isInterface = false,
) {
  if (LIBRARY.has(name)) throw new Error(`${name} is defined twice.`);
  const parent = typeFor(implementation) as Type | undefined;
  const interfaces = [...(parent?.isInterface ? [parent] : []), ...others.map(typeFor)];
  const superclass = parent?.isInterface ? parent.superclass : (parent ?? null);
  const type = new Type(name, `is${LIBRARY.size}`, superclass, interfaces, isInterface);
  LIBRARY.set(name, type);
  type.implementBy(implementation);
  return type;
}

/** Enters a class in the library. It implements `interfaces`, and extends or implements its JavaScript parent. */
export const defineClass = (name: string, implementation: Implementation, ...interfaces: Implementation[]): Type =>
  register(name, implementation, interfaces);

/** Enters an interface in the library. Its methods that have bodies are its default methods. */
export const defineInterface = (name: string, implementation: Implementation, ...interfaces: Implementation[]): Type =>
  register(name, implementation, interfaces, true);

/** Throws one of the library's exceptions, from a file that its own file needs. */
export function raise(name: string, message: string | null = null): never {
  throw libraryType(name).allocate(message);
}
