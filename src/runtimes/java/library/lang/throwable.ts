import { work } from '../../../../core/work.ts';
import { arrayOf, type JavaArray } from '../../vm/arrays.ts';
import { machine } from '../../vm/machine.ts';
import { JavaObject, Serializable } from '../../vm/object.ts';
import { PRIMITIVE_TEXTS } from '../../vm/text.ts';
import { defineClass, type Implementation, type Type } from '../../vm/type.ts';
import { nonNull, textOf } from '../../vm/values.ts';

/** Taking a stack is slow. */
const CREATION_COST = 3000;
const MOST_CAUSES = 10;

/** Some robots throw and catch in every turn, and would spend a third of their time on stacks that nobody reads. */
const STACKS_PER_CLASS = 200;
const NO_SITE = Object.freeze(Object.assign(new RangeError(), { stack: '' }));
const stacksTaken = (): Map<Type, number> => new Map();

/** SES wraps `Error`, which takes the stack twice. */
function siteFor(type: Type): Error {
  const taken = machine().own(stacksTaken);
  const count = taken.get(type) ?? 0;
  if (count >= STACKS_PER_CLASS) return NO_SITE;
  taken.set(type, count + 1);
  return new RangeError();
}

interface Printer {
  println$String(line: string): void;
}

export class Throwable extends JavaObject {
  #site = siteFor(this.javaType);
  private suppressed: Throwable[] = [];

  constructor(
    protected message: string | null = null,
    protected cause: Throwable | null = null,
  ) {
    super();
    work.done += CREATION_COST;
  }

  /** Made where the trouble began, for its stack. */
  get site(): Error {
    return this instanceof ExceptionInInitializerError && this.cause !== null ? this.cause.#site : this.#site;
  }

  /** Its site, for a fault. Since its kind can go uncaught, all of that kind have stacks from now on. */
  escaped(): Error {
    machine().own(stacksTaken).set(this.javaType, Number.NEGATIVE_INFINITY);
    return this.site;
  }

  madeAt(site: Error): this {
    this.#site = site;
    return this;
  }

  /** For a fault's message. */
  override toString(): string {
    return textOf(this) + (this.cause === null || this.message !== null ? '' : `, caused by ${textOf(this.cause)}`);
  }

  new$String(message: string | null): void {
    this.message = message;
  }

  new$String$Throwable(message: string | null, cause: Throwable | null): void {
    this.message = message;
    this.cause = cause;
  }

  new$String$Throwable$boolean$boolean(message: string | null, cause: Throwable | null): void {
    this.new$String$Throwable(message, cause);
  }

  new$Throwable(cause: Throwable | null): void {
    this.new$String$Throwable(cause === null ? null : cause.toString$(), cause);
  }

  getMessage$(): string | null {
    return this.message;
  }

  getLocalizedMessage$(): string | null {
    return this.getMessage$();
  }

  getCause$(): Throwable | null {
    return this.cause;
  }

  initCause$Throwable(cause: Throwable | null): this {
    if (this.cause !== null) throw new IllegalStateException(`Can't overwrite cause with ${cause ?? 'a null'}`, this);
    if (cause === this) throw new IllegalArgumentException('Self-causation not permitted', this);
    this.cause = cause;
    return this;
  }

  override toString$(): string {
    const message = this.getLocalizedMessage$();
    return message === null ? this.javaType.name : `${this.javaType.name}: ${message}`;
  }

  fillInStackTrace$(): this {
    return this;
  }

  /** Empty, since engines differ in what they tell of a stack, and a robot must play alike on all. */
  getStackTrace$(): JavaArray {
    return arrayOf('[Ljava.lang.StackTraceElement;', []);
  }

  setStackTrace$StackTraceElementArray(): void {}

  addSuppressed$Throwable(other: Throwable | null): void {
    this.suppressed.push(nonNull(other));
  }

  getSuppressed$(): JavaArray<Throwable> {
    return arrayOf('[Ljava.lang.Throwable;', this.suppressed);
  }

  printStackTrace$(): void {
    const { host, executable } = machine();
    const [place] = executable.locate(this.site);
    this.printTo((line) => host.print(line), place === undefined ? '' : `, at ${place}`);
  }

  printStackTrace$PrintStream(printer: Printer): void {
    this.printTo((line) => printer.println$String(line), '');
  }

  printStackTrace$PrintWriter(printer: Printer): void {
    this.printStackTrace$PrintStream(printer);
  }

