import { type Long, long } from '../../vm/longs.ts';
import { burn, machine } from '../../vm/machine.ts';
import { JavaObject, Serializable } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { cast } from '../../vm/values.ts';
import { defineSerialForm } from '../io/serial-form.ts';
import { Comparable } from '../lang/interfaces.ts';
import { IllegalArgumentException } from '../lang/throwable.ts';
import { JavaLong } from '../lang/wholes.ts';

const COST = 300;
const LAYOUT = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

const hexOf = (half: Long): string => BigInt.asUintN(64, BigInt(half)).toString(16).padStart(16, '0');
const halfOf = (digits: string): Long => long(BigInt(`0x${digits}`));

class UUID extends JavaObject {
  static readonly fromString$String = (text: string): UUID => {
    burn(COST);
    if (!LAYOUT.test(text)) throw new IllegalArgumentException(`Invalid UUID string: ${text}`);
    const digits = text.replaceAll('-', '');
    return new UUID(halfOf(digits.slice(0, 16)), halfOf(digits.slice(16)));
  };

  /** Of version 4 (RFC 4122), with its digits from the battle's seed. */
  static readonly randomUUID$ = (): UUID => {
    const draw = (bound: number): number => Math.floor(machine().host.random() * bound);
    const digit = (place: string): string => (place === 'x' ? draw(16) : 8 + draw(4)).toString(16);
    return UUID.fromString$String('xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, digit));
  };

  constructor(
    public high: Long = 0,
    public low: Long = 0,
  ) {
    super();
  }

  new$long$long(high: Long, low: Long): void {
    this.high = high;
    this.low = low;
  }
  getMostSignificantBits$(): Long {
    return this.high;
  }
  getLeastSignificantBits$(): Long {
    return this.low;
  }
  override equals$Object(other: unknown): boolean {
    return other instanceof UUID && other.high === this.high && other.low === this.low;
  }
  override hashCode$(): number {
    burn(COST);
    return JavaLong.hashCode$long(this.high) ^ JavaLong.hashCode$long(this.low);
  }
  compareTo$UUID(other: UUID): number {
    return JavaLong.compare$long$long(this.high, other.high) || JavaLong.compare$long$long(this.low, other.low);
  }
  compareTo$Object(other: unknown): number {
    return this.compareTo$UUID(cast(other, TYPE));
  }
  override toString$(): string {
    burn(COST);
    return (hexOf(this.high) + hexOf(this.low)).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  }
}
const TYPE = defineClass('java.util.UUID', UUID, Comparable, Serializable);

defineSerialForm<UUID>('java.util.UUID', {
  uid: -4856846361193249489n,
  fields: { mostSigBits: 'J', leastSigBits: 'J' },
  get: ({ high, low }) => ({ mostSigBits: high, leastSigBits: low }),
  set: (id, { mostSigBits, leastSigBits }) => id.new$long$long(mostSigBits as Long, leastSigBits as Long),
});
