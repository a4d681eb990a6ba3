import { clamp } from '../core/maths.ts';
import { work } from '../core/work.ts';
import { CASES, type Wave } from './wave.ts';

const BINS = 41;
const BINS_PER_FACTOR = (BINS - 1) / 2;
/** A guess factor is smeared over this many bins to each side. */
const BLUR = 2;
/** The say of each way of sorting cases, from the coarsest to the finest, while there is one enemy. */
const SOLE_SAYS = [1.5, 3.75, 9.4, 23.4];
/**
 * With more, the say of an enemy's own record, and that of the record of all together. Teams are often copies, and
 * the finest cases come up too seldom to be worth keeping for each.
 */
const OWN_SAYS = [0.5, 3.5, 10];
const POOLED_SAYS = [1, 1, 2.5, 13];
/** A case's record gets half its full say once it has this many entries. */
const HALF_TRUSTED = 2;
/** Keeps what has long faded from becoming a subnormal number, which is many times slower. */
const FAINTEST = 1e-20;
const ROW = BINS + 1;

/** Written with fractions first, so that it and its copies are arrays of floats from the start. */
const NO_WEIGHTS = Array.from({ length: ROW }, () => 0.5).fill(0);

/** How likely each guess factor is. */
export class Odds {
  /** The weight of all the bins below each, and last of all, so that the chance of a range takes two looks. */
  private readonly sums = NO_WEIGHTS.slice();

  /** The sum of all weights. */
  get total(): number {
    return this.sums[BINS] as number;
  }

  /** Adds `weight` at `factor`. */
  add(factor: number, weight: number): void {
    work.done += BINS;
    const { sums } = this;
    const centre = clamp((factor + 1) * BINS_PER_FACTOR, 0, BINS - 1);
    let added = 0;
    for (let bin = Math.max(Math.ceil(centre - BLUR), 0); bin < BINS; bin++) {
      if (bin < centre + BLUR) added += (weight * (BLUR - Math.abs(bin - centre))) / (BLUR * BLUR);
      sums[bin + 1] = (sums[bin + 1] as number) + added;
    }
  }

  /** Adds the odds whose sums start at `start` in `table`, multiplied by `scale`. */
  blend(table: Float32Array, start: number, scale: number): void {
    work.done += BINS;
    const { sums } = this;
    for (let bin = 1; bin <= BINS; bin++) sums[bin] = (sums[bin] as number) + (table[start + bin] as number) * scale;
  }

  /** Adds these odds to those at `start` in `table`, and then multiplies those by `kept`. */
  enter(table: Float32Array, start: number, kept: number): void {
    work.done += BINS;
    const { sums } = this;
    for (let bin = 1; bin <= BINS; bin++) {
      table[start + bin] = ((table[start + bin] as number) + (sums[bin] as number) + FAINTEST) * kept;
    }
  }

  /** The chance, from 0 to 1, of a guess factor between `low` and `high`. */
  between(low: number, high: number): number {
    return (this.below(high) - this.below(low)) / this.total;
  }

  /** The guess factor with the best chance of lying within `halfWidth` of the truth. */
  likeliest(halfWidth: number): number {
    work.done += 4 * BINS;
    const { sums } = this;
    let best = 0;
    let most = 0;
    for (let bin = 0; bin < BINS; bin++) {
      const factor = bin * (1 / BINS_PER_FACTOR) - 1;
      // The bin itself breaks ties, so that a wide window is centred on a narrow peak.
      const own = (sums[bin + 1] as number) - (sums[bin] as number);
      const weight = this.below(factor + halfWidth) - this.below(factor - halfWidth) + own;
      if (weight <= most) continue;
      most = weight;
      best = factor;
    }
    return best;
  }

  /** The weight of the guess factors less than `factor`. */
  private below(factor: number): number {
    const { sums } = this;
    const place = clamp((factor + 1) * BINS_PER_FACTOR + 0.5, 0, BINS - 1e-12);
    const bin = place | 0;
    const start = sums[bin] as number;
    return start + (place - bin) * ((sums[bin + 1] as number) - start);
  }
}

/** The odds of each case that has come up. They lie close together, since fetching them takes longer than adding them. */
export class Records {
  /** Where each case's row starts in the table. A case that has not come up has the first row, which stays empty. */
  private readonly starts = new Uint16Array(CASES);
  private table = new Float32Array(8 * ROW);
  private used = ROW;

  /** It keeps the first `levels` ways of sorting cases. */
  constructor(private readonly levels: number) {
    work.done += CASES;
  }

  /** Enters `lesson` for each of `cases`, whose records then fade to `kept` of their weight. */
  enter(cases: readonly number[], lesson: Odds, kept: number): void {
    for (let level = 0; level < this.levels; level++) {
      // A lesson from a file may have cases that are none of ours.
      const key = cases[level] ?? CASES;
      if (this.starts[key] === undefined) continue;
      const start = this.starts[key] || this.newRow(key);
      lesson.enter(this.table, start, kept);
    }
  }

  /** Adds the records of `cases` to `into`. A record has more of its say the fuller it is. */
  consult(cases: readonly number[], into: Odds, says: readonly number[]): void {
    const { starts, table } = this;
    for (let level = 0; level < this.levels; level++) {
      const start = starts[cases[level] as number];
      if (start) into.blend(table, start, (says[level] as number) / ((table[start + BINS] as number) + HALF_TRUSTED));
    }
  }

  private newRow(key: number): number {
    if (this.used === this.table.length) {
      work.done += this.used;
      const full = this.table;
      this.table = new Float32Array(2 * full.length);
      this.table.set(full);
    }
    this.starts[key] = this.used;
    this.used += ROW;
    return this.used - ROW;
  }
}

/** The guess factors that enemies have shown in each kind of circumstance: where they dodge to, or where they aim. */
export class Habits {
  private readonly kept: number;
  private readonly pooled = new Records(POOLED_SAYS.length);
  private readonly byEnemy = new Map<string, Records>();

  /** Each case remembers about its last `depth` entries. */
  constructor(depth: number) {
    this.kept = 1 - 1 / depth;
  }

  /** Notes that `enemy` showed `factor` in the circumstances of `wave`. */
  learn(enemy: string, { cases }: Pick<Wave, 'cases'>, factor: number): void {
    const lesson = new Odds();
    lesson.add(factor, 1);
    const own = this.byEnemy.get(enemy) ?? new Records(OWN_SAYS.length);
    this.byEnemy.set(enemy, own);
    own.enter(cases, lesson, this.kept);
    this.pooled.enter(cases, lesson, this.kept);
  }

  /** Adds to `odds` what is known of `enemy` in the circumstances of `wave`. */
  recall(enemy: string, { cases }: Wave, odds: Odds): void {
    const isSole = this.byEnemy.size === 1;
    if (!isSole) this.byEnemy.get(enemy)?.consult(cases, odds, OWN_SAYS);
    this.pooled.consult(cases, odds, isSole ? SOLE_SAYS : POOLED_SAYS);
  }
}
