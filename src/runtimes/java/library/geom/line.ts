import { work } from '../../../../core/work.ts';
import { Cloneable, Serializable } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { addFloatTwins, DOUBLE, FLOAT, type Point2D, pointOf, squared } from './point.ts';
import { type Box, distanceSq, type Edge, meetsBox, polygonal, type Segment } from './segments.ts';
import { Outlined } from './shape.ts';

type Measure = (x1: number, y1: number, x2: number, y2: number, x: number, y: number) => number;

/** Which way the segment must turn to point at the point. One in line with it is -1 before it, and 1 beyond it. */
const sideOf: Measure = (x1, y1, x2, y2, x, y) => {
  const across = (x - x1) * (y2 - y1) - (y - y1) * (x2 - x1);
  if (across !== 0) return across < 0 ? -1 : across > 0 ? 1 : 0;
  const along = (x - x1) * (x2 - x1) + (y - y1) * (y2 - y1);
  return along < 0 ? -1 : along > squared(x2 - x1, y2 - y1) ? 1 : 0;
};

function cross(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  x3: number,
  y3: number,
  x4: number,
  y4: number,
): boolean {
  work.done += 8;
  return (
    sideOf(x1, y1, x2, y2, x3, y3) * sideOf(x1, y1, x2, y2, x4, y4) <= 0 &&
    sideOf(x3, y3, x4, y4, x1, y1) * sideOf(x3, y3, x4, y4, x2, y2) <= 0
  );
}

/** Each is a static method, and a method that takes a point or its coordinates. */
const MEASURES: Record<string, Measure> = {
  relativeCCW: sideOf,
  ptSegDistSq: distanceSq,
  ptSegDist: (x1, y1, x2, y2, x, y) => Math.sqrt(distanceSq(x1, y1, x2, y2, x, y)),
  ptLineDistSq: (x1, y1, x2, y2, x, y) => distanceSq(x1, y1, x2, y2, x, y, true),
  ptLineDist: (x1, y1, x2, y2, x, y) => Math.sqrt(distanceSq(x1, y1, x2, y2, x, y, true)),
};

export abstract class Line2D extends Outlined {
  static readonly linesIntersect$double$double$double$double$double$double$double$double = cross;

  abstract getX1$(): number;
  abstract getY1$(): number;
  abstract getX2$(): number;
  abstract getY2$(): number;
  abstract setLine$double$double$double$double(...edge: Edge): void;

  edge(): Edge {
    return [this.getX1$(), this.getY1$(), this.getX2$(), this.getY2$()];
  }
  outline(): Segment[] {
    return polygonal(this.edge());
  }
  setLine$Point2D$Point2D(from: Point2D, to: Point2D): void {
    this.setLine$double$double$double$double(from.getX$(), from.getY$(), to.getX$(), to.getY$());
  }
  setLine$Line2D(other: Line2D): void {
    this.setLine$double$double$double$double(...other.edge());
  }
  intersectsLine$double$double$double$double(x1: number, y1: number, x2: number, y2: number): boolean {
    return cross(x1, y1, x2, y2, this.getX1$(), this.getY1$(), this.getX2$(), this.getY2$());
  }
  intersectsLine$Line2D(other: Line2D): boolean {
    return this.intersectsLine$double$double$double$double(
      other.getX1$(),
      other.getY1$(),
      other.getX2$(),
      other.getY2$(),
    );
  }
  override contains$double$double(): boolean {
    return false;
  }
  override intersects$double$double$double$double(...box: Box): boolean {
    return meetsBox(this.edge(), box);
  }
}
for (const [name, measure] of Object.entries(MEASURES)) {
  const from = (line: Line2D, x: number, y: number): number =>
    measure(line.getX1$(), line.getY1$(), line.getX2$(), line.getY2$(), x, y);
  Object.assign(Line2D, { [name + '$double'.repeat(6)]: measure });
  Object.assign(Line2D.prototype, {
    [`${name}$double$double`](this: Line2D, x: number, y: number): number {
      return from(this, x, y);
    },
    [`${name}$Point2D`](this: Line2D, point: Point2D): number {
      return from(this, point.getX$(), point.getY$());
    },
  });
}
defineClass('java.awt.geom.Line2D', Line2D, Cloneable);

for (const precision of [DOUBLE, FLOAT]) {
  const { name, round } = precision;
  class Line extends Line2D {
    $x1 = 0;
    $y1 = 0;
    $x2 = 0;
    $y2 = 0;
    protected override precisionName(): string {
      return name;
    }
    new$double$double$double$double(x1: number, y1: number, x2: number, y2: number): void {
      this.setLine$double$double$double$double(x1, y1, x2, y2);
    }
    new$Point2D$Point2D(from: Point2D, to: Point2D): void {
      this.setLine$Point2D$Point2D(from, to);
    }
    getX1$(): number {
      return this.$x1;
    }
    getY1$(): number {
      return this.$y1;
    }
    getX2$(): number {
      return this.$x2;
    }
    getY2$(): number {
      return this.$y2;
    }
    getP1$(): Point2D {
      return pointOf(precision, this.$x1, this.$y1);
    }
    getP2$(): Point2D {
      return pointOf(precision, this.$x2, this.$y2);
    }
    setLine$double$double$double$double(x1: number, y1: number, x2: number, y2: number): void {
      this.$x1 = round(x1);
      this.$y1 = round(y1);
      this.$x2 = round(x2);
      this.$y2 = round(y2);
    }
  }
  addFloatTwins(Line);
  defineClass(`java.awt.geom.Line2D$${name}`, Line, Serializable);
}
