import { work } from '../../../../core/work.ts';
import { d2i } from '../../vm/longs.ts';
import { Serializable } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { addOverloads } from '../overloads.ts';
import { framed, RectangularShape } from './frame.ts';
import type { Line2D } from './line.ts';
import { addFloatTwins, Dimension, DOUBLE, FLOAT, Point, type Point2D } from './point.ts';
import { type Box, boxAround, type Edge, meetsBox, polygonal, type Segment, Step } from './segments.ts';
import { type Bounds, boxOf, rectangleOf } from './shape.ts';

const Out = { left: 1, top: 2, right: 4, bottom: 8 } as const;

const cornersOf = (frame: Rectangle2D): Edge => [
  frame.getMinX$(),
  frame.getMinY$(),
  frame.getMaxX$(),
  frame.getMaxY$(),
];

/** The overlap of two rectangles, or the box round both. An overlap that is none has a negative size. */
function joined(a: Rectangle2D, b: Rectangle2D, isUnion: boolean): Box {
  const [low, high] = isUnion ? [Math.min, Math.max] : [Math.max, Math.min];
  const [x, y] = [low(a.getMinX$(), b.getMinX$()), low(a.getMinY$(), b.getMinY$())];
  return [x, y, high(a.getMaxX$(), b.getMaxX$()) - x, high(a.getMaxY$(), b.getMaxY$()) - y];
}

export abstract class Rectangle2D extends RectangularShape {
  static readonly intersect$Rectangle2D$Rectangle2D$Rectangle2D = (
    a: Rectangle2D,
    b: Rectangle2D,
    result: Rectangle2D,
  ): void => result.setFrame$double$double$double$double(...joined(a, b, false));
  static readonly union$Rectangle2D$Rectangle2D$Rectangle2D = (
    a: Rectangle2D,
    b: Rectangle2D,
    result: Rectangle2D,
  ): void => result.setFrame$double$double$double$double(...joined(a, b, true));

  abstract setRect$double$double$double$double(...box: Box): void;

  outline(): Segment[] {
    const [left, top, right, bottom] = cornersOf(this);
    return right < left || bottom < top
      ? []
      : [...polygonal([left, top, right, top, right, bottom, left, bottom, left, top]), [Step.close]];
  }
  private joinedWith(other: Rectangle2D, isUnion: boolean): Bounds {
    const name = this.precisionName() === other.precisionName() ? this.precisionName() : 'Double';
    return rectangleOf(joined(this, other, isUnion), name === 'int' ? 'Rectangle' : `geom.Rectangle2D$${name}`);
  }

  setRect$Rectangle2D(other: Rectangle2D): void {
    this.setRect$double$double$double$double(...boxOf(other));
  }
  setFrame$double$double$double$double(...box: Box): void {
    this.setRect$double$double$double$double(...box);
  }
  override contains$double$double(x: number, y: number): boolean {
    return (
      x >= this.getX$() &&
      y >= this.getY$() &&
      x < this.getX$() + this.getWidth$() &&
      y < this.getY$() + this.getHeight$()
    );
  }
  override contains$double$double$double$double(x: number, y: number, width: number, height: number): boolean {
    return (
      width > 0 &&
      height > 0 &&
      x >= this.getX$() &&
      y >= this.getY$() &&
      x + width <= this.getMaxX$() &&
      y + height <= this.getMaxY$()
    );
  }
  override intersects$double$double$double$double(x: number, y: number, width: number, height: number): boolean {
    if (this.isEmpty$() || width <= 0 || height <= 0) return false;
    return x + width > this.getX$() && y + height > this.getY$() && x < this.getMaxX$() && y < this.getMaxY$();
  }
  intersectsLine$double$double$double$double(...edge: Edge): boolean {
    work.done += 10;
    return meetsBox(edge, boxOf(this));
  }
  intersectsLine$Line2D(line: Line2D): boolean {
    return this.intersectsLine$double$double$double$double(...line.edge());
  }
  outcode$double$double(x: number, y: number): number {
    const across =
      this.getWidth$() <= 0 ? Out.left | Out.right : x < this.getX$() ? Out.left : x > this.getMaxX$() ? Out.right : 0;
    const down =
      this.getHeight$() <= 0 ? Out.top | Out.bottom : y < this.getY$() ? Out.top : y > this.getMaxY$() ? Out.bottom : 0;
    return across | down;
  }
  outcode$Point2D(point: Point2D): number {
    return this.outcode$double$double(point.getX$(), point.getY$());
  }
  createIntersection$Rectangle2D(other: Rectangle2D): Bounds {
    return this.joinedWith(other, false);
  }
  createUnion$Rectangle2D(other: Rectangle2D): Bounds {
    return this.joinedWith(other, true);
  }
  add$double$double(x: number, y: number): void {
    this.setRect$double$double$double$double(...boxAround([...cornersOf(this), x, y]));
  }
  add$Point2D(point: Point2D): void {
    this.add$double$double(point.getX$(), point.getY$());
  }
  add$Rectangle2D(other: Rectangle2D): void {
    this.setRect$double$double$double$double(...joined(this, other, true));
  }
  override equals$Object(other: unknown): boolean {
    return other instanceof Rectangle2D && this.isLike(other);
  }
}
defineClass('java.awt.geom.Rectangle2D', Rectangle2D);

