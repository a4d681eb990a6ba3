import { cloneArray, type JavaArray, newArray } from '../../vm/arrays.ts';
import { burn } from '../../vm/machine.ts';
import { Cloneable, Serializable } from '../../vm/object.ts';
import { defineClass, described } from '../../vm/type.ts';
import { defineException, IllegalArgumentException, RuntimeException } from '../lang/throwable.ts';
import { addOverloads } from '../overloads.ts';
import { copyOf } from '../util/arrays.ts';
import { checkIndex, checkPlace } from '../util/list.ts';
import { addFloatTwins, DOUBLE, FLOAT, type Point, type Point2D, pointOf } from './point.ts';
import { type Box, type Edge, edgesOf, isCurve, polygonal, type Segment, Step, Winding } from './segments.ts';
import { type Bounds, type Mover, Outlined, type PathIterator, type Shape, segmentsIn } from './shape.ts';

const IllegalPathStateException = defineException('java.awt.geom.IllegalPathStateException', RuntimeException);

abstract class Path2D extends Outlined {
  protected precision = DOUBLE;
  private segments: Segment[] = [];
  private rule: number = Winding.nonZero;
  /** If it has no curves, its edges, from when they are first needed until it changes. */
  private flat: readonly Edge[] | null = null;

  outline(): readonly Segment[] {
    return this.segments;
  }
  protected override windingRule(): number {
    return this.rule;
  }
  protected override precisionName(): string {
    return this.precision.name;
  }
  protected override edges(focus: Box): readonly Edge[] {
    if (this.flat === null && this.segments.some(isCurve)) return super.edges(focus);
    this.flat ??= edgesOf(this.segments);
    return this.flat;
  }
  private get lastStep(): number | undefined {
    return this.segments.at(-1)?.[0];
  }
  private add(step: number, points: readonly number[]): void {
    if (step !== Step.move && this.segments.length === 0)
      throw new IllegalPathStateException('missing initial moveto in path definition');
    burn(30);
    if (step === this.lastStep && (step === Step.move || step === Step.close)) this.segments.pop();
    this.segments.push([step, ...points.map(this.precision.round)]);
    this.flat = null;
  }
  private replace(segments: readonly Segment[]): void {
    this.reset$();
    for (const [step, ...points] of segments) this.add(step, points);
  }

  new$int(rule: number): void {
    this.setWindingRule$int(rule);
  }
  new$int$int(rule: number): void {
    this.setWindingRule$int(rule);
  }
  new$Shape(shape: Shape): void {
    this.new$Shape$AffineTransform(shape, null);
  }
  new$Shape$AffineTransform(shape: Shape, transform: Mover | null): void {
    const source = shape.getPathIterator$AffineTransform(transform);
    this.rule = source.getWindingRule$();
    this.replace(segmentsIn(source));
  }
  getWindingRule$(): number {
    return this.rule;
  }
  setWindingRule$int(rule: number): void {
    if (rule >>> 0 > Winding.nonZero)
      throw new IllegalArgumentException('winding rule must be WIND_EVEN_ODD or WIND_NON_ZERO');
    this.rule = rule;
  }
  moveTo$double$double(...points: number[]): void {
    this.add(Step.move, points);
  }
  lineTo$double$double(...points: number[]): void {
    this.add(Step.line, points);
  }
  quadTo$double$double$double$double(...points: number[]): void {
    this.add(Step.quad, points);
  }
  curveTo$double$double$double$double$double$double(...points: number[]): void {
    this.add(Step.cubic, points);
  }
  closePath$(): void {
    this.add(Step.close, []);
  }
  append$Shape$boolean(shape: Shape, connects: boolean): void {
    this.append$PathIterator$boolean(shape.getPathIterator$AffineTransform(null), connects);
  }
  append$PathIterator$boolean(source: PathIterator, connects: boolean): void {
    for (const [index, [step, ...points]] of segmentsIn(source).entries()) {
      const last = this.segments.at(-1);
      if (index > 0 || step !== Step.move || !connects || last === undefined) this.add(step, points);
      else if (last[0] === Step.close || last.at(-2) !== points[0] || last.at(-1) !== points[1])
        this.add(Step.line, points);
    }
  }
  getCurrentPoint$(): Point2D | null {
    burn(this.lastStep === Step.close ? this.segments.length : 0);
    const last =
      this.lastStep === Step.close ? this.segments.findLast(([step]) => step === Step.move) : this.segments.at(-1);
    return last === undefined ? null : pointOf(this.precision, last.at(-2) as number, last.at(-1) as number);
  }
  reset$(): void {
    this.segments = [];
    this.flat = null;
  }
  trimToSize$(): void {}
  transform$AffineTransform(transform: Mover): void {
    this.replace(transform.moved(this.segments));
  }
  createTransformedShape$AffineTransform(transform: Mover | null): Shape {
    const copy = this.clone$() as Path2D;
    if (transform !== null) copy.transform$AffineTransform(transform);
    return copy;
  }
  override clone$(): unknown {
    const copy = super.clone$() as Path2D;
    copy.replace(this.segments);
    return copy;
  }
}
addFloatTwins(Path2D);
defineClass('java.awt.geom.Path2D', Path2D, Cloneable);

