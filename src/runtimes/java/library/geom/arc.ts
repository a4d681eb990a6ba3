import { atan2, cos, sin, tan } from '../../../../core/maths.ts';
import { Serializable } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { IllegalArgumentException } from '../lang/throwable.ts';
import { framed, RectangularShape } from './frame.ts';
import { addFloatTwins, type Dimension2D, DOUBLE, DoublePoint, FLOAT, type Point2D, squared } from './point.ts';
import { type Box, boxAround, type Segment, Step } from './segments.ts';
import { type Bounds, boxOf, rectangleOf } from './shape.ts';

const Closure = { open: 0, chord: 1, pie: 2 } as const;
const RADIANS_PER_DEGREE = Math.PI / 180;

type Sweep = readonly [start: number, extent: number, closure: number];
type Measures = readonly [...Box, ...Sweep];

const withinTurn = (degrees: number): number => ((degrees % 360) + 360) % 360;

/** Its angles are in degrees, run from x towards minus y, and are stretched with the frame. */
abstract class Arc2D extends RectangularShape {
  closure: number = Closure.open;

  abstract getAngleStart$(): number;
  abstract getAngleExtent$(): number;
  abstract setAngleStart$double(degrees: number): void;
  abstract setAngleExtent$double(degrees: number): void;
  abstract setArc$double$double$double$double$double$double$int(...measures: Measures): void;

  protected override measures(): Measures {
    return [...boxOf(this), this.getAngleStart$(), this.getAngleExtent$(), this.closure];
  }

  /** The point at an angle, moved along the tangent by `reach` radii. */
  private at(degrees: number, reach = 0): [number, number] {
    const [x, y] = [cos(degrees * RADIANS_PER_DEGREE), sin(degrees * RADIANS_PER_DEGREE)];
    return [
      this.getCenterX$() + ((x - reach * y) * this.getWidth$()) / 2,
      this.getCenterY$() - ((y + reach * x) * this.getHeight$()) / 2,
    ];
  }
  private angleTo(x: number, y: number, width: number, height: number): number {
    return atan2(width * (this.getCenterY$() - y), height * (x - this.getCenterX$())) / RADIANS_PER_DEGREE;
  }
  outline(): Segment[] {
    if (this.getWidth$() < 0 || this.getHeight$() < 0) return [];
    const [start, extent] = [this.getAngleStart$(), Math.max(-360, Math.min(360, this.getAngleExtent$()))];
    const count = Math.ceil(Math.abs(extent) / 90);
    const step = extent / count;
    const reach = (4 / 3) * tan((step * RADIANS_PER_DEGREE) / 4);
    const segments: Segment[] = [[Step.move, ...this.at(start)]];
    for (let index = 0; index < count; index++) {
      const end = start + (index + 1) * step;
      segments.push([Step.cubic, ...this.at(end - step, reach), ...this.at(end, -reach), ...this.at(end)]);
    }
    if (this.closure === Closure.pie) segments.push([Step.line, this.getCenterX$(), this.getCenterY$()]);
    return this.closure === Closure.open ? segments : [...segments, [Step.close]];
  }

