import { Access, has } from '../../classes/class-file.ts';
import { signatureOf } from '../../classes/descriptors.ts';
import { blockingKey, methodKey } from '../../translator/names.ts';
import { arrayOf, type JavaArray, newArray, newArrays, outOfBounds } from '../../vm/arrays.ts';
import { burn, machine, unsupported } from '../../vm/machine.ts';
import { classObject, JavaObject, OBJECT } from '../../vm/object.ts';
import { caught } from '../../vm/support.ts';
import { hashOfText } from '../../vm/text.ts';
import { defineClass, defineInterface, described, type KeyedMember, type Type } from '../../vm/type.ts';
import { isInstance, nonNull } from '../../vm/values.ts';
import { boxed } from './boxes.ts';
import { checkConcrete, construct, JavaClass } from './class.ts';
import {
  IllegalAccessException,
  IllegalArgumentException,
  NoSuchFieldException,
  NoSuchMethodException,
  ReflectiveOperationException,
  Throwable,
} from './throwable.ts';

// Reflection sees the members of the robot's own classes, private or not, and none of the library's.

const LOOK_UP_COST = 200;
/** The primitive types to which each box's value can be widened. */
// biome-ignore format: a table
const WIDENINGS: Readonly<Record<string, string>> = {
  Boolean: 'Z', Character: 'CIJFD', Byte: 'BSIJFD', Short: 'SIJFD', Integer: 'IJFD', Long: 'JFD', Float: 'FD', Double: 'D',
};
const PRIMITIVES = { Boolean: 'Z', Byte: 'B', Char: 'C', Short: 'S', Int: 'I', Long: 'J', Float: 'F', Double: 'D' };

class InvocationTargetException extends ReflectiveOperationException {
  getTargetException$(): Throwable | null {
    return this.cause;
  }
}
defineClass('java.lang.reflect.InvocationTargetException', InvocationTargetException);

function wrapped(thrown: unknown): unknown {
  const cause = caught(thrown);
  return cause instanceof Throwable ? new InvocationTargetException(null, cause) : cause;
}

const typeAt = (descriptor: string): Type =>
  described(descriptor, (name) => machine().executable.find(name) ?? unsupported(name));

/** A reference as a value of `type`. */
function unboxed(type: Type, given: unknown): unknown {
  if (!type.isPrimitive && (given === null || isInstance(given, type))) return given;
  const box = given as { javaType?: Type; value: unknown } | null;
  const fits = WIDENINGS[box?.javaType?.name.replace('java.lang.', '') ?? ''];
  if (box === null || typeof fits !== 'string' || !fits.includes(type.descriptor))
    throw new IllegalArgumentException('argument type mismatch');
  return type.descriptor === 'F'
    ? Math.fround(Number(box.value))
    : type.descriptor === 'D'
      ? Number(box.value)
      : box.value;
}

/** Fields and arrays hold booleans as 0 and 1. */
const loaded = (descriptor: string, value: unknown): unknown =>
  boxed(descriptor, descriptor === 'Z' ? Boolean(value) : value);
function stored(type: Type, given: unknown): unknown {
  const value = unboxed(type, given);
  return typeof value === 'boolean' ? Number(value) : value;
}

/** Gives `get` and `set` their twins for the primitive types, such as `getInt` and `setInt`. */
function addPrimitiveTwins(holder: object, place: string): void {
  const [get, set] = [Reflect.get(holder, `get${place}`), Reflect.get(holder, `set${place}$Object`)];
  for (const [name, descriptor] of Object.entries(PRIMITIVES)) {
    Object.assign(holder, {
      [`get${name}${place}`](...args: unknown[]): unknown {
        return unboxed(described(descriptor), get.apply(this, args));
      },
      [`set${name}${place}$${name.toLowerCase()}`](...args: unknown[]): void {
        set.apply(this, args.with(-1, boxed(descriptor, args.at(-1))));
      },
    });
  }
}

abstract class Member extends JavaObject {}
defineInterface('java.lang.reflect.Member', Member);

abstract class AccessibleObject extends Member {
  protected isAccessible = false;

  constructor(
    readonly owner = OBJECT,
    readonly member: KeyedMember = { name: '<init>', descriptor: '()V', access: Access.public, key: 'new$' },
  ) {
    super();
    burn(LOOK_UP_COST);
  }
  protected instance(target: unknown): Record<string, unknown> {
    if (isInstance(nonNull(target), this.owner)) return target as Record<string, unknown>;
    throw new IllegalArgumentException('object is not an instance of declaring class');
  }

