import { work } from '../../../../core/work.ts';
import { Access, has } from '../../classes/class-file.ts';
import { arrayOf, asArray, type JavaArray, newArray } from '../../vm/arrays.ts';
import { machine } from '../../vm/machine.ts';
import { classObject, JavaObject, OBJECT, Serializable } from '../../vm/object.ts';
import { paidText } from '../../vm/text.ts';
import { defineClass, described, type Type } from '../../vm/type.ts';
import { cast, isInstance, nonNull } from '../../vm/values.ts';
import { constantsOf, type Enum } from './enum.ts';
import {
  ClassNotFoundException,
  defineException,
  InstantiationException,
  NoSuchMethodException,
  ReflectiveOperationException,
  Throwable,
} from './throwable.ts';

const LOOK_UP_COST = 200;

const InvocationTargetException = defineException(
  'java.lang.reflect.InvocationTargetException',
  ReflectiveOperationException,
);

/** The key of the constructor of `type` that takes these types, if it has one. Of the library's, only the plain one is known. */
function constructorKey(type: Type, parameters: readonly JavaClass[]): string | undefined {
  work.done += LOOK_UP_COST;
  const descriptor = `(${parameters.map((parameter) => parameter.type.descriptor).join('')})V`;
  if (type.declaration === null) return type.implementation !== null && descriptor === '()V' ? 'new$' : undefined;
  return type.declaration.methods.find((method) => method.name === '<init>' && method.descriptor === descriptor)?.key;
}

/** As `new`, with the constructor that is under `key`. */
export function construct<Instance>(
  type: Type,
  key = constructorKey(type, []),
  args: readonly unknown[] = [],
): Instance {
  if (key === undefined || type.isInterface || has(type.declaration ?? { access: 0 }, Access.abstract))
    throw new InstantiationException(type.name);
  type.declaration?.statics();
  const instance = type.allocate<Record<string, (...args: unknown[]) => void>>();
  (instance[key] as (...args: unknown[]) => void)(...args);
  return instance as Instance;
}

export class JavaClass extends JavaObject {
  static readonly forName$String = (name: string): JavaObject => {
    work.done += LOOK_UP_COST;
    const type = machine().executable.find(paidText(nonNull(name)));
    if (type === undefined) throw new ClassNotFoundException(name);
    type.declaration?.statics();
    return classObject(type);
  };

  constructor(readonly type: Type = OBJECT) {
    super();
  }

  getName$(): string {
    return this.type.name;
  }

  getSimpleName$(): string {
    return paidText(this.type.simpleName);
  }

  getCanonicalName$(): string {
    return paidText(this.type.name.replaceAll('$', '.'));
  }

  getPackageName$(): string {
    return paidText(this.type.name.slice(0, Math.max(0, this.type.name.lastIndexOf('.'))));
  }

  override toString$(): string {
    const { isPrimitive, isInterface, name } = this.type;
    return isPrimitive ? name : `${isInterface ? 'interface' : 'class'} ${name}`;
  }

  getSuperclass$(): JavaObject | null {
    const { superclass, isInterface } = this.type;
    return superclass === null || isInterface ? null : classObject(superclass);
  }

  getInterfaces$(): JavaArray {
    return arrayOf('[Ljava.lang.Class;', this.type.interfaces.map(classObject));
  }

  getComponentType$(): JavaObject | null {
    return this.type.element && classObject(this.type.element);
  }

  getEnumConstants$(): Enum[] | null {
    const constants = constantsOf(this.type);
    return constants && asArray(this.type.array, [...constants]);
  }

  isArray$(): boolean {
    return this.type.element !== null;
  }

  isInterface$(): boolean {
    return this.type.isInterface;
  }

  isPrimitive$(): boolean {
    return this.type.isPrimitive;
  }

  isEnum$(): boolean {
    return this.type.superclass?.name === 'java.lang.Enum';
  }

  isRecord$(): boolean {
    return this.type.superclass?.name === 'java.lang.Record';
  }

  isInstance$Object(value: unknown): boolean {
    return isInstance(value, this.type);
  }

  isAssignableFrom$Class(other: JavaClass): boolean {
    return other.type.isA(this.type);
  }

  cast$Object(value: unknown): unknown {
    return cast(value, this.type);
  }

  asSubclass$Class(): this {
    return this;
  }

  desiredAssertionStatus$(): boolean {
    return false;
  }

  newInstance$(): unknown {
    return construct(this.type);
  }

  getDeclaredConstructor$ClassArray(parameters: readonly JavaClass[] | null): Constructor {
    const key = constructorKey(this.type, parameters ?? []);
    if (key === undefined) throw new NoSuchMethodException(`${this.type.name}.<init>()`);
    return new Constructor(
      this.type,
      key,
      parameters?.map(({ type }) => type),
    );
  }

  getConstructor$ClassArray(parameters: readonly JavaClass[] | null): Constructor {
    return this.getDeclaredConstructor$ClassArray(parameters);
  }
}
defineClass('java.lang.Class', JavaClass, Serializable);

class Constructor extends JavaObject {
  constructor(
    private readonly type = OBJECT,
    private readonly key = 'new$',
    private readonly parameters: readonly Type[] = [],
  ) {
    super();
  }

  setAccessible$boolean(): void {}

  newInstance$ObjectArray(args: readonly unknown[] | null): unknown {
    const values = this.parameters.map((type, index) =>
      type.isPrimitive ? unboxed(type, args?.[index]) : cast(args?.[index], type),
    );
    try {
      return construct(this.type, this.key, values);
    } catch (thrown) {
      throw thrown instanceof Throwable ? new InvocationTargetException(null, thrown) : thrown;
    }
  }
}
defineClass('java.lang.reflect.Constructor', Constructor);

function unboxed({ name }: Type, box: unknown): unknown {
  const value = (box as Record<string, () => unknown>)[`${name}Value$`]?.();
  return name === 'long' || name === 'boolean' ? value : Number(value);
}

abstract class JavaReflectArray extends JavaObject {
  static readonly newInstance$Class$int = ({ type }: JavaClass, length: number): JavaArray =>
    newArray(type.array, length);
  static readonly getLength$Object = (array: JavaArray): number => array.length;
}
defineClass('java.lang.reflect.Array', JavaReflectArray);

abstract class Void extends JavaObject {
  static get $TYPE(): JavaObject {
    return classObject(described('V'));
  }
}
defineClass('java.lang.Void', Void);