  new$int(closure: number): void {
    this.setArcType$int(closure);
  }
  getArcType$(): number {
    return this.closure;
  }
  setArcType$int(closure: number): void {
    if (closure >>> 0 > Closure.pie) throw new IllegalArgumentException(`invalid type for Arc: ${closure}`);
    this.closure = closure;
  }
  getStartPoint$(): Point2D {
    return new DoublePoint(...this.at(this.getAngleStart$()));
  }
  getEndPoint$(): Point2D {
    return new DoublePoint(...this.at(this.getAngleStart$() + this.getAngleExtent$()));
  }
  setFrame$double$double$double$double(...box: Box): void {
    this.setArc$double$double$double$double$double$double$int(
      ...box,
      this.getAngleStart$(),
      this.getAngleExtent$(),
      this.closure,
    );
  }
  setArc$Arc2D(other: Arc2D): void {
    this.setArc$double$double$double$double$double$double$int(...other.measures());
  }
  setArc$Rectangle2D$double$double$int(frame: Bounds, ...sweep: Sweep): void {
    this.setArc$double$double$double$double$double$double$int(...boxOf(frame), ...sweep);
  }
  setArc$Point2D$Dimension2D$double$double$int(corner: Point2D, size: Dimension2D, ...sweep: Sweep): void {
    this.setArc$double$double$double$double$double$double$int(
      corner.getX$(),
      corner.getY$(),
      size.getWidth$(),
      size.getHeight$(),
      ...sweep,
    );
  }
  setArcByCenter$double$double$double$double$double$int(x: number, y: number, radius: number, ...sweep: Sweep): void {
    this.setArc$double$double$double$double$double$double$int(x - radius, y - radius, 2 * radius, 2 * radius, ...sweep);
  }
  setAngleStart$Point2D(point: Point2D): void {
    this.setAngleStart$double(this.angleTo(point.getX$(), point.getY$(), this.getWidth$(), this.getHeight$()));
  }
  setAngles$double$double$double$double(x1: number, y1: number, x2: number, y2: number): void {
    const [width, height] = [this.getWidth$(), this.getHeight$()];
    const start = this.angleTo(x1, y1, width, height);
    this.setAngleStart$double(start);
    this.setAngleExtent$double(withinTurn(this.angleTo(x2, y2, width, height) - start) || 360);
  }
  setAngles$Point2D$Point2D(from: Point2D, to: Point2D): void {
    this.setAngles$double$double$double$double(from.getX$(), from.getY$(), to.getX$(), to.getY$());
  }
  containsAngle$double(degrees: number): boolean {
    const extent = this.getAngleExtent$();
    return withinTurn(Math.sign(extent) * (degrees - this.getAngleStart$())) < Math.abs(extent);
  }
  override contains$double$double(x: number, y: number): boolean {
    const [width, height, extent] = [this.getWidth$(), this.getHeight$(), Math.abs(this.getAngleExtent$())];
    const radius = Math.sqrt(squared((x - this.getCenterX$()) / width, (y - this.getCenterY$()) / height)) * 2;
    if (this.isEmpty$() || !(radius < 1)) return false;
    const angle = this.angleTo(x, y, width, height);
    if (this.closure === Closure.pie || extent >= 360) return this.containsAngle$double(angle);
    const fromMiddle = angle - this.getAngleStart$() - this.getAngleExtent$() / 2;
    return radius * cos(fromMiddle * RADIANS_PER_DEGREE) > cos((extent / 2) * RADIANS_PER_DEGREE);
  }
  override getBounds2D$(): Bounds {
    const start = this.getAngleStart$();
    const angles = [
      start,
      start + this.getAngleExtent$(),
      ...[0, 90, 180, 270].filter((angle) => this.containsAngle$double(angle)),
    ];
    const points = [
      ...angles.flatMap((angle) => this.at(angle)),
      ...(this.closure === Closure.pie ? [this.getCenterX$(), this.getCenterY$()] : []),
    ];
    return rectangleOf(this.isEmpty$() ? boxOf(this) : boxAround(points), `geom.Rectangle2D$${this.precisionName()}`);
  }
  override equals$Object(other: unknown): boolean {
    return other instanceof Arc2D && this.isLike(other);
  }
}
defineClass('java.awt.geom.Arc2D', Arc2D);

for (const precision of [DOUBLE, FLOAT]) {
  class Arc extends framed(Arc2D, precision) {
    $start = 0;
    $extent = 0;
    new$double$double$double$double$double$double$int(...measures: Measures): void {
      this.setArc$double$double$double$double$double$double$int(...measures);
    }
    new$Rectangle2D$double$double$int(frame: Bounds, ...sweep: Sweep): void {
      this.setArc$Rectangle2D$double$double$int(frame, ...sweep);
    }
    getAngleStart$(): number {
      return this.$start;
    }
    getAngleExtent$(): number {
      return this.$extent;
    }
    setAngleStart$double(degrees: number): void {
      this.$start = precision.round(degrees);
    }
    setAngleExtent$double(degrees: number): void {
      this.$extent = precision.round(degrees);
    }
    setArc$double$double$double$double$double$double$int(
      ...[x, y, width, height, start, extent, closure]: Measures
    ): void {
      this.setArcType$int(closure);
      this.place(x, y, width, height);
      this.setAngleStart$double(start);
      this.setAngleExtent$double(extent);
    }
  }
  addFloatTwins(Arc);
  defineClass(`java.awt.geom.Arc2D$${precision.name}`, Arc, Serializable);
}
