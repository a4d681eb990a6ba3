import { plotSvg } from '../charts/plot.ts';
import type { Plot, Row } from '../core/simulation.ts';
import { csv } from '../node/csv.ts';
import { type FileSource, replaceFiles } from '../node/replace-files.ts';
import { notify } from './terminal.ts';

/** Writes a CSV file for each table and an SVG file for each plot, beside `others`. */
export async function writeMetrics(
  folder: string,
  tables: Readonly<Record<string, readonly Row[]>>,
  plots: readonly Plot[],
  others: Readonly<Record<string, FileSource>>,
): Promise<void> {
  const files = { ...others };
  for (const [name, rows] of Object.entries(tables)) {
    if (rows.length > 0) files[`${name}.csv`] = () => csv([...new Set(rows.flatMap(Object.keys))], rows);
  }
  for (const plot of plots) files[`${plot.name}.svg`] = () => plotSvg(plot);
  await replaceFiles(folder, files);
  notify(`Wrote ${Object.keys(files).join(', ')} in ${folder}.`);
}
