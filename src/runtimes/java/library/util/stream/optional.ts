import { burn } from '../../../vm/machine.ts';
import { JavaObject } from '../../../vm/object.ts';
import { defineClass, libraryType } from '../../../vm/type.ts';
import { equal, hashOf, nonNull, textOf } from '../../../vm/values.ts';
import type { Runnable } from '../../lang/interfaces.ts';
import { streamOf } from '../collection.ts';
import { callerOf, type JavaFunction, type Predicate, type Supplier } from '../functions.ts';
import { NoSuchElementException } from '../iterator.ts';
import { KINDS, type Kind, OBJECTS } from './kinds.ts';

/** Null makes an empty one. */
export const optionalOf = (kind: Kind, value: unknown): Optional =>
  libraryType(`java.util.Optional${kind.name}`).allocate(value);

export abstract class Optional extends JavaObject {
  declare readonly kind: Kind;

  constructor(readonly value: unknown = null) {
    super();
  }
  private get box(): unknown {
    burn(4);
    return this.value === null ? null : this.kind.box(this.value);
  }

  isPresent$(): boolean {
    return this.value !== null;
  }
  isEmpty$(): boolean {
    return this.value === null;
  }
  orElseThrow$(): unknown {
    if (this.value === null) throw new NoSuchElementException('No value present');
    return this.value;
  }
  orElseThrow$Supplier(exception: Supplier<unknown>): unknown {
    if (this.value === null) throw nonNull(exception.get$());
    return this.value;
  }
  filter$Predicate(filter: Predicate<unknown>): Optional {
    return this.value === null || filter.test$Object(this.value) ? this : optionalOf(OBJECTS, null);
  }
  map$Function(change: JavaFunction<unknown, unknown>): Optional {
    return this.value === null ? this : optionalOf(OBJECTS, change.apply$Object(this.value));
  }
  flatMap$Function(change: JavaFunction<unknown, Optional>): Optional {
    return this.value === null ? this : nonNull(change.apply$Object(this.value));
  }
  or$Supplier(other: Supplier<Optional>): Optional {
    return this.value === null ? nonNull(other.get$()) : this;
  }
  stream$(): JavaObject {
    return streamOf(this.value === null ? [] : [this.value], this.kind.name);
  }
  override equals$Object(other: unknown): boolean {
    return other instanceof Optional && other.kind === this.kind && equal(this.box, other.box);
  }
  override hashCode$(): number {
    return hashOf(this.box);
  }
  override toString$(): string {
    return `Optional${this.kind.name}${this.value === null ? '.empty' : `[${textOf(this.box)}]`}`;
  }
}

for (const kind of KINDS) {
  const { name, type, as } = kind;
  function ifPresent(this: Optional, action: unknown, otherwise?: Runnable): void {
    if (this.value === null) otherwise?.run$();
    else callerOf(action, `accept$${type}`)(this.value);
  }
  const optional = Object.assign(class extends Optional {}, {
    empty$: () => optionalOf(kind, null),
    [`of$${type}`]: (value: unknown) => optionalOf(kind, nonNull(value)),
    ofNullable$Object: (value: unknown) => optionalOf(kind, value),
  });
  Object.assign(optional.prototype, {
    kind,
    [`get${as}$`]: Optional.prototype.orElseThrow$,
    [`ifPresent$${name}Consumer`]: ifPresent,
    [`ifPresentOrElse$${name}Consumer$Runnable`]: ifPresent,
    [`orElse$${type}`](this: Optional, other: unknown): unknown {
      return this.value ?? other;
    },
    [`orElseGet$${name}Supplier`](this: Optional, other: unknown): unknown {
      return this.value ?? callerOf(other, `get${as}$`)();
    },
  });
  defineClass(`java.util.Optional${name}`, optional);
}
