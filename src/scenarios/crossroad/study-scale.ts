import { InputError, quote } from '../../core/input-error.ts';

/** A column of a study's file. A score that is missing is NaN. */
interface Column {
  readonly heading: string;
  readonly scores: readonly number[];
}

type Scale = readonly [low: number, high: number];

/** Codes for no answer, such as 9, 98, 99 and -999. */
const CODE = /^-?9+[78]?$/;
/** As in `Neuroticism (0-48)`. */
const STATED_SCALE = /[([]\s*(-?\d+)\s*(?:-|–|to|\.\.)\s*(\d+)\s*[)\]]/;
/** Fewer scores than this say too little about the scale to refuse anything but a code. */
const ENOUGH_SCORES = 15;
/** How many times the scale's length a score may lie beyond it: any score, and one that looks like a code. */
const REACH = { score: 3, code: 0.75 };

const sorted = (scores: readonly number[]): number[] => scores.filter(Number.isFinite).sort((a, b) => a - b);
const isCode = (score: number): boolean => CODE.test(String(score));
const at = (scores: readonly number[], share: number): number[] =>
  scores.slice(Math.floor(share * (scores.length - 1))).slice(0, 1);

/** Starts from the middle of the scores and takes in whatever is near, so that strays cannot vouch for each other. */
function apparentScale(columns: readonly Column[]): Scale {
  const all = sorted(columns.flatMap(({ scores }) => scores));
  const distinct = [...new Set(all)];
  const codes = distinct.filter(isCode);
  const plain = (scores: readonly number[]): number[] => sorted(scores).filter((score) => !isCode(score));
  // Each column may have a scale of its own.
  const middle = [
    ...columns.flatMap(({ scores }) => at(plain(scores), 0.5)),
    ...at(plain(all), 0.25),
    ...at(plain(all), 0.75),
  ];
  if (middle.length === 0) return [-Infinity, Infinity];
  let [first, last] = [distinct.indexOf(Math.min(...middle)), distinct.indexOf(Math.max(...middle))];
  const scale = (): Scale => [distinct[first] as number, distinct[last] as number];
  const isNear = (next: number | undefined): boolean => {
    if (next === undefined) return false;
    const [low, high] = scale();
    const gap = Math.max(next - high, low - next);
    if (next === -1 && low >= 1) return false;
    // A 9 below the other scores is a low score.
    const isCoded =
      (next > high || next < 0) &&
      codes.some((code) => (code - next) * (next - low) >= 0 && Math.abs(code - next) < gap);
    if (isCoded) return !(next < 0 && low >= 0) && gap <= REACH.code * Math.max(high - low, 1);
    return last - first < 2 || all.length < ENOUGH_SCORES || gap <= REACH.score * (high - low);
  };
  while (true) {
    if (isNear(distinct[first - 1])) first--;
    else if (isNear(distinct[last + 1])) last++;
    else return scale();
  }
}

/** A code such as -99, or a lost decimal point, would bend every z-score. `places` says where each row is. */
export function refuseStrayScores(columns: readonly Column[], places: readonly string[]): void {
  const apparent = apparentScale(columns);
  const strays = columns.flatMap(({ heading, scores }) => {
    const stated = STATED_SCALE.exec(heading)?.slice(1).map(Number);
    const [low = 0, high = 0] = stated ?? apparent;
    const scale = `${stated === undefined ? 'all other scores run' : 'its scale runs'} from ${low} to ${high}`;
    return scores.flatMap((score, row) => (score < low || score > high ? [{ heading, score, row, scale }] : []));
  });
  const [stray, ...others] = strays.sort((a, b) => a.row - b.row);
  if (stray === undefined) return;
  const more =
    others[0] === undefined
      ? ''
      : `, bar ${others.length} more like it (next: ${others[0].score} in ${places[others[0].row]})`;
  throw new InputError(
    `${places[stray.row]}: ${quote(stray.heading)} is ${stray.score}, but ${stray.scale}${more}. Correct it, or empty the cell if it stands for no answer. If it is right, put the scale in the heading, as in "A (0-100)".`,
  );
}
