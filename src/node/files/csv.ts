import Papa from 'papaparse';
import { printable } from '../../core/printable.ts';

const ROWS_PER_PIECE = 500;
/** What starts a formula in a spreadsheet, full-width signs included. `printable` has spelt out tabs and returns. */
const FORMULA = /^(?=[=+\-@＝＋－＠])/;

const cellOf = (value: unknown): unknown =>
  typeof value === 'string' ? printable(value).replace(FORMULA, "'") : value;

function linesOf(rows: unknown[][]): string {
  // In many countries a spreadsheet splits at semicolons.
  return `${Papa.unparse(rows, { newline: '\n', quotes: (cell) => typeof cell === 'string' && cell.includes(';') })}\n`;
}

/** Streams rows as CSV under a header. Text that a spreadsheet would run gets an apostrophe first; numbers never do. */
export async function* csv(columns: readonly string[], rows: Iterable<object>): AsyncIterable<string> {
  let piece = [columns.map(cellOf)];
  for (const row of rows) {
    if (piece.length === ROWS_PER_PIECE) {
      yield linesOf(piece);
      piece = [];
    }
    piece.push(columns.map((column) => cellOf(Reflect.get(row, column))));
  }
  yield linesOf(piece);
}
