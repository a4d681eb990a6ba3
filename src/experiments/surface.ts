import { sum } from '../core/statistics.ts';

/** A place in the search, from 0 to 1 along each constant's range. */
export type Point = readonly number[];

/** How one point scored in one battle, and how much that counts, from 0 to 1. */
export interface Trial {
  readonly point: Point;
  readonly score: number;
  readonly weight: number;
}

/** Trials that had the same seed and opponents, and so shared some luck. Only differences within a heat count. */
export type Heat = readonly Trial[];

/** A smooth guess at the score, near the trials that weigh most. */
export interface Surface {
  /** The weighted mean of the trials, and their standard deviation along each axis. */
  readonly centre: Point;
  readonly spread: Point;
  /** Their scores never differ within a heat. */
  readonly isFlat: boolean;
  /** How much better than those trials a point should score, in standard errors of their mean. */
  at(point: Point): number;
}

/** Beyond this, the products of two axes would be more than a tuning's battles can measure. */
const MOST_AXES_CROSSED = 8;
/** A term is halved if its squared t statistic is this. Products need more, as there are many and few are real. */
const DOUBT = { single: 0.5, product: 4 };
/** Every term is also seen to be 0 in this many made-up trials. */
const RIDGE = 2;
const SWEEPS = 12;
const LEAST_HEAT_WEIGHT = 0.01;

function dot(a: Point, b: Point): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += (a[index] as number) * (b[index] as number);
  return total;
}

const minus = (a: Point, b: Point): number[] => a.map((value, index) => value - (b[index] as number));
const columnsOf = (rows: readonly Point[]): Point[] =>
  (rows[0] ?? []).map((_, at) => rows.map((row) => row[at] as number));
const meanOf = (rows: readonly Point[], weights: Point): Point =>
  columnsOf(rows).map((column) => dot(weights, column) / sum(weights));

/** Fits a quadratic by weighted least squares, and shrinks each term by how well noise could explain it. */
export function fitSurface(all: readonly Heat[], leastSpread: Point): Surface {
  const heats = all.filter((heat) => sum(heat.map(({ weight }) => weight)) > LEAST_HEAT_WEIGHT);
  const points = heats.flat().map(({ point }) => point);
  const weights = heats.flat().map(({ weight }) => weight);
  const centre = meanOf(points, weights);
  const squares = points.map((point) => minus(point, centre).map((offset) => offset * offset));
  const spread = meanOf(squares, weights).map((square, axis) =>
    Math.max(leastSpread[axis] as number, Math.sqrt(square)),
  );
  const termsAt = (point: Point): number[] =>
    termsOf(minus(point, centre).map((offset, axis) => offset / (spread[axis] as number)));

  let freedom = 0;
  const rows = heats.flatMap((heat) => {
    const own = heat.map(({ weight }) => weight);
    const raw = heat.map(({ point, score }) => [score - (heat[0] as Trial).score, ...termsAt(point)]);
    const luck = meanOf(raw, own);
    freedom += sum(own) - dot(own, own) / sum(own);
    return raw.map((row, at) => minus(row, luck).map((value) => value * Math.sqrt(own[at] as number)));
  });
  const [scores = [], ...terms] = columnsOf(rows);
  const variance = dot(scores, scores) / freedom;
  if (!(variance > 0 && freedom > 0)) return { centre, spread, isFlat: true, at: () => 0 };
  const doubts = terms.map((_, term) => variance * (term < 2 * centre.length ? DOUBT.single : DOUBT.product));
  const factors = shrunkFit(terms, scores, doubts);
  const level = dot(factors, meanOf(points.map(termsAt), weights));
  const standardError = Math.sqrt(variance / freedom);
  return { centre, spread, isFlat: false, at: (point) => (dot(factors, termsAt(point)) - level) / standardError };
}

function termsOf(offsets: Point): number[] {
  const terms = [...offsets];
  for (const offset of offsets) terms.push(offset * offset);
  if (offsets.length > MOST_AXES_CROSSED) return terms;
  for (let a = 1; a < offsets.length; a++) {
    for (let b = 0; b < a; b++) terms.push((offsets[a] as number) * (offsets[b] as number));
  }
  return terms;
}

/** Coordinate descent: each term in turn takes what the others leave unexplained, less what may be noise. */
function shrunkFit(terms: readonly Point[], scores: Point, doubts: Point): Point {
  const factors = terms.map(() => 0);
  const normals = terms.map((term) => ({
    products: terms.map((other) => dot(term, other)),
    target: dot(term, scores),
  }));
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [term, { products, target }] of normals.entries()) {
      factors[term] = 0;
      const left = target - dot(products, factors);
      const size = (products[term] as number) + RIDGE;
      const explained = (left * left) / size;
      factors[term] = ((left / size) * explained) / (explained + (doubts[term] as number));
    }
  }
  return factors;
}