  private printTo(print: (line: string) => void, place: string): void {
    work.done += 10 * CREATION_COST;
    print(textOf(this) + place);
    let cause = this.getCause$();
    for (let left = MOST_CAUSES; cause !== null && left > 0; left--, cause = cause.getCause$())
      print(`Caused by: ${textOf(cause)}`);
  }
}
defineClass('java.lang.Throwable', Throwable, Serializable);

/** Defines an exception that adds nothing to its parent. */
export function defineException(
  name: string,
  parent: typeof Throwable,
  ...interfaces: Implementation[]
): typeof Throwable {
  const exception = class extends parent {};
  defineClass(name, exception, ...interfaces);
  return exception;
}

const lang = (name: string, parent: typeof Throwable): typeof Throwable => defineException(`java.lang.${name}`, parent);

export const Exception = lang('Exception', Throwable);
export const RuntimeException = lang('RuntimeException', Exception);
export const IllegalArgumentException = lang('IllegalArgumentException', RuntimeException);
export const NumberFormatException = lang('NumberFormatException', IllegalArgumentException);
export const IllegalStateException = lang('IllegalStateException', RuntimeException);
export const IndexOutOfBoundsException = lang('IndexOutOfBoundsException', RuntimeException);
export const ArrayIndexOutOfBoundsException = lang('ArrayIndexOutOfBoundsException', IndexOutOfBoundsException);
export const StringIndexOutOfBoundsException = lang('StringIndexOutOfBoundsException', IndexOutOfBoundsException);
export const ArithmeticException = lang('ArithmeticException', RuntimeException);
export const ArrayStoreException = lang('ArrayStoreException', RuntimeException);
export const ClassCastException = lang('ClassCastException', RuntimeException);
export const NegativeArraySizeException = lang('NegativeArraySizeException', RuntimeException);
export const NullPointerException = lang('NullPointerException', RuntimeException);
export const SecurityException = lang('SecurityException', RuntimeException);
export const UnsupportedOperationException = lang('UnsupportedOperationException', RuntimeException);
export const CloneNotSupportedException = lang('CloneNotSupportedException', Exception);
export const ReflectiveOperationException = lang('ReflectiveOperationException', Exception);
export const ClassNotFoundException = lang('ClassNotFoundException', ReflectiveOperationException);
export const InstantiationException = lang('InstantiationException', ReflectiveOperationException);
export const NoSuchMethodException = lang('NoSuchMethodException', ReflectiveOperationException);
export const NoSuchFieldException = lang('NoSuchFieldException', ReflectiveOperationException);
export const IllegalAccessException = lang('IllegalAccessException', ReflectiveOperationException);
lang('IllegalMonitorStateException', RuntimeException);
lang('MatchException', RuntimeException);
Object.assign(IndexOutOfBoundsException.prototype, {
  new$int(this: Throwable, index: number): void {
    this.new$String(`Index out of range: ${index}`);
  },
});

export const JavaError = lang('Error', Throwable);
const LinkageError = lang('LinkageError', JavaError);
export const ExceptionInInitializerError = lang('ExceptionInInitializerError', LinkageError);
export const NoClassDefFoundError = lang('NoClassDefFoundError', LinkageError);
const IncompatibleClassChangeError = lang('IncompatibleClassChangeError', LinkageError);
for (const name of [
  'NoSuchFieldError',
  'NoSuchMethodError',
  'AbstractMethodError',
  'IllegalAccessError',
  'InstantiationError',
])
  lang(name, IncompatibleClassChangeError);
const VirtualMachineError = lang('VirtualMachineError', JavaError);
for (const name of ['InternalError', 'UnknownError', 'OutOfMemoryError', 'StackOverflowError'])
  lang(name, VirtualMachineError);
lang('ThreadDeath', JavaError);

/** Stack traces are empty, so this has no instances. Its methods are listed so that none counts as missing. */
class StackTraceElement extends JavaObject {}
for (const name of ['ClassName', 'MethodName', 'FileName', 'LineNumber'])
  Object.assign(StackTraceElement.prototype, { [`get${name}$`]: () => null });
defineClass('java.lang.StackTraceElement', StackTraceElement);

class AssertionError extends JavaError {
  new$Object(detail: unknown): void {
    this.new$String$Throwable(textOf(detail), detail instanceof Throwable ? detail : null);
  }
}
for (const [type, text] of Object.entries(PRIMITIVE_TEXTS)) {
  Object.assign(AssertionError.prototype, {
    [`new$${type}`](this: Throwable, detail: never): void {
      this.new$String(text(detail));
    },
  });
}
defineClass('java.lang.AssertionError', AssertionError);