export class DoublePath extends Path2D {}
defineClass('java.awt.geom.Path2D$Double', DoublePath, Serializable);

class FloatPath extends Path2D {
  protected override precision = FLOAT;
}
defineClass('java.awt.geom.Path2D$Float', FloatPath, Serializable);

class GeneralPath extends FloatPath {}
defineClass('java.awt.geom.GeneralPath', GeneralPath);

class Polygon extends Outlined {
  $npoints = 0;
  $xpoints = newArray<number>(described('[I'), 4);
  $ypoints = cloneArray(this.$xpoints);

  protected override windingRule(): number {
    return Winding.evenOdd;
  }
  outline(): Segment[] {
    burn(20 * this.$xpoints.length);
    const corners = this.$xpoints.slice(0, this.$npoints).flatMap((x, index) => [x, this.$ypoints[index] ?? 0]);
    return corners.length === 0 ? [] : [...polygonal(corners), [Step.close]];
  }
  private resize(length: number): void {
    this.$xpoints = copyOf(this.$xpoints, length) as JavaArray<number>;
    this.$ypoints = copyOf(this.$ypoints, length) as JavaArray<number>;
  }

  new$intArray$intArray$int(xs: JavaArray<number>, ys: JavaArray<number>, count: number): void {
    checkPlace(Math.max(0, count), Math.min(xs.length, ys.length));
    [this.$xpoints, this.$ypoints, this.$npoints] = [xs, ys, count];
    this.resize(count);
  }
  addPoint$int$int(x: number, y: number): void {
    if (this.$npoints >= Math.min(this.$xpoints.length, this.$ypoints.length))
      this.resize(Math.max(4, 2 * this.$npoints));
    this.$xpoints[checkIndex(this.$npoints, this.$xpoints.length)] = x;
    this.$ypoints[this.$npoints++] = y;
  }
  translate$int$int(x: number, y: number): void {
    for (let index = 0; index < this.$npoints; index++, burn(4)) {
      checkIndex(index, Math.min(this.$xpoints.length, this.$ypoints.length));
      this.$xpoints[index] = ((this.$xpoints[index] as number) + x) | 0;
      this.$ypoints[index] = ((this.$ypoints[index] as number) + y) | 0;
    }
  }
  reset$(): void {
    this.$npoints = 0;
  }
  invalidate$(): void {}
  contains$int$int(x: number, y: number): boolean {
    return this.contains$double$double(x, y);
  }
  contains$Point(point: Point): boolean {
    return this.contains$Point2D(point);
  }
  override getBounds2D$(): Bounds {
    return this.getBounds$();
  }
}
addOverloads(Polygon.prototype, { contains$int$int: 'inside$int$int', getBounds$: 'getBoundingBox$' });
defineClass('java.awt.Polygon', Polygon, Serializable);