for (const precision of [DOUBLE, FLOAT]) {
  class Rectangle extends framed(Rectangle2D, precision) {
    new$double$double$double$double(x: number, y: number, width: number, height: number): void {
      this.place(x, y, width, height);
    }
    setRect$double$double$double$double(x: number, y: number, width: number, height: number): void {
      this.place(x, y, width, height);
    }
    override toString$(): string {
      const [x, y, width, height] = boxOf(this).map(precision.text);
      return `${this.javaType.name}[x=${x},y=${y},w=${width},h=${height}]`;
    }
  }
  addFloatTwins(Rectangle);
  defineClass(`java.awt.geom.Rectangle2D$${precision.name}`, Rectangle, Serializable);
}

class Rectangle extends framed(Rectangle2D, { name: 'int', round: d2i }) {
  new$int$int$int$int(...box: Box): void {
    this.place(...box);
  }
  new$int$int(width: number, height: number): void {
    this.place(0, 0, width, height);
  }
  new$Rectangle(other: Rectangle): void {
    this.setRect$Rectangle2D(other);
  }
  new$Point(corner: Point): void {
    this.setLocation$Point(corner);
  }
  new$Dimension(size: Dimension): void {
    this.setSize$Dimension(size);
  }
  new$Point$Dimension(corner: Point, size: Dimension): void {
    this.setFrame$Point2D$Dimension2D(corner, size);
  }
  /** It grows to the whole numbers round the box. */
  setRect$double$double$double$double(x: number, y: number, width: number, height: number): void {
    const [left, top] = [Math.floor(x), Math.floor(y)];
    this.place(left, top, Math.ceil(x + width) - left, Math.ceil(y + height) - top);
  }
  override getBounds$(): Bounds {
    return rectangleOf(boxOf(this), 'Rectangle');
  }
  override getBounds2D$(): Bounds {
    return this.getBounds$();
  }
  setBounds$int$int$int$int(...box: Box): void {
    this.place(...box);
  }
  setBounds$Rectangle(other: Rectangle): void {
    this.setRect$Rectangle2D(other);
  }
  getLocation$(): Point {
    return new Point(this.$x, this.$y);
  }
  setLocation$int$int(x: number, y: number): void {
    this.place(x, y, this.$width, this.$height);
  }
  setLocation$Point(corner: Point): void {
    this.setLocation$int$int(corner.$x, corner.$y);
  }
  getSize$(): Dimension {
    return new Dimension(this.$width, this.$height);
  }
  setSize$int$int(width: number, height: number): void {
    this.place(this.$x, this.$y, width, height);
  }
  setSize$Dimension(size: Dimension): void {
    this.setSize$int$int(size.$width, size.$height);
  }
  translate$int$int(x: number, y: number): void {
    this.setLocation$int$int(this.$x + x, this.$y + y);
  }
  grow$int$int(x: number, y: number): void {
    this.place(this.$x - x, this.$y - y, this.$width + 2 * x, this.$height + 2 * y);
  }
  contains$int$int(x: number, y: number): boolean {
    return this.contains$double$double(x, y);
  }
  contains$int$int$int$int(...box: Box): boolean {
    return this.contains$double$double$double$double(...box);
  }
  contains$Point(point: Point): boolean {
    return this.contains$Point2D(point);
  }
  contains$Rectangle(other: Rectangle): boolean {
    return this.contains$Rectangle2D(other);
  }
  intersects$Rectangle(other: Rectangle): boolean {
    return this.intersects$Rectangle2D(other);
  }
  intersection$Rectangle(other: Rectangle): Bounds {
    return this.createIntersection$Rectangle2D(other);
  }
  union$Rectangle(other: Rectangle): Bounds {
    return this.createUnion$Rectangle2D(other);
  }
  add$int$int(x: number, y: number): void {
    this.add$double$double(x, y);
  }
  add$Point(point: Point): void {
    this.add$Point2D(point);
  }
  add$Rectangle(other: Rectangle): void {
    this.add$Rectangle2D(other);
  }
  override toString$(): string {
    return `${this.javaType.name}[x=${this.$x},y=${this.$y},width=${this.$width},height=${this.$height}]`;
  }
}
addOverloads(Rectangle.prototype, {
  contains$int$int: 'inside$int$int',
  setLocation$int$int: 'move$int$int',
  setSize$int$int: 'resize$int$int',
  setBounds$int$int$int$int: 'reshape$int$int$int$int',
});
defineClass('java.awt.Rectangle', Rectangle, Serializable);