  getName$(): string {
    return this.member.name === '<init>' ? this.owner.name : this.member.name;
  }
  getModifiers$(): number {
    return this.member.access;
  }
  getDeclaringClass$(): JavaObject {
    return classObject(this.owner);
  }
  isSynthetic$(): boolean {
    return has(this.member, Access.synthetic);
  }
  setAccessible$boolean(isAccessible: boolean): void {
    this.isAccessible = isAccessible;
  }
  isAccessible$(): boolean {
    return this.isAccessible;
  }
  override equals$Object(other: unknown): boolean {
    return other instanceof AccessibleObject && other.owner === this.owner && other.member.key === this.member.key;
  }
  override hashCode$(): number {
    return hashOfText(this.owner.name) ^ hashOfText(this.member.name);
  }
}
defineClass('java.lang.reflect.AccessibleObject', AccessibleObject);

class Field extends AccessibleObject {
  private holder(target: unknown): Record<string, unknown> {
    burn(LOOK_UP_COST);
    return has(this.member, Access.static) ? nonNull(this.owner.declaration).statics() : this.instance(target);
  }
  getType$(): JavaObject {
    return classObject(typeAt(this.member.descriptor));
  }
  get$Object(target: unknown): unknown {
    return loaded(this.member.descriptor, this.holder(target)[this.member.key]);
  }
  set$Object$Object(target: unknown, value: unknown): void {
    const { member } = this;
    if (has(member, Access.final) && (has(member, Access.static) || !this.isAccessible))
      throw new IllegalAccessException(`Can not set final field ${this.owner.name}.${member.name}`);
    this.holder(target)[member.key] = stored(typeAt(member.descriptor), value);
  }
}
addPrimitiveTwins(Field.prototype, '$Object');
defineClass('java.lang.reflect.Field', Field);

abstract class Executable extends AccessibleObject {
  private get parameters(): Type[] {
    burn(LOOK_UP_COST);
    return signatureOf(this.member.descriptor).parameters.map(typeAt);
  }
  protected arguments(given: readonly unknown[] | null): unknown[] {
    const { parameters } = this;
    if (parameters.length !== (given?.length ?? 0)) throw new IllegalArgumentException('wrong number of arguments');
    return parameters.map((type, index) => unboxed(type, given?.[index]));
  }
  getParameterTypes$(): JavaArray {
    return arrayOf('[Ljava.lang.Class;', this.parameters.map(classObject));
  }
  getParameterCount$(): number {
    return this.parameters.length;
  }
}
defineClass('java.lang.reflect.Executable', Executable);

class Constructor extends Executable {
  newInstance$ObjectArray(given: readonly unknown[] | null): unknown {
    const args = this.arguments(given);
    checkConcrete(this.owner);
    try {
      return construct(this.owner, this.member.key, args);
    } catch (thrown) {
      throw wrapped(thrown);
    }
  }
}
defineClass('java.lang.reflect.Constructor', Constructor);

type Callable = Readonly<Record<string, ((...args: unknown[]) => unknown) | undefined>>;

class Method extends Executable {
  getReturnType$(): JavaObject {
    return classObject(typeAt(signatureOf(this.member.descriptor).result));
  }
  /** The method may be one that takes turns. */
  *invoke$Object$ObjectArray$$(target: unknown, given: readonly unknown[] | null): Generator<unknown> {
    const { member, owner } = this;
    const isStatic = has(member, Access.static);
    const holder = (isStatic ? owner.implementation : this.instance(target)) as Callable;
    const key = isStatic || has(member, Access.private) ? member.key : methodKey(member.name, member.descriptor);
    const args = this.arguments(given);
    const { result } = signatureOf(member.descriptor);
    if (isStatic) owner.declaration?.statics();
    try {
      const turns = holder[blockingKey(key)]?.(...args) as Generator<unknown> | undefined;
      const value = turns === undefined ? holder[key]?.(...args) : yield* turns;
      return result === 'V' ? null : loaded(result, value);
    } catch (thrown) {
      throw wrapped(thrown);
    }
  }
}
defineClass('java.lang.reflect.Method', Method);

function declared({ declaration }: Type): { fields: readonly KeyedMember[]; methods: readonly KeyedMember[] } {
  burn(LOOK_UP_COST);
  return declaration ?? { fields: [], methods: [] };
}

const fieldsOf = (type: Type): Field[] => declared(type).fields.map((field) => new Field(type, field));
const methodsOf = (type: Type): Method[] =>
  declared(type).methods.flatMap((method) => (method.name.startsWith('<') ? [] : new Method(type, method)));
/** Of the library's, only the plain one is known. */
const constructorsOf = (type: Type): Constructor[] =>
  type.declaration === null && type.implementation !== null
    ? [new Constructor(type)]
    : declared(type).methods.flatMap((method) => (method.name === '<init>' ? new Constructor(type, method) : []));

