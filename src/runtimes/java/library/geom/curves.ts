import { Cloneable, Serializable } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { checkSpan } from '../util/arrays.ts';
import { addFloatTwins, DOUBLE, FLOAT, type Point2D, pointOf } from './point.ts';
import { bulgeSq, halves, type Segment, Step } from './segments.ts';
import { Outlined } from './shape.ts';

/** A Bézier curve. Its methods and fields are named after its points, so each kind is given them below. */
abstract class Curve extends Outlined {
  /** As x, y, x, y. */
  abstract points: readonly number[];

  outline(): Segment[] {
    const { points } = this;
    return [
      [Step.move, ...points.slice(0, 2)],
      [points.length === 6 ? Step.quad : Step.cubic, ...points.slice(2)],
    ];
  }
  getFlatnessSq$(): number {
    return bulgeSq(this.points);
  }
  getFlatness$(): number {
    return Math.sqrt(this.getFlatnessSq$());
  }
}

function subdivide(curve: Curve, left: Curve | null, right: Curve | null): void {
  const [first, second] = halves(curve.points);
  if (left !== null) left.points = first;
  if (right !== null) right.points = second;
}

/** For each point: the name of its fields with `x` or `y` for `@`, and of its getter. */
const KINDS = {
  QuadCurve2D: { '@1': 'P1', 'ctrl@': 'CtrlPt', '@2': 'P2' },
  CubicCurve2D: { '@1': 'P1', 'ctrl@1': 'CtrlP1', 'ctrl@2': 'CtrlP2', '@2': 'P2' },
};

for (const [kind, names] of Object.entries(KINDS)) {
  const fields = Object.keys(names).flatMap((name) => [name.replace('@', 'x'), name.replace('@', 'y')]);
  const [numbers, points] = ['$double'.repeat(fields.length), '$Point2D'.repeat(fields.length / 2)];
  function setNumbers(this: Curve, ...values: number[]): void {
    this.points = values;
  }
  function setPoints(this: Curve, ...given: Point2D[]): void {
    this.points = given.flatMap((point) => [point.getX$(), point.getY$()]);
  }
  abstract class OfKind extends Curve {}
  Object.assign(OfKind, { [`subdivide${`$${kind}`.repeat(3)}`]: subdivide });
  Object.assign(OfKind.prototype, {
    [`setCurve${points}`]: setPoints,
    [`setCurve$${kind}`](this: Curve, other: Curve): void {
      this.points = other.points;
    },
    setCurve$doubleArray$int(this: Curve, values: number[], start: number): void {
      checkSpan(values, start, start + fields.length);
      this.points = values.slice(start, start + fields.length);
    },
    setCurve$Point2DArray$int(this: Curve, given: Point2D[], start: number): void {
      checkSpan(given, start, start + fields.length / 2);
      setPoints.apply(this, given.slice(start, start + fields.length / 2));
    },
    [`subdivide$${kind}$${kind}`](this: Curve, left: Curve | null, right: Curve | null): void {
      subdivide(this, left, right);
    },
  });
  defineClass(`java.awt.geom.${kind}`, OfKind, Cloneable);

  for (const precision of [DOUBLE, FLOAT]) {
    class Precise extends OfKind {
      constructor() {
        super();
        this.points = fields.map(() => 0);
      }
      get points(): readonly number[] {
        return fields.map((field) => Reflect.get(this, `$${field}`) as number);
      }
      set points(values: readonly number[]) {
        for (const [index, field] of fields.entries())
          Reflect.set(this, `$${field}`, precision.round(values[index] as number));
      }
      protected override precisionName(): string {
        return precision.name;
      }
    }
    const getters = [
      ...fields.map((field, index) => [
        `get${field.replace(/^c|[xy]/g, (letter) => letter.toUpperCase())}$`,
        function (this: Curve): number | undefined {
          return this.points[index];
        },
      ]),
      ...Object.values(names).map((name, index) => [
        `get${name}$`,
        function (this: Curve): Point2D {
          return pointOf(precision, ...(this.points.slice(2 * index, 2 * index + 2) as [number, number]));
        },
      ]),
    ];
    const setters = { [`new${numbers}`]: setNumbers, [`setCurve${numbers}`]: setNumbers };
    Object.assign(Precise.prototype, setters, Object.fromEntries(getters));
    addFloatTwins(Precise);
    defineClass(`java.awt.geom.${kind}$${precision.name}`, Precise, Serializable);
  }
}
