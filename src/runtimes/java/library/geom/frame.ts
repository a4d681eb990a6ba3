import { Cloneable } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { bitsOf, type Dimension2D, folded, type Point2D, type Precision } from './point.ts';
import { type Box, boxAround } from './segments.ts';
import { type Bounds, boxOf, Outlined, rectangleOf } from './shape.ts';

const HASH_WEIGHTS = [1n, 37n, 43n, 47n, 53n, 59n, 61n];

export interface RectangularShape extends Bounds {}

// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the getters of `Bounds` are abstract, and `framed` supplies them
export abstract class RectangularShape extends Outlined {
  abstract setFrame$double$double$double$double(...box: Box): void;

  /** All that makes it the shape that it is. */
  protected measures(): readonly number[] {
    return boxOf(this);
  }
  protected isLike(other: RectangularShape): boolean {
    const theirs = other.measures();
    return this.measures().every((value, index) => value === theirs[index]);
  }
  protected override box(): Box {
    return boxOf(this);
  }

  override hashCode$(): number {
    return folded(this.measures().reduce((sum, value, index) => sum + bitsOf(value) * (HASH_WEIGHTS[index] ?? 0n), 0n));
  }
  isEmpty$(): boolean {
    return this.getWidth$() <= 0 || this.getHeight$() <= 0;
  }
  getMinX$(): number {
    return this.getX$();
  }
  getMinY$(): number {
    return this.getY$();
  }
  getMaxX$(): number {
    return this.getX$() + this.getWidth$();
  }
  getMaxY$(): number {
    return this.getY$() + this.getHeight$();
  }
  getCenterX$(): number {
    return this.getX$() + this.getWidth$() / 2;
  }
  getCenterY$(): number {
    return this.getY$() + this.getHeight$() / 2;
  }
  getFrame$(): Bounds {
    return rectangleOf(boxOf(this));
  }
  setFrame$Rectangle2D(frame: Bounds): void {
    this.setFrame$double$double$double$double(...boxOf(frame));
  }
  setFrame$Point2D$Dimension2D(corner: Point2D, size: Dimension2D): void {
    this.setFrame$double$double$double$double(corner.getX$(), corner.getY$(), size.getWidth$(), size.getHeight$());
  }
  setFrameFromDiagonal$double$double$double$double(...corners: number[]): void {
    this.setFrame$double$double$double$double(...boxAround(corners));
  }
  setFrameFromDiagonal$Point2D$Point2D(a: Point2D, b: Point2D): void {
    this.setFrameFromDiagonal$double$double$double$double(a.getX$(), a.getY$(), b.getX$(), b.getY$());
  }
  setFrameFromCenter$double$double$double$double(x: number, y: number, cornerX: number, cornerY: number): void {
    const [halfWidth, halfHeight] = [Math.abs(cornerX - x), Math.abs(cornerY - y)];
    this.setFrame$double$double$double$double(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight);
  }
  setFrameFromCenter$Point2D$Point2D(centre: Point2D, corner: Point2D): void {
    this.setFrameFromCenter$double$double$double$double(centre.getX$(), centre.getY$(), corner.getX$(), corner.getY$());
  }
}
defineClass('java.awt.geom.RectangularShape', RectangularShape, Cloneable);

export interface Frame {
  $x: number;
  $y: number;
  $width: number;
  $height: number;
  place(...box: Box): void;
}

// biome-ignore lint/suspicious/noExplicitAny: TypeScript asks this of a class that is extended by a function
type ClassOf<Instance> = abstract new (...args: any[]) => Instance;

/** Gives a shape the four fields of its frame. */
export function framed<Base extends ClassOf<RectangularShape>>(
  base: Base,
  { name, round }: Pick<Precision, 'name' | 'round'>,
): Base & ClassOf<Frame> {
  abstract class Framed extends base {
    $x = 0;
    $y = 0;
    $width = 0;
    $height = 0;
    protected override precisionName(): string {
      return name;
    }
    place(x: number, y: number, width: number, height: number): void {
      this.$x = round(x);
      this.$y = round(y);
      this.$width = round(width);
      this.$height = round(height);
    }
    override getX$(): number {
      return this.$x;
    }
    override getY$(): number {
      return this.$y;
    }
    override getWidth$(): number {
      return this.$width;
    }
    override getHeight$(): number {
      return this.$height;
    }
  }
  return Framed;
}
