import { clamp, exp, log, pow } from '../core/maths.ts';
import { type Random, uniform } from '../core/random.ts';
import { sum } from '../core/statistics.ts';
import { fitSurface, type Heat, type Point, type Surface } from './surface.ts';

// Confident local optimisation, after Coulom's CLOP (2011). It fits a quadratic to all the battles so far, plays down
// the places that are confidently worse than average, and fits again to what is left. New candidates are drawn from
// there. The region is found afresh in each generation, so it widens again if luck had narrowed it.

/** One constant, whose values are numbered from 0. */
export interface Axis {
  readonly levels: number;
  /** The level of the unchanged entrant. */
  readonly start: number;
}

/** A level for each axis. */
export type Candidate = readonly number[];

/** Gives each candidate of each heat a score; higher is better. A heat's candidates are to share a new seed. */
export type PlayHeats = (heats: readonly (readonly Candidate[])[]) => Promise<number[][]>;

const HEAT_SIZE = 10;
const GENERATIONS = 24;
/** These look over the whole of each range. */
const OPENING_GENERATIONS = 3;
/** The share of their candidates that lie nearer the start, in case it is already on a narrow peak. */
const NEAR_START = 0.5;
/** Coulom's H, the standard errors in which a weight falls to 1/e, is this times the sixth root of the battles. */
const PATIENCE = 0.4;
const MOST_FITS = 30;
/** Narrowing ends when a fit would keep more of the weight than this, or leave fewer trials than this for each axis. */
const SETTLED = 0.99;
const TRIALS_PER_AXIS = 5;
/** How much the answer favours a high guess, and staying near the start, over the middle of the region. */
const AMBITION = 2;
const HOMING = 1.25;
const WALKS = 3;
/** In standard deviations of the region. */
const REACH = 3;
const ANSWER_STEPS = 20;

/** Searches with at most `battles` battles. It gives its best guess after each generation, and so its answer last. */
export async function search(
  axes: readonly Axis[],
  battles: number,
  random: Random,
  play: PlayHeats,
): Promise<Candidate[]> {
  const space = new Space(axes);
  const size = Math.min(HEAT_SIZE, battles);
  const generations = Math.min(GENERATIONS, Math.floor(battles / size));
  const heats: Heat[] = [];
  const guesses: Candidate[] = [];
  let region: Region | undefined;
  let spent = 0;
  for (let generation = 1; generation <= generations; generation++) {
    const known = generation > OPENING_GENERATIONS ? region : undefined;
    const due: Candidate[][] = [];
    while (spent + size <= (battles * generation) / generations) {
      const drawn = Array.from({ length: size }, () => space.candidateAt(known?.draw(random) ?? space.draw(random)));
      const heat = [...new Map(drawn.map((candidate) => [String(candidate), candidate])).values()];
      due.push(heat);
      spent += heat.length;
    }
    const scores = await play(due);
    for (const [at, heat] of due.entries()) {
      heats.push(
        heat.map((one, place) => ({ point: space.pointOf(one), score: scores[at]?.[place] as number, weight: 1 })),
      );
    }
    region = new Region(space, heats);
    guesses.push(space.candidateAt(region.best()));
  }
  return guesses;
}

/** Each level has an equal stretch of its axis, and its point is the middle of that. */
class Space {
  readonly start: Point;
  /** Enough to step from a level to the next. */
  readonly leastSpread: Point;

  constructor(private readonly axes: readonly Axis[]) {
    this.start = this.pointOf(axes.map(({ start }) => start));
    this.leastSpread = axes.map(({ levels }) => 1 / levels / REACH);
  }

  pointOf(candidate: Candidate): Point {
    return this.axes.map(({ levels }, axis) => ((candidate[axis] as number) + 0.5) / levels);
  }

  candidateAt(point: Point): Candidate {
    return this.axes.map(({ levels }, axis) => clamp(Math.floor((point[axis] as number) * levels), 0, levels - 1));
  }

  /** `point`, with one axis at the level nearest to `value`. */
  moved(point: Point, axis: number, value: number): Point {
    return this.pointOf(this.candidateAt(point.with(axis, value)));
  }

