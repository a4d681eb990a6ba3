import { work } from '../../../../core/work.ts';
import { d2i } from '../../vm/longs.ts';
import { Cloneable, JavaObject, Serializable } from '../../vm/object.ts';
import { doubleText, floatText } from '../../vm/text.ts';
import { defineClass } from '../../vm/type.ts';
import { Double } from '../lang/fractions.ts';

/** How a shape's `Double` or `Float` class keeps and shows its numbers. */
export interface Precision {
  readonly name: string;
  readonly round: (value: number) => number;
  readonly text: (value: number) => string;
}
export const DOUBLE: Precision = { name: 'Double', round: (value) => value, text: doubleText };
export const FLOAT: Precision = { name: 'Float', round: Math.fround, text: floatText };

/** Gives each method that takes only doubles a twin that takes floats. */
export function addFloatTwins({ prototype }: { prototype: object }): void {
  for (const key of Object.getOwnPropertyNames(prototype))
    if (key.includes('$double'))
      Object.assign(prototype, { [key.replaceAll('$double', '$float')]: Reflect.get(prototype, key) });
}

export function bitsOf(value: number): bigint {
  work.done += 60;
  return BigInt(Double.doubleToLongBits$double(value));
}
export const folded = (bits: bigint): number => Number(BigInt.asIntN(32, bits ^ (bits >> 32n)));

export const squared = (x: number, y: number): number => x * x + y * y;
const nearest = (value: number): number => d2i(Math.floor(value + 0.5));

export abstract class Point2D extends JavaObject {
  static readonly distanceSq$double$double$double$double = (x1: number, y1: number, x2: number, y2: number): number =>
    squared(x1 - x2, y1 - y2);
  static readonly distance$double$double$double$double = (x1: number, y1: number, x2: number, y2: number): number =>
    Math.sqrt(squared(x1 - x2, y1 - y2));

  abstract getX$(): number;
  abstract getY$(): number;
  abstract setLocation$double$double(x: number, y: number): void;

  setLocation$Point2D(point: Point2D): void {
    this.setLocation$double$double(point.getX$(), point.getY$());
  }
  distanceSq$double$double(x: number, y: number): number {
    return squared(x - this.getX$(), y - this.getY$());
  }
  distanceSq$Point2D(point: Point2D): number {
    return squared(point.getX$() - this.getX$(), point.getY$() - this.getY$());
  }
  distance$double$double(x: number, y: number): number {
    return Math.sqrt(squared(x - this.getX$(), y - this.getY$()));
  }
  distance$Point2D(point: Point2D): number {
    return Math.sqrt(squared(point.getX$() - this.getX$(), point.getY$() - this.getY$()));
  }
  override equals$Object(other: unknown): boolean {
    return other instanceof Point2D && other.getX$() === this.getX$() && other.getY$() === this.getY$();
  }
  override hashCode$(): number {
    return folded(bitsOf(this.getX$()) ^ (bitsOf(this.getY$()) * 31n));
  }
}
defineClass('java.awt.geom.Point2D', Point2D, Cloneable);

/** Robots spend much of their time in this class, so it shares no code with `Float`. */
export class DoublePoint extends Point2D {
  constructor(
    public $x = 0,
    public $y = 0,
  ) {
    super();
  }
  new$double$double(x: number, y: number): void {
    this.$x = x;
    this.$y = y;
  }
  getX$(): number {
    return this.$x;
  }
  getY$(): number {
    return this.$y;
  }
  setLocation$double$double(x: number, y: number): void {
    this.$x = x;
    this.$y = y;
  }
  override clone$(): unknown {
    return this.javaType === DOUBLE_POINT ? new DoublePoint(this.$x, this.$y) : super.clone$();
  }
  override toString$(): string {
    return `Point2D.Double[${doubleText(this.$x)}, ${doubleText(this.$y)}]`;
  }
}
const DOUBLE_POINT = defineClass('java.awt.geom.Point2D$Double', DoublePoint, Serializable);

