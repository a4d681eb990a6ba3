import { cos, sin } from '../../../../core/maths.ts';
import type { JavaArray } from '../../vm/arrays.ts';
import { burn } from '../../vm/machine.ts';
import { Cloneable, JavaObject, Serializable } from '../../vm/object.ts';
import { doubleText } from '../../vm/text.ts';
import { defineClass } from '../../vm/type.ts';
import { defineException, Exception } from '../lang/throwable.ts';
import { checkSpan } from '../util/arrays.ts';
import { DoublePath } from './path.ts';
import { bitsOf, DoublePoint, FloatPoint, folded, type Point2D, squared } from './point.ts';
import type { Segment } from './segments.ts';
import type { Shape } from './shape.ts';

const NoninvertibleTransformException = defineException('java.awt.geom.NoninvertibleTransformException', Exception);

/** In the order of `getMatrix`. */
type Matrix = readonly [scaleX: number, shearY: number, shearX: number, scaleY: number, x: number, y: number];
const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

function product([a, b, c, d, x, y]: Matrix, [e, f, g, h, u, v]: Matrix): Matrix {
  burn(20);
  return [
    a * e + c * f + 0,
    b * e + d * f + 0,
    a * g + c * h + 0,
    b * g + d * h + 0,
    u * a + v * c + x,
    u * b + v * d + y,
  ];
}

const shift = (x: number, y: number): Matrix => [1, 0, 0, 1, x, y];
const turn = (cosine: number, sine: number): Matrix => [cosine, sine, 0 - sine, cosine, 0, 0];
const about = (matrix: Matrix, x: number, y: number): Matrix => product(product(shift(x, y), matrix), shift(-x, -y));

/** An angle that is a quarter turn, as nearly as a double can say, is taken as exactly that. */
function rotation(angle: number): Matrix {
  const [cosine, sine] = [cos(angle), sin(angle)];
  return turn(Math.abs(sine) === 1 ? 0 : cosine, Math.abs(cosine) === 1 ? 0 : sine);
}

function rotationToward(x: number, y: number): Matrix {
  const length = Math.sqrt(squared(x, y));
  return length === 0 ? IDENTITY : turn(x / length, y / length);
}

const quarters = (count: number): Matrix => rotation(((count & 3) * Math.PI) / 2);

type Move = (a: number, b: number, c: number, d: number) => Matrix;

/** Java has each as `translate`, `setToTranslation` and `getTranslateInstance`. */
const MOVES: readonly (readonly [verb: string, noun: string, parameters: string, Move])[] = [
  ['translate', 'Translation', '$double$double', shift],
  ['scale', 'Scale', '$double$double', (x, y) => [x, 0, 0, y, 0, 0]],
  ['shear', 'Shear', '$double$double', (x, y) => [1, y, x, 1, 0, 0]],
  ['rotate', 'Rotation', '$double', rotation],
  ['rotate', 'Rotation', '$double$double', rotationToward],
  ['rotate', 'Rotation', '$double$double$double', (angle, x, y) => about(rotation(angle), x, y)],
  ['rotate', 'Rotation', '$double$double$double$double', (u, v, x, y) => about(rotationToward(u, v), x, y)],
  ['quadrantRotate', 'QuadrantRotation', '$int', quarters],
  ['quadrantRotate', 'QuadrantRotation', '$int$double$double', (count, x, y) => about(quarters(count), x, y)],
];

function applied([a, b, c, d, x, y]: Matrix, points: readonly number[]): number[] {
  burn(10 + 4 * points.length);
  return points.map((value, index) =>
    index % 2 === 0
      ? value * a + (points[index + 1] as number) * c + x
      : (points[index - 1] as number) * b + value * d + y,
  );
}

function movePoint(matrix: Matrix, point: Point2D, target: Point2D | null): Point2D {
  const result = target ?? (point instanceof DoublePoint ? new DoublePoint() : new FloatPoint());
  result.setLocation$double$double(...(applied(matrix, [point.getX$(), point.getY$()]) as [number, number]));
  return result;
}

type Transfer = [source: JavaArray<number>, from: number, target: JavaArray<number>, to: number, count: number];

function movePoints(matrix: Matrix, ...[source, from, target, to, count]: Transfer): void {
  checkSpan(source, from, from + 2 * count);
  checkSpan(target, to, to + 2 * count);
  for (const [index, value] of applied(matrix, source.slice(from, from + 2 * count)).entries())
    target[to + index] = target.javaType.name === '[F' ? Math.fround(value) : value;
}

export class AffineTransform extends JavaObject {
  constructor(public matrix = IDENTITY) {
    super();
  }

  moved(segments: readonly Segment[]): Segment[] {
    return segments.map(([step, ...points]) => [step, ...applied(this.matrix, points)]);
  }
  private get linear(): Matrix {
    return this.matrix.with(4, 0).with(5, 0) as unknown as Matrix;
  }
  private get inverse(): Matrix {
    const [a, b, c, d, x, y] = this.matrix;
    const size = this.getDeterminant$();
    if (size === 0) throw new NoninvertibleTransformException(`Determinant is ${doubleText(size)}`);
    return [d / size, -b / size + 0, -c / size + 0, a / size, (c * y - d * x) / size + 0, (b * x - a * y) / size + 0];
  }

