import { pow } from '../core/maths.ts';
import { median } from '../core/statistics.ts';
import type { Measured } from './measure.ts';

/** A `figure` is printed in a paper, and a `claim` stated in it. A `check` tests our own work, and reproduces nothing. */
export type Kind = 'figure' | 'claim' | 'check';

/** One of a paper's figures or claims beside ours, or a check. */
export interface Finding {
  readonly study: string;
  /** The measure and its case. */
  readonly measure: string;
  readonly paper: string | number;
  /** Computed afresh. Null if it could not be measured. */
  readonly ours: string | number | null;
  /** What it takes to hold, or why it could not be measured. */
  readonly band: string;
  /** Null for a claim that we have no way to measure, which counts as missed. */
  readonly holds: boolean | null;
  readonly kind: Kind;
}

/** A finding, before it is given its study's name. */
export type Judged = Omit<Finding, 'study'>;

/** A number as a paper gives it: a value, a range or bound, or the result of one run to so many decimal places. */
export type Printed =
  | { readonly about: number }
  | { readonly least?: number; readonly most?: number }
  | { readonly oneRun: number; readonly places: number };

/** Where a claim puts a measure, beside its limit. */
export type Side = 'over' | 'under' | 'not';

const TOLERANCE_PERCENT = 15;

const isNear = (ours: number, paper: number): boolean =>
  100 * Math.abs(ours - paper) <= TOLERANCE_PERCENT * Math.abs(paper);

/** Four significant digits, or null for what is no number. */
export const shown = (value: number): number | null => (Number.isFinite(value) ? Number(value.toPrecision(4)) : null);

function agreement(printed: Printed, runs: readonly number[]): Pick<Judged, 'paper' | 'band' | 'holds'> {
  const ours = median(runs);
  if ('about' in printed) {
    return { paper: printed.about, band: `within ${TOLERANCE_PERCENT}%`, holds: isNear(ours, printed.about) };
  }
  if ('oneRun' in printed) {
    // Rounded as the paper rounds, or runs that all print as its value could still miss it.
    const sorted = runs.map((run) => Number(run.toFixed(printed.places))).sort((a, b) => a - b);
    const rank = Math.ceil(runs.length / 20);
    const [low = Number.NaN, high = Number.NaN] = [sorted[rank - 1], sorted.at(-rank)];
    const paper = printed.oneRun;
    return { paper, band: `90% of our runs: ${low} to ${high}`, holds: low <= paper && paper <= high };
  }
  const { least = -Infinity, most = Infinity } = printed;
  const paper =
    least === -Infinity ? `at most ${most}` : most === Infinity ? `at least ${least}` : `${least} to ${most}`;
  return { paper, band: 'inside that', holds: least <= ours && ours <= most };
}

/** A printed number against our runs, of which the median is shown. A run without a value, NaN, makes it a miss. */
export function figure(measure: string, printed: Printed, runs: readonly number[]): Judged {
  const { paper, band, holds } = agreement(printed, runs);
  const ours = runs.some(Number.isNaN) ? null : shown(median(runs));
  return { measure, paper, ours, band, holds: holds && ours !== null, kind: 'figure' };
}

/** A printed series, each of whose points must agree. */
export function traceFigure(measure: string, paper: readonly number[], ours: readonly number[]): Judged {
  const holds = paper.every((point, place) => isNear(ours[place] ?? Number.NaN, point));
  const band = `each within ${TOLERANCE_PERCENT}%`;
  return { measure, paper: paper.join(' '), ours: ours.join(' '), band, holds, kind: 'figure' };
}

/** A measure's margin, as it stands in a band. */
export const margin = ({ interval }: Measured): string =>
  Number.isFinite(interval) ? `± ${Number(interval.toPrecision(2))}` : 'too few cases';

/** A direction, which holds if the whole interval lies on that side of the limit. */
export function claim(measure: string, paper: string, effect: Measured, side: Side = 'over', limit = 0): Judged {
  const excess = effect.value - limit;
  const holds = { over: excess, under: -excess, not: Math.abs(excess) }[side] > effect.interval;
  const band = `${margin(effect)}; ${side} ${limit}`;
  return { measure, paper, ours: shown(effect.value), band, holds, kind: 'claim' };
}

/** A property, which holds if every run shows it. The interval is Clopper and Pearson's, for the share of runs that do. */
export function claimOfEvery(measure: string, paper: string, runs: readonly boolean[]): Judged {
  const least = Math.floor(100 * pow(0.025, 1 / runs.length));
  const row = checkOfEvery(measure, paper, runs);
  return { ...row, band: row.holds ? `${least} to 100% of runs; ${row.band}` : row.band, kind: 'claim' };
}

/** A claim that we have no measure for. */
export function unmeasured(measure: string, paper: string, reason: string): Judged {
  return { measure, paper, ours: null, band: reason, holds: null, kind: 'claim' };
}

/** A test of our formulas or wiring, or a match by construction. */
export function check(
  measure: string,
  paper: Judged['paper'],
  ours: string | number,
  band: string,
  holds: boolean,
): Judged {
  return { measure, paper, ours: typeof ours === 'number' ? shown(ours) : ours, band, holds, kind: 'check' };
}

/** A check that an effect is over `limit`. Its margin is shown, but does not count. */
export function checkOfLead(measure: string, lead: Measured, limit = 0): Judged {
  return check(measure, '-', lead.value, `${margin(lead)}; over ${limit}`, lead.value > limit);
}

/** A check that no case may fail. */
export function checkOfEvery(measure: string, paper: string, cases: readonly boolean[]): Judged {
  const count = cases.filter(Boolean).length;
  return check(measure, paper, `${count} of ${cases.length}`, 'every one', count > 0 && count === cases.length);
}

/** Each kind's name in a tally, and what its rows do when they hold. */
export const KINDS = {
  figure: ['Figures', 'agree'],
  claim: ['Claims', 'hold'],
  check: ['Checks', 'pass'],
} as const satisfies Record<Kind, readonly [string, string]>;

/** "Figures: 4 of 12 agree. Claims: 6 of 7 hold. Checks: 3 of 3 pass." Every row counts, under its own kind. */
export function tally(rows: readonly Judged[]): string {
  const counts = Object.entries(KINDS).map(([kind, [name, verb]]) => {
    const all = rows.filter((row) => row.kind === kind);
    return `${name}: ${all.length === 0 ? 'none' : `${all.filter(({ holds }) => holds).length} of ${all.length} ${verb}`}.`;
  });
  return counts.join(' ');
}
