import Table from 'cli-table3';
import { printable } from './terminal.ts';

const BORDERS = Object.keys(new Table().options.chars);

/** A column's heading, and how to get its cell from a row. */
export type Column<Row> = readonly [heading: string, cell: (row: Row) => string | number, align?: 'left'];

export function formatTable<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string {
  const table = new Table({
    head: columns.map(([heading]) => heading),
    colAligns: columns.map(([, , align]) => align ?? 'right'),
    chars: { ...Object.fromEntries(BORDERS.map((border) => [border, ''])), middle: '  ' },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
  });
  for (const row of rows) table.push(columns.map(([, cell]) => printable(String(cell(row)))));
  return table.toString().replace(/ +$/gm, '');
}

/** Four figures, or all those of a larger whole part. */
export function shortNumber(value: number): string {
  return String(Math.abs(value) < 1000 ? Number(value.toPrecision(4)) : Math.round(value));
}
