import { printable } from '../../core/printable.ts';

const ROWS_PER_PIECE = 500;
/** What starts a formula in a spreadsheet, full-width signs included. `printable` has spelt out tabs and returns. */
const FORMULA = /^(?=[=+\-@＝＋－＠])/;

const cellOf = (value: unknown): unknown =>
  typeof value === 'string' ? printable(value).replace(FORMULA, "'") : value;

// In many countries a spreadsheet splits at semicolons.
const LAYOUT = { newline: '\n', quotes: (cell: unknown) => typeof cell === 'string' && cell.includes(';') };

/** Streams rows as CSV under a header. Text that a spreadsheet would run gets an apostrophe first; numbers never do. */
export async function* csv(
  columns: readonly string[],
  rows: Iterable<object>,
  { hasHeader = true } = {},
): AsyncIterable<string> {
  // Loaded only now, since most runs write no files.
  const { default: Papa } = await import('papaparse');
  const linesOf = (cells: unknown[][]): string => `${Papa.unparse(cells, LAYOUT)}\n`;
  let piece = hasHeader ? [columns.map(cellOf)] : [];
  for (const row of rows) {
    if (piece.length === ROWS_PER_PIECE) {
      yield linesOf(piece);
      piece = [];
    }
    piece.push(columns.map((column) => cellOf(Reflect.get(row, column))));
  }
  if (piece.length > 0) yield linesOf(piece);
}

/** As `csv`, with the columns of the first row. There must be one. */
export function rowsCsv(rows: Iterable<object>): AsyncIterable<string> {
  const rest = rows[Symbol.iterator]();
  const first: object = rest.next().value;
  function* all(): Iterable<object> {
    yield first;
    yield* { [Symbol.iterator]: () => rest };
  }
  return csv(Object.keys(first), all());
}
