import Papa from 'papaparse';
import { checked, InputError, quote } from '../core/input-error.ts';
import { parseTypedJson } from '../core/typed-json.ts';
import {
  checkedPhraseBank,
  type Line,
  lineSchema,
  linesFor,
  type PhraseBank,
  type SpeechIntent,
} from '../speech/phrase-bank.ts';
import { REGISTERS } from '../speech/registers.ts';
import { BROKEN_QUOTE, DELIMITERS, PREAMBLE_ROWS, rowsOf } from './csv-rows.ts';
import type { DataParameter } from './parameters.ts';

const LONGEST_FILE = 2_000_000;
const NEEDED = ['intent', 'register', 'anger', 'text'];
const FIELDS = [...NEEDED, 'fear'];

const keyword = (cell: string): string => cell.toLowerCase().replace(/[\s_-]+/g, ' ');
const isHeader = (cells: readonly string[]): boolean => NEEDED.every((field) => cells.map(keyword).includes(field));

/** Shares never reach a thousand, so a comma is a decimal one. What is no number stays text, for the error to quote. */
function share(cell: string): number | string | undefined {
  if (cell === '') return undefined;
  const value = Number(cell.replace(',', '.').replace(/(?<=\d)\s*%$/, 'e-2'));
  return Number.isNaN(value) ? cell : value;
}

function lineOf(cells: readonly string[], header: readonly string[], place: string): unknown {
  if (cells.slice(header.findLastIndex((heading) => heading !== '') + 1).some((cell) => cell !== '')) {
    throw new InputError(`${place} has more cells than the header. Put quotes round a cell that holds the separator.`);
  }
  const cell = (field: string): string => cells[header.indexOf(field)] ?? '';
  const line = {
    intent: keyword(cell('intent')),
    register: keyword(cell('register')),
    anger: share(cell('anger')),
    fear: share(cell('fear')),
    text: cell('text').replace(/\s+/g, ' '),
  };
  return checked(lineSchema, line, place);
}

function csvLines(text: string, file: string): unknown[] {
  // Title rows would mislead a guess from the counts of cells, so the header tells the delimiter.
  const delimiter = DELIMITERS.find((candidate) => rowsOf(text, candidate, PREAMBLE_ROWS).data.some(isHeader));
  if (delimiter === undefined) {
    throw new InputError(
      `${file} has no header with the columns ${NEEDED.join(', ')}. A phrase bank needs them, and may add fear.`,
    );
  }
  const { data, errors } = rowsOf(text, delimiter);
  const [broken] = errors;
  if (broken !== undefined) {
    throw new InputError(`${file}, row ${(broken.row ?? 0) + 1}: ${BROKEN_QUOTE}`);
  }
  const start = data.findIndex(isHeader);
  const header = (data[start] as string[]).map(keyword);
  const twice = FIELDS.find((field) => header.indexOf(field) !== header.lastIndexOf(field));
  if (twice !== undefined) throw new InputError(`${file} has two columns called ${quote(twice)}. Remove one.`);
  return data.flatMap((cells, row) => {
    const place = `${file}, row ${row + 1}`;
    const words = cells.map(keyword);
    // Sorting a sheet moves its header down among the lines.
    if (row < start && REGISTERS.some((register) => register === words[header.indexOf('register')])) {
      throw new InputError(`${place} is a line, but it stands above the header. Move the header to the top.`);
    }
    const isHeaderAgain = FIELDS.every((field) => words.indexOf(field) === header.indexOf(field));
    return row < start || isHeaderAgain || cells.every((cell) => cell === '') ? [] : [lineOf(cells, header, place)];
  });
}

/**
 * Reads a phrase bank: a JSON list of lines if `file` ends in `.json`, and otherwise CSV with the columns intent,
 * register, anger, text and, if you like, fear. Throws an `InputError` that names the row.
 */
export function parsePhraseBank(text: string, file: string = 'The phrase bank'): readonly Line[] {
  if (text.length > LONGEST_FILE) throw new InputError(`${file} is over ${LONGEST_FILE / 1e6} MB, which is the most.`);
  const read = /\.json$/i.test(file) ? parseTypedJson : csvLines;
  return checkedPhraseBank(read(text.replace(/\r\n?/g, '\n'), file), file);
}

/** Says so if a user's bank lacks one of the intents that a run speaks with. */
export function unusedBankCaveat(bank: PhraseBank | undefined, ...intents: SpeechIntent[]): string | undefined {
  const lacking = intents.filter((wanted) => bank?.every(({ intent }) => intent !== wanted));
  if (lacking.length === 0) return undefined;
  const scope = lacking.length < intents.length ? ' for that' : '';
  return `The phrase bank has no line with the intent ${lacking.map(quote).join(' or ')}, so the bundled lines were spoken${scope}.`;
}

/** A parameter for a phrase bank. Its example is our own lines for these intents. */
export function phrasesParameter(about: string, ...intents: SpeechIntent[]): DataParameter<readonly Line[]> {
  const ours = (): Line[] => intents.flatMap((intent) => linesFor(intent));
  // Left out, fear follows from anger just as in our own lines.
  const example = (): string => `${Papa.unparse(ours(), { columns: NEEDED, newline: '\n' })}\n`;
  const endings = ['.csv', '.tsv', '.json'];
  return { kind: 'data', about, endings, parse: parsePhraseBank, check: checkedPhraseBank, example };
}
