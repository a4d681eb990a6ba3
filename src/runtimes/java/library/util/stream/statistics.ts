import { type Long, l2d, l2i, ladd, MAX_LONG, MIN_LONG } from '../../../vm/longs.ts';
import { JavaObject } from '../../../vm/object.ts';
import { defineClass, libraryType } from '../../../vm/type.ts';
import { Double } from '../../lang/fractions.ts';
import { JavaLong } from '../../lang/wholes.ts';
import { addOverloads } from '../../overloads.ts';
import { format } from '../../text/format.ts';
import { DOUBLES, INTS, type Kind, LONGS } from './kinds.ts';

export const newStatistics = (kind: Kind): Statistics =>
  libraryType(`java.util.${kind.name}SummaryStatistics`).allocate();

export abstract class Statistics extends JavaObject {
  private count = 0;
  private whole: Long = 0;
  private sum = 0;
  /** How much too large rounding has made `sum`: Kahan's summation. */
  private excess = 0;

  constructor(
    private readonly kind: Kind,
    private min: Long,
    private max: Long,
  ) {
    super();
  }

  add(value: Long): void {
    this.count++;
    if (this.kind === DOUBLES) {
      const step = (value as number) - this.excess;
      const sum = this.sum + step;
      this.excess = Number.isFinite(sum) ? sum - this.sum - step : 0;
      [this.sum, this.min, this.max] = [
        sum,
        Math.min(this.min as number, value as number),
        Math.max(this.max as number, value as number),
      ];
    } else
      [this.whole, this.min, this.max] = [
        ladd(this.whole, value),
        value < this.min ? value : this.min,
        value > this.max ? value : this.max,
      ];
  }
  /** As the stream's `sum` gives it. */
  total(): Long {
    return this.kind === INTS ? l2i(this.whole) : this.getSum$();
  }

  accept$int(value: number): void {
    this.add(value);
  }
  accept$long(value: Long): void {
    this.add(value);
  }
  accept$double(value: number): void {
    this.add(value);
  }
  combine(other: Statistics): void {
    if (other.count === 0) return;
    const { count, min, max } = this;
    this.add(other.getSum$());
    this.count = count + other.count;
    [this.min, this.max] = [JavaLong.min$long$long(min, other.min), JavaLong.max$long$long(max, other.max)];
  }
  getCount$(): number {
    return this.count;
  }
  getSum$(): Long {
    return this.kind === DOUBLES ? this.sum - this.excess : this.whole;
  }
  getMin$(): Long {
    return this.min;
  }
  getMax$(): Long {
    return this.max;
  }
  getAverage$(): number {
    return this.count === 0 ? 0 : l2d(this.getSum$()) / this.count;
  }
  override toString$(): string {
    const [letter, { box }] = this.kind === DOUBLES ? ['f', DOUBLES] : ['d', LONGS];
    return format(`${this.javaType.simpleName}{count=%d, sum=%${letter}, min=%${letter}, average=%f, max=%${letter}}`, [
      new JavaLong(this.count),
      box(this.getSum$()),
      box(this.min),
      new Double(this.getAverage$()),
      box(this.max),
    ]);
  }
}

for (const [kind, highest, lowest] of [
  [INTS, 0x7fff_ffff, -0x8000_0000],
  [LONGS, MAX_LONG, MIN_LONG],
  [DOUBLES, Infinity, -Infinity],
] as const) {
  class OfKind extends Statistics {
    constructor() {
      super(kind, highest, lowest);
    }
  }
  addOverloads(OfKind.prototype, { combine: `combine$${kind.name}SummaryStatistics` });
  defineClass(`java.util.${kind.name}SummaryStatistics`, OfKind);
}