export class FloatPoint extends Point2D {
  constructor(
    public $x = 0,
    public $y = 0,
  ) {
    super();
  }
  new$float$float(x: number, y: number): void {
    this.setLocation$float$float(x, y);
  }
  getX$(): number {
    return this.$x;
  }
  getY$(): number {
    return this.$y;
  }
  setLocation$float$float(x: number, y: number): void {
    this.$x = x;
    this.$y = y;
  }
  setLocation$double$double(x: number, y: number): void {
    this.setLocation$float$float(Math.fround(x), Math.fround(y));
  }
  override toString$(): string {
    return `Point2D.Float[${floatText(this.$x)}, ${floatText(this.$y)}]`;
  }
}
defineClass('java.awt.geom.Point2D$Float', FloatPoint, Serializable);

export const pointOf = ({ round }: Precision, x: number, y: number): Point2D =>
  round === Math.fround ? new FloatPoint(round(x), round(y)) : new DoublePoint(x, y);

export class Point extends Point2D {
  constructor(
    public $x = 0,
    public $y = 0,
  ) {
    super();
  }
  new$int$int(x: number, y: number): void {
    this.move$int$int(x, y);
  }
  new$Point(point: Point): void {
    this.move$int$int(point.$x, point.$y);
  }
  getX$(): number {
    return this.$x;
  }
  getY$(): number {
    return this.$y;
  }
  getLocation$(): Point {
    return new Point(this.$x, this.$y);
  }
  move$int$int(x: number, y: number): void {
    this.$x = x;
    this.$y = y;
  }
  translate$int$int(x: number, y: number): void {
    this.move$int$int((this.$x + x) | 0, (this.$y + y) | 0);
  }
  setLocation$int$int(x: number, y: number): void {
    this.move$int$int(x, y);
  }
  setLocation$Point(point: Point): void {
    this.new$Point(point);
  }
  setLocation$double$double(x: number, y: number): void {
    this.move$int$int(nearest(x), nearest(y));
  }
  override toString$(): string {
    return `${this.javaType.name}[x=${this.$x},y=${this.$y}]`;
  }
}
defineClass('java.awt.Point', Point, Serializable);

export abstract class Dimension2D extends JavaObject {
  abstract getWidth$(): number;
  abstract getHeight$(): number;
  abstract setSize$double$double(width: number, height: number): void;
  setSize$Dimension2D(size: Dimension2D): void {
    this.setSize$double$double(size.getWidth$(), size.getHeight$());
  }
}
defineClass('java.awt.geom.Dimension2D', Dimension2D, Cloneable);

export class Dimension extends Dimension2D {
  constructor(
    public $width = 0,
    public $height = 0,
  ) {
    super();
  }
  new$int$int(width: number, height: number): void {
    this.setSize$int$int(width, height);
  }
  new$Dimension(size: Dimension): void {
    this.setSize$Dimension2D(size);
  }
  getWidth$(): number {
    return this.$width;
  }
  getHeight$(): number {
    return this.$height;
  }
  getSize$(): Dimension {
    return new Dimension(this.$width, this.$height);
  }
  setSize$int$int(width: number, height: number): void {
    this.$width = width;
    this.$height = height;
  }
  setSize$Dimension(size: Dimension): void {
    this.setSize$Dimension2D(size);
  }
  setSize$double$double(width: number, height: number): void {
    this.setSize$int$int(d2i(Math.ceil(width)), d2i(Math.ceil(height)));
  }
  override equals$Object(other: unknown): boolean {
    return other instanceof Dimension && other.$width === this.$width && other.$height === this.$height;
  }
  override hashCode$(): number {
    const sum = this.$width + this.$height;
    return (Math.trunc(Math.imul(sum, sum + 1) / 2) + this.$width) | 0;
  }
  override toString$(): string {
    return `${this.javaType.name}[width=${this.$width},height=${this.$height}]`;
  }
}
defineClass('java.awt.Dimension', Dimension, Serializable);
