import { InputError, quote } from '../../core/input-error.ts';
import { mapTraits, TRAITS } from '../../core/personality.ts';
import { BROKEN_QUOTE, DELIMITERS, PREAMBLE_ROWS, rowsOf } from '../csv-rows.ts';
import { MOST_RESPONDENTS, type Questionnaire, type Respondent } from './study.ts';
import { type Columns, columnsOf, traitsNamed } from './study-columns.ts';

const LONGEST_FILE = 16_000_000;
const MOST_COLUMNS = 2000;

const NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d{1,2})?$/i;
const NO_ANSWER = /^(|[-–—.?]|#?n\/?a|nan|null|none|missing)$/i;
const SUMMARY =
  /^((grand|sub|overall|class|group) ?)?(totals?|sum|summe|gesamt|means?|averages?|avg|mittelwert|median|sd|st(an)?d(ard)?\.? ?(dev(iation)?)?\.?|minimum|maximum)( scores?| \(.*\))?:?$/i;
/** These are also names, so they label a summary only in the row after another. */
const FURTHER_SUMMARY = /^(min|max|n|count)\.?$/i;
/** Codes for no answer, such as 9, 99 and -999. */
const CODE = /^-?9+$/;
/** Fewer scores than this say too little about the scale. */
const ENOUGH_SCORES = 15;

interface Line {
  readonly place: string;
  readonly cells: readonly string[];
}

/** The delimiter and row that name the most traits. Title rows would mislead a guess from the counts of cells. */
function findHeader(text: string, file: string): { delimiter: string; row: number } {
  let best = { delimiter: ',', row: 0, traits: 0 };
  for (const delimiter of DELIMITERS) {
    for (const [row, cells] of rowsOf(text, delimiter, PREAMBLE_ROWS).data.entries()) {
      if (cells.length > MOST_COLUMNS)
        throw new InputError(`${file} has over ${MOST_COLUMNS} columns, which is the most.`);
      // A sentence above the table may list the traits too, so the last of equals before any scores wins.
      const traits = traitsNamed(cells);
      if (traits > best.traits || (traits === best.traits && row > best.row)) best = { delimiter, row, traits };
      else if (best.traits === TRAITS.length && cells.filter((cell) => NUMBER.test(cell)).length > 1) return best;
    }
  }
  if (best.traits > 1) return best;
  throw new InputError(
    `${file} has no header in its first ${PREAMBLE_ROWS} lines, but a study is a CSV file with the columns ${TRAITS.join(', ')} (or O, C, E, A, N), and a row for each person.`,
  );
}

/** The header and all that follows it. */
function linesOf(text: string, file: string): Line[] {
  const { delimiter, row } = findHeader(text, file);
  const { data, errors } = rowsOf(text, delimiter);
  let number = 1;
  const lines = data.map((cells) => {
    const place = `${file}, line ${number}`;
    number += cells.join('').split('\n').length;
    return { place, cells };
  });
  // A stray quote swallows the rows after it.
  const broken = errors.find(({ type }) => type === 'Quotes');
  if (broken === undefined) return lines.slice(row);
  throw new InputError(`${lines[broken.row ?? 0]?.place}: ${BROKEN_QUOTE}`);
}

/** NaN unless the cell is a number. No scale runs into the thousands, so a comma is a decimal one. */
function numberIn(cell: string): number {
  const plain = cell.replace('−', '-').replace(/^'/, '').replace(/\s?%$/, 'e-2');
  return NUMBER.test(plain) ? Number(plain.replace(',', '.')) : Number.NaN;
}

function cellAt({ cells }: Line, index: number | undefined): string {
  return (index === undefined ? undefined : cells[index]) ?? '';
}

/** Not an empty row, a note, or the header again. */
function hasScores(line: Line, header: Line, columns: Columns): boolean {
  const filled = Object.values(columns.scores).filter(({ index }) => cellAt(line, index) !== '');
  const hasNumber = line.cells.some((cell) => !Number.isNaN(numberIn(cell)));
  if (!hasNumber && filled.length < TRAITS.length) return false;
  return filled.some(({ index }) => cellAt(line, index) !== cellAt(header, index));
}

/** Words in every column of scores, as in a row of units or questions under the header. */
function isCaption(line: Line, { scores }: Columns): boolean {
  const cells = Object.values(scores).map(({ index }) => cellAt(line, index));
  return cells.every((cell) => !NO_ANSWER.test(cell) && Number.isNaN(numberIn(cell)));
}

/** Leaves out a spreadsheet's rows of means and totals. */
function withoutSummaries(lines: readonly Line[]): Line[] {
  let isSummary = false;
  return lines.filter(({ cells }) => {
    const label = cells.find((cell) => cell !== '') ?? '';
    isSummary = SUMMARY.test(label) || (isSummary && FURTHER_SUMMARY.test(label));
    return !isSummary;
  });
}

function respondentOf(line: Line, columns: Columns): Respondent {
  if (line.cells.slice(columns.width).some((cell) => cell !== '')) {
    throw new InputError(
      `${line.place} has ${line.cells.length} cells, but the header has ${columns.width}. Put quotes round any cell that holds the separator, as in "3,5".`,
    );
  }
  const scores = mapTraits((trait) => {
    const { index, heading, sign } = columns.scores[trait];
    const cell = cellAt(line, index);
    const score = numberIn(cell);
    if (!Number.isNaN(score) || NO_ANSWER.test(cell)) return sign * score + 0;
    throw new InputError(
      `${line.place}: ${quote(heading)} is ${quote(cell)}, but a score is a number, such as 31, 3.5 or 3,5.`,
    );
  });
  const [name, type] = [cellAt(line, columns.name), cellAt(line, columns.type)];
  return { ...(name === '' ? {} : { name }), ...(NO_ANSWER.test(type) ? {} : { type }), scores };
}

/** Whether the highest or lowest score is far from the rest: by three times their range, or less if it looks like a code. */
function isOutOfLine(score: number, nearest: number, furthest: number): boolean {
  const distance = Math.abs((score - nearest) / (furthest - nearest));
  if (!CODE.test(String(score))) return distance > 3;
  return score > nearest ? distance > 0.75 : score < 0 && (nearest >= 0 || distance > 0.75);
}

/** The scale is not known, but a code such as -99 or a lost decimal point would bend every z-score. */
function refuseStrayScores(lines: readonly Line[], { scores }: Columns): void {
  const cells = lines.flatMap((line) =>
    Object.values(scores).map(({ index, heading }) => ({ line, heading, score: numberIn(cellAt(line, index)) })),
  );
  const distinct = [...new Set(cells.map(({ score }) => score))].filter(Number.isFinite).sort((a, b) => a - b);
  if (cells.length < ENOUGH_SCORES || distinct.length < 4) return;
  for (const [stray = 0, ...others] of [distinct, distinct.toReversed()]) {
    const [nearest = 0, furthest = 0] = [others[0], others.at(-1)];
    if (!isOutOfLine(stray, nearest, furthest)) continue;
    const cell = cells.find(({ score }) => score === stray);
    throw new InputError(
      `${cell?.line.place}: ${quote(cell?.heading)} is ${stray}, but all other scores run from ${Math.min(nearest, furthest)} to ${Math.max(nearest, furthest)}. Correct it, or empty the cell if it stands for no answer.`,
    );
  }
}

/** Reads a CSV file of questionnaire scores, as a spreadsheet saves it. Throws an `InputError` that names the line. */
export function parseStudy(text: string, file: string = 'The study'): Questionnaire {
  if (text.length > LONGEST_FILE) throw new InputError(`${file} is over ${LONGEST_FILE / 1e6} MB, which is the most.`);
  const [header, ...rest] = linesOf(text.replace(/\r\n?/g, '\n'), file) as [Line, ...Line[]];
  const columns = columnsOf(header.cells, header.place);
  const people = withoutSummaries(rest.filter((line) => hasScores(line, header, columns)));
  if (people[0] !== undefined && isCaption(people[0], columns)) people.shift();
  if (people.length === 0 || people.length > MOST_RESPONDENTS) {
    throw new InputError(`${file} has ${people.length} rows of scores, but a study has 1 to ${MOST_RESPONDENTS}.`);
  }
  const read = people.map((line) => ({ place: line.place, respondent: respondentOf(line, columns) }));
  refuseStrayScores(people, columns);
  const typed = read.some(({ respondent }) => respondent.type !== undefined);
  const respondents: Respondent[] = [];
  const gaps: string[] = [];
  for (const { place, respondent } of read) {
    const missing = TRAITS.find((trait) => Number.isNaN(respondent.scores[trait]));
    if (missing === undefined && !(typed && respondent.type === undefined)) respondents.push(respondent);
    else gaps.push(`${place}: ${missing ?? 'the type'} is missing`);
  }
  return { respondents, gaps };
}
