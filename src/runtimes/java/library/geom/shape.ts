import { arrayOf, type JavaArray, outOfBounds } from '../../vm/arrays.ts';
import { burn } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { defineClass, defineInterface, libraryType } from '../../vm/type.ts';
import { IllegalArgumentException } from '../lang/throwable.ts';
import { noSuchElement } from '../util/iterator.ts';
import type { Point2D } from './point.ts';
import {
  type Box,
  boxAround,
  type Edge,
  edgesOf,
  encloses,
  FINE,
  flattened,
  meetsBox,
  type Segment,
  Step,
  Winding,
} from './segments.ts';

/** What shapes need of a rectangle, which is itself a shape. */
export interface Bounds {
  getX$(): number;
  getY$(): number;
  getWidth$(): number;
  getHeight$(): number;
}

/** What shapes need of an `AffineTransform`, which itself makes shapes. */
export interface Mover {
  moved(segments: readonly Segment[]): Segment[];
}

export abstract class PathIterator extends JavaObject {
  abstract getWindingRule$(): number;
  abstract isDone$(): boolean;
  abstract next$(): void;
  abstract currentSegment$doubleArray(coordinates: number[]): number;
}
defineInterface('java.awt.geom.PathIterator', PathIterator);

export function segmentsIn(iterator: PathIterator): Segment[] {
  const segments: Segment[] = [];
  for (; !iterator.isDone$(); iterator.next$(), burn(40)) {
    const coordinates = arrayOf('[D', [0, 0, 0, 0, 0, 0]);
    const step = iterator.currentSegment$doubleArray(coordinates);
    segments.push([step, ...coordinates.slice(0, step === Step.close ? 0 : 2 * Math.max(1, step))]);
  }
  return segments;
}

class SegmentIterator extends PathIterator {
  protected index = 0;
  constructor(
    protected segments: readonly Segment[] = [],
    protected rule: number = Winding.nonZero,
  ) {
    super();
  }
  getWindingRule$(): number {
    return this.rule;
  }
  isDone$(): boolean {
    return this.index >= this.segments.length;
  }
  next$(): void {
    this.index++;
  }
  currentSegment$doubleArray(coordinates: number[], round = (value: number): number => value): number {
    const [step, ...points] = this.segments[this.index] ?? noSuchElement();
    if (points.length > (coordinates?.length ?? 0)) outOfBounds(coordinates, coordinates.length);
    burn(20);
    for (const [index, value] of points.entries()) coordinates[index] = round(value);
    return step;
  }
  currentSegment$floatArray(coordinates: JavaArray<number>): number {
    return this.currentSegment$doubleArray(coordinates, Math.fround);
  }
}

class FlatteningPathIterator extends SegmentIterator {
  new$PathIterator$double(source: PathIterator, flatness: number): void {
    this.new$PathIterator$double$int(source, flatness);
  }
  new$PathIterator$double$int(source: PathIterator, flatness: number, halvings?: number): void {
    if (flatness < 0) throw new IllegalArgumentException('flatness must be >= 0');
    this.segments = flattened(segmentsIn(source), flatness, halvings);
    this.rule = source.getWindingRule$();
  }
}
defineClass('java.awt.geom.FlatteningPathIterator', FlatteningPathIterator);

export abstract class Shape extends JavaObject {
  abstract getPathIterator$AffineTransform(transform: Mover | null): PathIterator;
}
defineInterface('java.awt.Shape', Shape);

export const boxOf = (frame: Bounds): Box => [frame.getX$(), frame.getY$(), frame.getWidth$(), frame.getHeight$()];

/** Rectangles are shapes themselves, so they cannot be imported here. */
export function rectangleOf(box: Box, name = 'geom.Rectangle2D$Double'): Bounds {
  const rectangle = libraryType(`java.awt.${name}`).allocate<
    Bounds & { setRect$double$double$double$double(...box: Box): void }
  >();
  burn(30);
  rectangle.setRect$double$double$double$double(...box);
  return rectangle;
}

/** A shape that answers every question from its outline, unless it knows better. */
export abstract class Outlined extends Shape {
  abstract outline(): readonly Segment[];
  protected windingRule(): number {
    return Winding.nonZero;
  }
  /** They need only give the right answers about `focus`. */
  protected edges(focus: Box): readonly Edge[] {
    return edgesOf(this.outline(), FINE, focus);
  }
  protected box(): Box {
    return boxAround(this.outline().flatMap((segment) => segment.slice(1)));
  }
  protected precisionName(): string {
    return 'Double';
  }

  getBounds2D$(): Bounds {
    return rectangleOf(this.box(), `geom.Rectangle2D$${this.precisionName()}`);
  }
  getBounds$(): Bounds {
    const box = this.box();
    return rectangleOf(box[2] < 0 || box[3] < 0 ? [0, 0, 0, 0] : box, 'Rectangle');
  }
  contains$double$double(x: number, y: number): boolean {
    return encloses(this.edges([x, y, 0, 0]), this.windingRule(), x, y);
  }
  contains$Point2D(point: Point2D): boolean {
    return this.contains$double$double(point.getX$(), point.getY$());
  }
  private isCrossed(box: Box): boolean {
    const edges = this.edges(box);
    burn(20 * edges.length);
    return edges.some((edge) => meetsBox(edge, box, true));
  }
  private holdsMiddle([x, y, width, height]: Box): boolean {
    return width > 0 && height > 0 && this.contains$double$double(x + width / 2, y + height / 2);
  }
  contains$double$double$double$double(...box: Box): boolean {
    return this.holdsMiddle(box) && !this.isCrossed(box);
  }
  intersects$double$double$double$double(...box: Box): boolean {
    return this.holdsMiddle(box) || this.isCrossed(box);
  }
  contains$Rectangle2D(other: Bounds): boolean {
    return this.contains$double$double$double$double(...boxOf(other));
  }
  intersects$Rectangle2D(other: Bounds): boolean {
    return this.intersects$double$double$double$double(...boxOf(other));
  }
  getPathIterator$AffineTransform(transform: Mover | null): PathIterator {
    const outline = this.outline();
    burn(50 + 20 * outline.length);
    return new SegmentIterator(transform?.moved(outline) ?? [...outline], this.windingRule());
  }
  getPathIterator$AffineTransform$double(transform: Mover | null, flatness: number): PathIterator {
    const iterator = new FlatteningPathIterator();
    iterator.new$PathIterator$double(this.getPathIterator$AffineTransform(transform), flatness);
    return iterator;
  }
}
