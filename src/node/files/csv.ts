import { pipeline, Readable } from 'node:stream';
import { stringify } from 'csv-stringify';
import { printable } from '../../core/printable.ts';

/** Streams rows as CSV under a header. Text that a spreadsheet would run gets an apostrophe first; numbers never do. */
export function csv(columns: readonly string[], rows: Iterable<object>): AsyncIterable<Uint8Array> {
  const text = stringify({
    header: true,
    columns,
    escape_formulas: true,
    // In many countries a spreadsheet splits at semicolons.
    quoted_match: ';',
    cast: {
      string: printable,
      boolean: String,
      number: (value) => ({ value: String(value), escape_formulas: false }),
    },
  });
  // An error reaches whoever reads the text.
  return pipeline(Readable.from(rows), text, () => {});
}
