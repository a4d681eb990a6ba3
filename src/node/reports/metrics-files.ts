import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import type { Plot, Row } from '../../core/simulation.ts';
import { csv } from '../files/csv.ts';
import type { OutFolder } from '../files/out-folder.ts';
import { type FileSource, replaceFiles } from '../files/replace-files.ts';

/** Writes a CSV file for each table and an SVG file for each plot, beside `others`. */
export async function writeMetrics(
  out: OutFolder,
  tables: Readonly<Record<string, readonly Row[]>>,
  plots: readonly Plot[],
  others: Readonly<Record<string, FileSource>>,
  onNotice: ((notice: string) => void) | undefined,
): Promise<void> {
  const files = { ...others };
  for (const [name, rows] of Object.entries(tables)) {
    if (rows.length > 0) files[`${name}.csv`] = () => csv([...new Set(rows.flatMap(Object.keys))], rows);
  }
  for (const plot of plots) {
    // The charts' library is slow to load.
    const { plotSvg } = await import('../../charts/plot.ts');
    files[`${plot.name}.svg`] = () => plotSvg(plot);
  }
  const deleted = await out.write(files).catch(async (error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    const spare = await writeAside(out.path, files).catch(() => Promise.reject(error));
    throw new InputError(`${error.message}\nThis run's files are in ${spare} instead.`);
  });
  onNotice?.(`Wrote ${Object.keys(files).join(', ')} in ${out.path}.`);
  if (deleted.length > 0) onNotice?.(`Deleted ${deleted.join(', ')}, which the last run wrote.`);
}

/** Scenarios keep no store, so files that cannot take their places would cost the whole run again. */
async function writeAside(folder: string, files: Readonly<Record<string, FileSource>>): Promise<string> {
  const spare = mkdtempSync(join(folder, 'rescued-'));
  await replaceFiles(spare, files).catch((error: unknown) => {
    rmSync(spare, { recursive: true });
    throw error;
  });
  return spare;
}
