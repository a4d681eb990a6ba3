import { clamp } from '../core/maths.ts';
import type { Wave } from './wave.ts';

const BINS = 41;
const BINS_PER_FACTOR = (BINS - 1) / 2;
/** A guess factor is smeared over this many bins to each side. */
const BLUR = 2;
/** Each finer way of sorting cases counts this many times as much as the one before. */
const FINER = 2.5;
/** A case's record gets half its full say once it has this many entries. */
const HALF_TRUSTED = 2;
/** The record of all enemies together has this much of the say of one enemy's own. Teams are often copies. */
const POOLED = 0.5;

/** How likely each guess factor is. */
export class Odds {
  /** The sum of all weights. */
  total = 0;
  private readonly bins: number[] = new Array<number>(BINS).fill(0);

  /** Adds `weight` at `factor`. */
  add(factor: number, weight: number): void {
    const centre = clamp((factor + 1) * BINS_PER_FACTOR, 0, BINS - 1);
    const last = Math.min(Math.floor(centre + BLUR), BINS - 1);
    for (let bin = Math.max(Math.ceil(centre - BLUR), 0); bin <= last; bin++) {
      const share = (weight * (BLUR - Math.abs(bin - centre))) / (BLUR * BLUR);
      this.bins[bin] = (this.bins[bin] as number) + share;
      this.total += share;
    }
  }

  /** Adds the whole of `other`, scaled to a total of `weight`. */
  blend(other: Odds, weight: number): void {
    const scale = weight / other.total;
    const { bins } = this;
    for (let bin = 0; bin < BINS; bin++) bins[bin] = (bins[bin] as number) + (other.bins[bin] as number) * scale;
    this.total += weight;
  }

  /** Multiplies all weights by `kept`. */
  fade(kept: number): void {
    this.blend(this, (kept - 1) * this.total);
  }

  /** The chance, from 0 to 1, of a guess factor between `low` and `high`. */
  between(low: number, high: number): number {
    const from = Math.max((low + 1) * BINS_PER_FACTOR + 0.5, 0);
    const to = Math.min((high + 1) * BINS_PER_FACTOR + 0.5, BINS);
    let sum = 0;
    for (let bin = Math.floor(from); bin < to; bin++) {
      sum += (this.bins[bin] as number) * (Math.min(bin + 1, to) - Math.max(bin, from));
    }
    return sum / this.total;
  }

  /** The guess factor with the best chance of lying within `halfWidth` of the truth. */
  likeliest(halfWidth: number): number {
    let best = 0;
    let most = 0;
    for (let bin = 0; bin < BINS; bin++) {
      const factor = bin / BINS_PER_FACTOR - 1;
      // The bin itself breaks ties, so that a wide window is centred on a narrow peak.
      const chance = this.between(factor - halfWidth, factor + halfWidth) + (this.bins[bin] as number) / this.total;
      if (chance <= most) continue;
      most = chance;
      best = factor;
    }
    return best;
  }
}

/** Odds by way of sorting, then by case. */
type Records = Map<number, Odds>[];

/** The guess factors that enemies have shown in each kind of circumstance: where they dodge to, or where they aim. */
export class Habits {
  private readonly kept: number;
  private readonly pooled: Records = [];
  private readonly byEnemy = new Map<string, Records>();

  /** Each case remembers about its last `depth` entries. */
  constructor(depth: number) {
    this.kept = 1 - 1 / depth;
  }

  /** Notes that `enemy` showed `factor` in the circumstances of `wave`. */
  learn(enemy: string, wave: Wave, factor: number): void {
    const own = this.byEnemy.get(enemy) ?? [];
    this.byEnemy.set(enemy, own);
    this.enter(own, wave, factor);
    this.enter(this.pooled, wave, factor);
  }

  /** Adds to `odds` what is known of `enemy` in the circumstances of `wave`. */
  recall(enemy: string, wave: Wave, odds: Odds): void {
    const own = this.byEnemy.get(enemy);
    if (own) consult(own, wave, odds, 1);
    consult(this.pooled, wave, odds, POOLED);
  }

  private enter(records: Records, wave: Wave, factor: number): void {
    for (let level = 0; level < wave.cases.length; level++) {
      const cases = records[level] ?? new Map<number, Odds>();
      records[level] = cases;
      const key = wave.cases[level] as number;
      const odds = cases.get(key) ?? new Odds();
      cases.set(key, odds);
      odds.add(factor, 1);
      odds.fade(this.kept);
    }
  }
}

function consult(records: Records, wave: Wave, into: Odds, weight: number): void {
  for (let level = 0, say = weight; level < records.length; level++, say *= FINER) {
    const odds = records[level]?.get(wave.cases[level] as number);
    if (odds) into.blend(odds, (say * odds.total) / (odds.total + HALF_TRUSTED));
  }
}
