import { clamp } from '../../../../core/maths.ts';
import { Serializable } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { framed, RectangularShape } from './frame.ts';
import { addFloatTwins, DOUBLE, FLOAT, squared } from './point.ts';
import { type Box, type Segment, Step } from './segments.ts';
import { boxOf } from './shape.ts';

/** How far along its tangents a quarter of a circle has its control points. */
const REACH = 0.5522847498307933;

/** A quarter of an ellipse, from one point to another, that bends round a corner. */
function quarter(fromX: number, fromY: number, cornerX: number, cornerY: number, x: number, y: number): Segment {
  const toward = (from: number, corner: number): number => from + REACH * (corner - from);
  return [Step.cubic, toward(fromX, cornerX), toward(fromY, cornerY), toward(x, cornerX), toward(y, cornerY), x, y];
}

/** A frame whose corners are quarters of an ellipse. */
abstract class Rounded extends RectangularShape {
  protected abstract radiusX(): number;
  protected abstract radiusY(): number;

  override contains$double$double$double$double(x: number, y: number, width: number, height: number): boolean {
    const holdsSide = (side: number): boolean =>
      this.contains$double$double(side, y) && this.contains$double$double(side, y + height);
    return width > 0 && height > 0 && holdsSide(x) && holdsSide(x + width);
  }
  override intersects$double$double$double$double(x: number, y: number, width: number, height: number): boolean {
    if (this.isEmpty$() || width <= 0 || height <= 0 || x + width <= this.getX$() || y + height <= this.getY$())
      return false;
    return this.contains$double$double(
      clamp(this.getCenterX$(), x, x + width),
      clamp(this.getCenterY$(), y, y + height),
    );
  }
}

abstract class Ellipse2D extends Rounded {
  protected radiusX(): number {
    return this.getWidth$() / 2;
  }
  protected radiusY(): number {
    return this.getHeight$() / 2;
  }
  outline(): Segment[] {
    const [left, top, right, bottom, x, y] = [
      this.getX$(),
      this.getY$(),
      this.getMaxX$(),
      this.getMaxY$(),
      this.getCenterX$(),
      this.getCenterY$(),
    ];
    if (right < left || bottom < top) return [];
    return [
      [Step.move, right, y],
      quarter(right, y, right, bottom, x, bottom),
      quarter(x, bottom, left, bottom, left, y),
      quarter(left, y, left, top, x, top),
      quarter(x, top, right, top, right, y),
      [Step.close],
    ];
  }
  override contains$double$double(x: number, y: number): boolean {
    return (
      !this.isEmpty$() &&
      squared((x - this.getCenterX$()) / this.radiusX(), (y - this.getCenterY$()) / this.radiusY()) < 1
    );
  }
  override equals$Object(other: unknown): boolean {
    return other instanceof Ellipse2D && this.isLike(other);
  }
}
defineClass('java.awt.geom.Ellipse2D', Ellipse2D);

type RoundBox = readonly [...Box, arcWidth: number, arcHeight: number];

abstract class RoundRectangle2D extends Rounded {
  abstract getArcWidth$(): number;
  abstract getArcHeight$(): number;
  abstract setRoundRect$double$double$double$double$double$double(...measures: RoundBox): void;

  protected radiusX(): number {
    return Math.min(this.getWidth$(), Math.abs(this.getArcWidth$())) / 2;
  }
  protected radiusY(): number {
    return Math.min(this.getHeight$(), Math.abs(this.getArcHeight$())) / 2;
  }
  protected override measures(): RoundBox {
    return [...boxOf(this), this.getArcWidth$(), this.getArcHeight$()];
  }
  outline(): Segment[] {
    const [left, top, right, bottom, x, y] = [
      this.getX$(),
      this.getY$(),
      this.getMaxX$(),
      this.getMaxY$(),
      this.radiusX(),
      this.radiusY(),
    ];
    if (right < left || bottom < top) return [];
    const corner = (...points: Parameters<typeof quarter>): Segment[] => [
      [Step.line, points[0], points[1]],
      quarter(...points),
    ];
    return [
      [Step.move, left, top + y],
      ...corner(left, bottom - y, left, bottom, left + x, bottom),
      ...corner(right - x, bottom, right, bottom, right, bottom - y),
      ...corner(right, top + y, right, top, right - x, top),
      ...corner(left + x, top, left, top, left, top + y),
      [Step.close],
    ];
  }
  setFrame$double$double$double$double(...box: Box): void {
    this.setRoundRect$double$double$double$double$double$double(...box, this.getArcWidth$(), this.getArcHeight$());
  }
  setRoundRect$RoundRectangle2D(other: RoundRectangle2D): void {
    this.setRoundRect$double$double$double$double$double$double(...other.measures());
  }
  override contains$double$double(x: number, y: number): boolean {
    if (!(x >= this.getX$() && y >= this.getY$() && x < this.getMaxX$() && y < this.getMaxY$())) return false;
    const radiusX = this.radiusX();
    const radiusY = this.radiusY();
    const pastX = Math.max(this.getX$() + radiusX - x, x - (this.getMaxX$() - radiusX));
    const pastY = Math.max(this.getY$() + radiusY - y, y - (this.getMaxY$() - radiusY));
    return pastX <= 0 || pastY <= 0 || squared(pastX / radiusX, pastY / radiusY) <= 1;
  }
  override equals$Object(other: unknown): boolean {
    return other instanceof RoundRectangle2D && this.isLike(other);
  }
}
defineClass('java.awt.geom.RoundRectangle2D', RoundRectangle2D);

for (const precision of [DOUBLE, FLOAT]) {
  class Ellipse extends framed(Ellipse2D, precision) {
    new$double$double$double$double(...box: Box): void {
      this.place(...box);
    }
    setFrame$double$double$double$double(...box: Box): void {
      this.place(...box);
    }
  }
  addFloatTwins(Ellipse);
  defineClass(`java.awt.geom.Ellipse2D$${precision.name}`, Ellipse, Serializable);

  class RoundRectangle extends framed(RoundRectangle2D, precision) {
    $arcwidth = 0;
    $archeight = 0;
    new$double$double$double$double$double$double(...measures: RoundBox): void {
      this.setRoundRect$double$double$double$double$double$double(...measures);
    }
    getArcWidth$(): number {
      return this.$arcwidth;
    }
    getArcHeight$(): number {
      return this.$archeight;
    }
    setRoundRect$double$double$double$double$double$double(
      ...[x, y, width, height, arcWidth, arcHeight]: RoundBox
    ): void {
      this.place(x, y, width, height);
      this.$arcwidth = precision.round(arcWidth);
      this.$archeight = precision.round(arcHeight);
    }
  }
  addFloatTwins(RoundRectangle);
  defineClass(`java.awt.geom.RoundRectangle2D$${precision.name}`, RoundRectangle, Serializable);
}
