import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import { plotSvg } from '../charts/plot.ts';
import { InputError, quote } from '../core/input-error.ts';
import type { Plot, Row } from '../core/simulation.ts';
import { csv } from '../node/csv.ts';
import { causeOf, statOf } from '../node/input-files.ts';
import { type FileSource, replaceFiles } from '../node/replace-files.ts';
import { notify } from './terminal.ts';

/** Refuses an `--out` that could not be written, before the time is spent on the runs. Nothing is changed on disk. */
export function checkOutFolder(folder: string): void {
  const refusal = (cause: string) =>
    new InputError(`--out is ${quote(folder)}, but ${cause}. Name a folder, new or not.`);
  if (folder === '') throw refusal('it needs a path');
  let nearest = folder;
  while (statOf(nearest) === undefined && dirname(nearest) !== nearest) nearest = dirname(nearest);
  if (statOf(nearest)?.isDirectory() === false) throw refusal(`${nearest === folder ? 'that' : nearest} is a file`);
  try {
    accessSync(nearest, constants.W_OK | constants.X_OK);
  } catch (error) {
    throw refusal(`${nearest} cannot be written: ${causeOf(error)}`);
  }
}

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
