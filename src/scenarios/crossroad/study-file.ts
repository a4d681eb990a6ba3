import { InputError, quote } from '../../core/input-error.ts';
import { mapTraits, TRAITS } from '../../core/personality.ts';
import { mean } from '../../core/statistics.ts';
import { BROKEN_QUOTE, DELIMITERS, PREAMBLE_ROWS, rowsOf } from '../csv-rows.ts';
import { MOST_RESPONDENTS, type Questionnaire, type Respondent } from './study.ts';
import { type Columns, columnsOf, traitsNamed } from './study-columns.ts';
import { refuseStrayScores } from './study-scale.ts';

const LONGEST_FILE = 16_000_000;
const MOST_COLUMNS = 2000;

const NUMBER = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d{1,2})?$/i;
const NO_ANSWER = /^(|[-–—.?]|#?n\/?a|nan|null|none|missing)$/i;
const SUMMARY =
  /^((grand|sub|overall|class|group) ?)?(totals?|sum|summe|gesamt|means?|averages?|avg|mittelwert|median|sd|st(an)?d(ard)?\.? ?(dev(iation)?)?\.?|minimum|maximum)( scores?| \(.*\))?:?$/i;
/** These are also names, so they label a summary only in the row after another. */
const FURTHER_SUMMARY = /^(min|max|n|count)\.?$/i;
/** These also name types of people, as in Gerlach et al. (2018). */
const AVERAGE = /^(average|mean)$/i;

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
      else if (best.traits === TRAITS.length && cells.filter(isNumber).length > 1) return best;
    }
  }
  if (best.traits > 1) return best;
  throw new InputError(
    `${file} has no header in its first ${PREAMBLE_ROWS} lines, but a study is a CSV file with the columns ${TRAITS.join(', ')} (or O, C, E, A, N), and a row for each person.`,
  );
}

/** Every row, and which of them is the header. */
function linesOf(text: string, file: string): { lines: Line[]; row: number } {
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
  if (broken === undefined) return { lines, row };
  throw new InputError(`${lines[broken.row ?? 0]?.place}: ${BROKEN_QUOTE}`);
}

/** NaN unless the cell is a number. No scale runs into the thousands, so a comma is a decimal one. */
function numberIn(cell: string): number {
  const plain = cell.replace('−', '-').replace(/^'/, '').replace(/\s?%$/, 'e-2');
  return NUMBER.test(plain) ? Number(plain.replace(',', '.')) : Number.NaN;
}

const isNumber = (cell: string): boolean => !Number.isNaN(numberIn(cell));

function cellAt({ cells }: Line, index: number | undefined): string {
  return (index === undefined ? undefined : cells[index]) ?? '';
}

const labelOf = ({ cells }: Line): string => cells.find((cell) => cell !== '') ?? '';
const scoreCells = (line: Line, { scores }: Columns): string[] =>
  Object.values(scores).map(({ index }) => cellAt(line, index));

/** Not a note, nor a name alone. */
function hasScores(line: Line, columns: Columns): boolean {
  const filled = scoreCells(line, columns).filter((cell) => cell !== '');
  return filled.length >= (line.cells.some(isNumber) ? 1 : TRAITS.length);
}

/** Words in every column of scores, as in a row of units or questions under the header. */
function isCaption(line: Line, columns: Columns): boolean {
  return scoreCells(line, columns).every((cell) => !NO_ANSWER.test(cell) && !isNumber(cell));
}

/** Whether each score is the mean of those in `rows`, to the places that it is printed with. */
function holdsMeans(line: Line, rows: readonly Line[], { scores }: Columns): boolean {
  return Object.values(scores).every(({ index }) => {
    const cell = cellAt(line, index);
    const exact = mean(rows.map((row) => numberIn(cellAt(row, index))).filter(Number.isFinite));
    const places = Math.min(/[.,](\d*)/.exec(cell)?.[1]?.length ?? 0, 6);
    return rows.length > 1 && Math.abs(numberIn(cell) - exact) <= Number(`0.501e-${places}`);
  });
}

/** Leaves out a spreadsheet's rows of means and totals. */
function withoutSummaries(lines: readonly Line[], columns: Columns): Line[] {
  const people: Line[] = [];
  const types = new Set<string>();
  let sinceSummary: Line[] = [];
  let isSummary = false;
  for (const line of lines) {
    const [label, type] = [labelOf(line), cellAt(line, columns.type).toLowerCase()];
    const isType =
      AVERAGE.test(label) &&
      label.toLowerCase() === type &&
      (types.has(type) || ![sinceSummary, people].some((rows) => holdsMeans(line, rows, columns)));
    isSummary = !isType && (SUMMARY.test(label) || (isSummary && FURTHER_SUMMARY.test(label)));
    if (isSummary) {
      sinceSummary = [];
    } else {
      for (const rows of [people, sinceSummary]) rows.push(line);
      types.add(type);
    }
  }
  return people;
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

/** Reads a CSV file of questionnaire scores, as a spreadsheet saves it. Throws an `InputError` that names the line. */
export function parseStudy(text: string, file: string = 'The study'): Questionnaire {
  if (text.length > LONGEST_FILE) throw new InputError(`${file} is over ${LONGEST_FILE / 1e6} MB, which is the most.`);
  const { lines, row } = linesOf(text.replace(/\r\n?/g, '\n'), file);
  const header = lines[row] as Line;
  const columns = columnsOf(header.cells, header.place);
  const headings = scoreCells(header, columns).join('\n');
  const below = lines
    .slice(row)
    .filter((line) => labelOf(line) !== '' && scoreCells(line, columns).join('\n') !== headings);
  const people = withoutSummaries(
    below.filter((line) => hasScores(line, columns)),
    columns,
  );
  if (people[0] !== undefined && isCaption(people[0], columns)) people.shift();
  if (people.length === 0 || people.length > MOST_RESPONDENTS) {
    throw new InputError(`${file} has ${people.length} rows of scores, but a study has 1 to ${MOST_RESPONDENTS}.`);
  }
  const read = people.map((line) => ({ place: line.place, respondent: respondentOf(line, columns) }));
  refuseStrayScores(
    Object.values(columns.scores).map(({ index, heading }) => ({
      heading,
      scores: people.map((line) => numberIn(cellAt(line, index))),
    })),
    people.map(({ place }) => place),
  );
  const typed = read.some(({ respondent }) => respondent.type !== undefined);
  const respondents: Respondent[] = [];
  const gaps: string[] = [];
  for (const { place, respondent } of read) {
    const missing = TRAITS.find((trait) => Number.isNaN(respondent.scores[trait]));
    if (missing === undefined && !(typed && respondent.type === undefined)) respondents.push(respondent);
    else gaps.push(`${place}: ${missing ?? 'the type'} is missing`);
  }
  const taken = new Set(people);
  const above = lines.slice(0, row).filter((line) => scoreCells(line, columns).filter(isNumber).length > 1);
  const ignored = [...above, ...below.filter((line) => !taken.has(line))].map(
    (line) => `${line.place}: ${quote(labelOf(line))}`,
  );
  return { respondents, gaps, ...(ignored.length > 0 ? { ignored } : {}) };
}