  new$AffineTransform(other: AffineTransform): void {
    this.matrix = other.matrix;
  }
  new$double$double$double$double$double$double(...matrix: Matrix): void {
    this.matrix = matrix;
  }
  new$float$float$float$float$float$float(...matrix: Matrix): void {
    this.matrix = matrix;
  }
  new$doubleArray(values: number[]): void {
    checkSpan(values, 0, 4);
    this.matrix = (values.length > 5 ? values.slice(0, 6) : [...values.slice(0, 4), 0, 0]) as unknown as Matrix;
  }
  new$floatArray(values: number[]): void {
    this.new$doubleArray(values);
  }
  setTransform$AffineTransform(other: AffineTransform): void {
    this.matrix = other.matrix;
  }
  setTransform$double$double$double$double$double$double(...matrix: Matrix): void {
    this.matrix = matrix;
  }
  setToIdentity$(): void {
    this.matrix = IDENTITY;
  }
  isIdentity$(): boolean {
    return this.equals$Object(new AffineTransform());
  }
  getMatrix$doubleArray(target: number[]): void {
    checkSpan(target, 0, 4);
    Object.assign(target, this.matrix.slice(0, target.length > 5 ? 6 : 4));
  }
  getScaleX$(): number {
    return this.matrix[0];
  }
  getShearY$(): number {
    return this.matrix[1];
  }
  getShearX$(): number {
    return this.matrix[2];
  }
  getScaleY$(): number {
    return this.matrix[3];
  }
  getTranslateX$(): number {
    return this.matrix[4];
  }
  getTranslateY$(): number {
    return this.matrix[5];
  }
  getDeterminant$(): number {
    return this.matrix[0] * this.matrix[3] - this.matrix[2] * this.matrix[1];
  }
  concatenate$AffineTransform(other: AffineTransform): void {
    this.matrix = product(this.matrix, other.matrix);
  }
  preConcatenate$AffineTransform(other: AffineTransform): void {
    this.matrix = product(other.matrix, this.matrix);
  }
  createInverse$(): AffineTransform {
    return new AffineTransform(this.inverse);
  }
  invert$(): void {
    this.matrix = this.inverse;
  }
  transform$Point2D$Point2D(point: Point2D, target: Point2D | null): Point2D {
    return movePoint(this.matrix, point, target);
  }
  inverseTransform$Point2D$Point2D(point: Point2D, target: Point2D | null): Point2D {
    return movePoint(this.inverse, point, target);
  }
  deltaTransform$Point2D$Point2D(point: Point2D, target: Point2D | null): Point2D {
    return movePoint(this.linear, point, target);
  }
  transform$Point2DArray$int$Point2DArray$int$int(
    source: Point2D[],
    from: number,
    target: (Point2D | null)[],
    to: number,
    count: number,
  ): void {
    checkSpan(source, from, from + count);
    checkSpan(target, to, to + count);
    for (let index = 0; index < count; index++)
      target[to + index] = movePoint(this.matrix, source[from + index] as Point2D, target[to + index] ?? null);
  }
  transform$doubleArray$int$doubleArray$int$int(...transfer: Transfer): void {
    movePoints(this.matrix, ...transfer);
  }
  transform$floatArray$int$floatArray$int$int(...transfer: Transfer): void {
    movePoints(this.matrix, ...transfer);
  }
  transform$floatArray$int$doubleArray$int$int(...transfer: Transfer): void {
    movePoints(this.matrix, ...transfer);
  }
  transform$doubleArray$int$floatArray$int$int(...transfer: Transfer): void {
    movePoints(this.matrix, ...transfer);
  }
  inverseTransform$doubleArray$int$doubleArray$int$int(...transfer: Transfer): void {
    movePoints(this.inverse, ...transfer);
  }
  deltaTransform$doubleArray$int$doubleArray$int$int(...transfer: Transfer): void {
    movePoints(this.linear, ...transfer);
  }
  createTransformedShape$Shape(shape: Shape | null): Shape | null {
    if (shape === null) return null;
    const path = new DoublePath();
    path.new$Shape$AffineTransform(shape, this);
    return path;
  }
  override equals$Object(other: unknown): boolean {
    return other instanceof AffineTransform && this.matrix.every((value, index) => value === other.matrix[index]);
  }
  private get rows(): number[] {
    return [0, 2, 4, 1, 3, 5].map((index) => this.matrix[index] as number);
  }
  override hashCode$(): number {
    return folded(this.rows.reduce((hash, value) => hash * 31n + bitsOf(value + 0), 0n));
  }
  override toString$(): string {
    const texts = this.rows.map((value) => doubleText(Math.round(value * 1e15) / 1e15));
    return `AffineTransform[[${texts.slice(0, 3).join(', ')}], [${texts.slice(3).join(', ')}]]`;
  }
}
for (const [verb, noun, parameters, move] of MOVES) {
  type Given = Parameters<Move>;
  Object.assign(AffineTransform, {
    [`get${verb.charAt(0).toUpperCase()}${verb.slice(1)}Instance${parameters}`]: (...given: Given) =>
      new AffineTransform(move(...given)),
  });
  Object.assign(AffineTransform.prototype, {
    [verb + parameters](this: AffineTransform, ...given: Given): void {
      this.matrix = product(this.matrix, move(...given));
    },
    [`setTo${noun}${parameters}`](this: AffineTransform, ...given: Given): void {
      this.matrix = move(...given);
    },
  });
}
defineClass('java.awt.geom.AffineTransform', AffineTransform, Cloneable, Serializable);