/** A class's public members and those that it inherits and does not override. */
function visible<Found extends AccessibleObject>(types: readonly Type[], membersOf: (type: Type) => Found[]): Found[] {
  const signed = types.flatMap(membersOf).map((one): [string, Found] => [one.member.name + one.member.descriptor, one]);
  return [...new Map(signed).values()].filter(({ member }) => has(member, Access.public));
}

const descriptorsOf = (parameters: readonly JavaClass[] | null): string =>
  `(${(parameters ?? []).map(({ type }) => type.descriptor).join('')})`;

for (const scope of ['Declared', '']) {
  const within = <Found extends AccessibleObject>(type: Type, membersOf: (type: Type) => Found[]): Found[] =>
    scope === ''
      ? visible(membersOf === (constructorsOf as unknown) ? [type] : [...type.supertypes], membersOf)
      : membersOf(type);
  Object.assign(JavaClass.prototype, {
    [`get${scope}Fields$`](this: JavaClass): JavaArray {
      return arrayOf('[Ljava.lang.reflect.Field;', within(this.type, fieldsOf));
    },
    [`get${scope}Methods$`](this: JavaClass): JavaArray {
      return arrayOf('[Ljava.lang.reflect.Method;', within(this.type, methodsOf));
    },
    [`get${scope}Constructors$`](this: JavaClass): JavaArray {
      return arrayOf('[Ljava.lang.reflect.Constructor;', within(this.type, constructorsOf));
    },
    [`get${scope}Field$String`](this: JavaClass, name: string): Field {
      const found = within(this.type, fieldsOf).findLast(({ member }) => member.name === name);
      if (found !== undefined) return found;
      if (this.type.declaration === null) unsupported(`reflection on ${this.type.name}`);
      throw new NoSuchFieldException(name);
    },
    [`get${scope}Method$String$ClassArray`](this: JavaClass, name: string, parameters: JavaClass[] | null): Method {
      const { type } = this;
      const start = descriptorsOf(parameters);
      const found = within(type, methodsOf).findLast(
        ({ member }) => member.name === name && member.descriptor.startsWith(start),
      );
      if (found !== undefined) return found;
      const inherited = [...type.supertypes].findLast((one) => one.declaration === null && !one.isInterface);
      const key = methodKey(name, `${start}V`);
      const isLibrarys = [key, blockingKey(key)].some((one) => one in (inherited?.implementation?.prototype ?? {}));
      if (type.declaration === null || (scope === '' && isLibrarys)) unsupported(`reflection on ${inherited?.name}`);
      throw new NoSuchMethodException(`${type.name}.${name}()`);
    },
    [`get${scope}Constructor$ClassArray`](this: JavaClass, parameters: JavaClass[] | null): Constructor {
      const wanted = `${descriptorsOf(parameters)}V`;
      const found = within(this.type, constructorsOf).find(({ member }) => member.descriptor === wanted);
      if (found === undefined) throw new NoSuchMethodException(`${this.type.name}.<init>()`);
      return found;
    },
  });
}

function elementOf(array: JavaArray, index?: number): Type {
  const element = nonNull(array).javaType?.element;
  if (!element) throw new IllegalArgumentException('Argument is not an array');
  return index !== undefined && index >>> 0 >= array.length ? outOfBounds(array, index) : element;
}

abstract class ReflectedArray extends JavaObject {
  static readonly newInstance$Class$int = ({ type }: JavaClass, length: number): JavaArray =>
    newArray(type.array, length);
  static readonly newInstance$Class$intArray = ({ type }: JavaClass, lengths: number[]): JavaArray => {
    if (lengths.length === 0 || lengths.length > 255) throw new IllegalArgumentException('Wrong number of dimensions');
    return newArrays(
      lengths.reduce((element) => element.array, type),
      lengths,
    );
  };
  static readonly getLength$Object = (array: JavaArray): number => elementOf(array) && array.length;
  static readonly get$Object$int = (array: JavaArray, index: number): unknown =>
    loaded(elementOf(array, index).descriptor, array[index]);
  static readonly set$Object$int$Object = (array: JavaArray, index: number, value: unknown): void => {
    array[index] = stored(elementOf(array, index), value);
  };
}
addPrimitiveTwins(ReflectedArray, '$Object$int');
defineClass('java.lang.reflect.Array', ReflectedArray);

// biome-ignore format: a table
const MODIFIERS = {
  Public: 0x1, Private: 0x2, Protected: 0x4, Static: 0x8, Final: 0x10, Synchronized: 0x20, Volatile: 0x40, Transient: 0x80,
  Native: 0x100, Interface: 0x200, Abstract: 0x400,
};
abstract class Modifier extends JavaObject {}
for (const [name, flag] of Object.entries(MODIFIERS))
  Object.assign(Modifier, { [`is${name}$int`]: (access: number): boolean => has({ access }, flag) });
defineClass('java.lang.reflect.Modifier', Modifier);
