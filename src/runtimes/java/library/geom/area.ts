import { Cloneable } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { type Corner, overlay, type Region } from './overlay.ts';
import { type Edge, edgesOf, polygonal, type Segment, Step, Winding } from './segments.ts';
import { type Mover, Outlined, type Shape, segmentsIn } from './shape.ts';

/** An area is made of straight lines, which follow a curve this closely. */
const FLATNESS = 0.01;
const NOWHERE: Region = { edges: [], rule: Winding.evenOdd };

class Area extends Outlined {
  private loops: readonly Corner[][] = [];
  private region = NOWHERE;

  outline(): Segment[] {
    return this.loops.flatMap((corners): Segment[] => [...polygonal(corners.flat()), [Step.close]]);
  }
  protected override windingRule(): number {
    return Winding.evenOdd;
  }
  protected override edges(): readonly Edge[] {
    return this.region.edges;
  }
  private join(other: Region, join: Parameters<typeof overlay>[2]): void {
    this.loops = overlay(this.region, other, join);
    this.region = { edges: edgesOf(this.outline()), rule: Winding.evenOdd };
  }
  private fill(segments: readonly Segment[], rule: number): void {
    this.reset$();
    this.join({ edges: edgesOf(segments, FLATNESS), rule }, (_, isInIt) => isInIt);
  }

  new$Shape(shape: Shape): void {
    const steps = shape.getPathIterator$AffineTransform(null);
    this.fill(segmentsIn(steps), steps.getWindingRule$());
  }
  add$Area(other: Area): void {
    this.join(other.region, (a, b) => a || b);
  }
  subtract$Area(other: Area): void {
    this.join(other.region, (a, b) => a && !b);
  }
  intersect$Area(other: Area): void {
    this.join(other.region, (a, b) => a && b);
  }
  exclusiveOr$Area(other: Area): void {
    this.join(other.region, (a, b) => a !== b);
  }
  reset$(): void {
    [this.loops, this.region] = [[], NOWHERE];
  }
  isEmpty$(): boolean {
    return this.loops.length === 0;
  }
  isSingular$(): boolean {
    return this.loops.length <= 1;
  }
  isPolygonal$(): boolean {
    return true;
  }
  isRectangular$(): boolean {
    const { edges } = this.region;
    return edges.length <= 4 && edges.every(([x1, y1, x2, y2]) => x1 === x2 || y1 === y2);
  }
  equals$Area(other: Area | null): boolean {
    return other !== null && overlay(this.region, other.region, (a, b) => a !== b).length === 0;
  }
  transform$AffineTransform(transform: Mover): void {
    this.fill(transform.moved(this.outline()), Winding.evenOdd);
  }
  createTransformedArea$AffineTransform(transform: Mover): Area {
    const copy = this.clone$() as Area;
    copy.transform$AffineTransform(transform);
    return copy;
  }
}
defineClass('java.awt.geom.Area', Area, Cloneable);
