import { work } from '../../../../core/work.ts';
import { Access, has } from '../../classes/class-file.ts';
import { spelt } from '../../classes/descriptors.ts';
import { arrayOf, asArray, type JavaArray } from '../../vm/arrays.ts';
import { machine } from '../../vm/machine.ts';
import { classObject, JavaObject, OBJECT, Serializable } from '../../vm/object.ts';
import { paidText } from '../../vm/text.ts';
import { defineClass, described, type Type } from '../../vm/type.ts';
import { cast, isInstance, nonNull } from '../../vm/values.ts';
import { constantsOf, type Enum } from './enum.ts';
import { ClassNotFoundException, InstantiationException } from './throwable.ts';

const LOOK_UP_COST = 200;
/** A class file's flag that is no modifier. */
const SUPER_FLAG = 0x20;

/** The key of the constructor that takes nothing, if there is one. */
function plainConstructor({ declaration, implementation }: Type): string | undefined {
  work.done += LOOK_UP_COST;
  if (declaration === null) return implementation === null ? undefined : 'new$';
  return declaration.methods.find(({ name, descriptor }) => name === '<init>' && descriptor === '()V')?.key;
}

export function checkConcrete(type: Type): void {
  if (type.isInterface || has(type.declaration ?? { access: 0 }, Access.abstract))
    throw new InstantiationException(type.name);
}

/** As `new`, with the constructor that is under `key`. */
export function construct<Instance>(type: Type, key = plainConstructor(type), args: readonly unknown[] = []): Instance {
  if (key === undefined) throw new InstantiationException(type.name);
  checkConcrete(type);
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

  getTypeName$(): string {
    return paidText(spelt(this.type.descriptor));
  }

  getModifiers$(): number {
    return (this.type.declaration?.access ?? Access.public) & ~SUPER_FLAG;
  }

  isAnonymousClass$(): boolean {
    return this.type.simpleName === '';
  }

  getPackage$(): Package {
    return new Package(this.getPackageName$());
  }
}
defineClass('java.lang.Class', JavaClass, Serializable);

class Package extends JavaObject {
  constructor(private readonly name = '') {
    super();
  }

  getName$(): string {
    return this.name;
  }
}
defineClass('java.lang.Package', Package);

abstract class Void extends JavaObject {
  static get $TYPE(): JavaObject {
    return classObject(described('V'));
  }
}
defineClass('java.lang.Void', Void);
