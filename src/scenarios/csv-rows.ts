import Papa from 'papaparse';

/** The separators that a table may have. */
export const DELIMITERS = [',', ';', '\t', '|'] as const;
/** A header is looked for in this many rows. */
export const PREAMBLE_ROWS = 50;
/** The complaint about a stray quote, which swallows the rows after it. */
export const BROKEN_QUOTE = 'a quoted cell does not end where it should. Close it, and write a quote within it as "".';

/** The trimmed cells of each row, or of the first `preview` rows. Lines must end in `\n`. */
export function rowsOf(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview, transform: (cell) => cell.trim() });
}
