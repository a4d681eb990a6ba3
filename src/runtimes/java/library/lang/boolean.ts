import { classObject, JavaObject, Serializable } from '../../vm/object.ts';
import { defineClass, described } from '../../vm/type.ts';
import { cast } from '../../vm/values.ts';
import { Comparable } from './interfaces.ts';

export class JavaBoolean extends JavaObject {
  static readonly $TRUE: JavaBoolean = Object.freeze(new JavaBoolean(true));
  static readonly $FALSE: JavaBoolean = Object.freeze(new JavaBoolean(false));
  static readonly valueOf$boolean = (value: boolean): JavaBoolean => (value ? JavaBoolean.$TRUE : JavaBoolean.$FALSE);
  static readonly valueOf$String = (text: string | null): JavaBoolean =>
    JavaBoolean.valueOf$boolean(JavaBoolean.parseBoolean$String(text));
  static readonly parseBoolean$String = (text: string | null): boolean => /^true$/i.test(text ?? '');
  static readonly toString$boolean = (value: boolean): string => String(value);
  static readonly hashCode$boolean = (value: boolean): number => (value ? 1231 : 1237);
  static readonly compare$boolean$boolean = (a: boolean, b: boolean): number => Number(a) - Number(b);
  static readonly logicalAnd$boolean$boolean = (a: boolean, b: boolean): boolean => a && b;
  static readonly logicalOr$boolean$boolean = (a: boolean, b: boolean): boolean => a || b;
  static readonly logicalXor$boolean$boolean = (a: boolean, b: boolean): boolean => a !== b;

  static get $TYPE(): JavaObject {
    return classObject(described('Z'));
  }

  constructor(public value = false) {
    super();
  }

  new$boolean(value: boolean): void {
    this.value = value;
  }

  new$String(text: string | null): void {
    this.value = JavaBoolean.parseBoolean$String(text);
  }

  booleanValue$(): boolean {
    return this.value;
  }

  override equals$Object(other: unknown): boolean {
    return other instanceof JavaBoolean && other.value === this.value;
  }

  override hashCode$(): number {
    return JavaBoolean.hashCode$boolean(this.value);
  }

  override toString$(): string {
    return String(this.value);
  }

  compareTo$Boolean(other: JavaBoolean): number {
    return JavaBoolean.compare$boolean$boolean(this.value, other.value);
  }

  compareTo$Object(other: unknown): number {
    return this.compareTo$Boolean(cast(other, this.javaType));
  }
}
defineClass('java.lang.Boolean', JavaBoolean, Comparable, Serializable);