  draw(random: Random): Point {
    const reach = random() < NEAR_START ? random() : 1;
    return this.start.map((from) => from + reach * (random() - from));
  }
}

interface Fit extends Surface {
  /** In the answer: the logarithm of how much it narrows the region. */
  readonly say: number;
}

/** Where the best point may still be, as a weight on each place. */
class Region {
  private readonly fits: Fit[] = [];
  private readonly patience: number;
  private heats: readonly Heat[];

  constructor(
    private readonly space: Space,
    heats: readonly Heat[],
  ) {
    this.heats = heats;
    this.patience = PATIENCE * pow(totalWeight(heats), 1 / 6);
    while (this.fits.length < MOST_FITS && this.narrow());
  }

  /** A Metropolis walk from one of the trials. Undefined while all places weigh the same. */
  draw(random: Random): Point | undefined {
    const spread = this.fits.at(-1)?.spread;
    if (spread === undefined) return undefined;
    let left = random() * totalWeight(this.heats);
    let point = this.space.start;
    for (const trial of this.heats.flat()) {
      if (left >= 0) point = trial.point;
      left -= trial.weight;
    }
    let height = this.logWeight(point);
    for (let step = 0; step < WALKS * spread.length; step++) {
      const axis = step % spread.length;
      const value = (point[axis] as number) + (spread[axis] as number) * uniform(random, -REACH, REACH);
      const next = this.space.moved(point, axis, value);
      const nextHeight = this.logWeight(next);
      if (value >= 0 && value < 1 && random() < exp(nextHeight - height)) [point, height] = [next, nextHeight];
    }
    return point;
  }

  /** The middle of the region, moved as far uphill as the evidence allows. The start, if no score has differed. */
  best(): Point {
    const { space } = this;
    const surface = this.refit().fit;
    if (surface.isFlat && this.fits.length === 0) return space.start;
    const { centre, spread } = surface;
    // The wider fits know slopes that the last one is too narrow to see. On a flat top many narrow fits repeat the
    // same noise, so they must not win by their number.
    const fits = [...this.fits, surface];
    const allSay = sum(fits.map(({ say }) => say));
    const meritOf = (point: Point): number => {
      const costs = point.map((value, axis) => {
        const offset = (value - (centre[axis] as number)) / (spread[axis] as number);
        const change = value - (space.start[axis] as number);
        return (offset * offset) / 2 + HOMING * change * change;
      });
      const guess = sum(fits.map((fit) => fit.say * fit.at(point))) / allSay;
      return (AMBITION * guess) / this.patience + this.logWeight(point) - sum(costs);
    };
    let best = space.pointOf(space.candidateAt(centre));
    let merit = meritOf(best);
    for (let pass = 0; pass < WALKS * centre.length; pass++) {
      const axis = pass % centre.length;
      for (let step = -ANSWER_STEPS; step <= ANSWER_STEPS; step++) {
        const value = (centre[axis] as number) + ((spread[axis] as number) * REACH * step) / ANSWER_STEPS;
        const point = space.moved(best, axis, value);
        const found = meritOf(point);
        if (found > merit) [best, merit] = [point, found];
      }
    }
    return best;
  }

  private logWeight(point: Point): number {
    return this.fits.reduce((least, fit) => Math.min(least, fit.at(point) / this.patience), 0);
  }

  private narrow(): boolean {
    const { fit, heats, left } = this.refit();
    if (left > SETTLED * totalWeight(this.heats) || left < TRIALS_PER_AXIS * fit.centre.length) return false;
    this.heats = heats;
    this.fits.push(fit);
    return true;
  }

  /** The next fit, with the trials and the weight that it would leave. */
  private refit() {
    const surface = fitSurface(this.heats, this.space.leastSpread);
    const heats = this.heats.map((heat) =>
      heat.map(({ point, score, weight }) => ({
        point,
        score,
        weight: Math.min(weight, exp(surface.at(point) / this.patience)),
      })),
    );
    const left = totalWeight(heats);
    const fit: Fit = { ...surface, say: -log(Math.min(SETTLED, left / totalWeight(this.heats))) };
    return { fit, heats, left };
  }
}

function totalWeight(heats: readonly Heat[]): number {
  return sum(heats.map((heat) => sum(heat.map(({ weight }) => weight))));
}
