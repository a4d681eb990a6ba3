import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import { printableJson } from '../../core/printable.ts';
import type { Plot } from '../../core/simulation.ts';
import type { Played } from '../../tournament/played.ts';
import { csv } from '../files/csv.ts';
import type { OutFolder } from '../files/out-folder.ts';
import { type FileSource, replaceFiles } from '../files/replace-files.ts';
import { battlesCsv } from './battle-tables.ts';

/** What a command has to write. The keys of `json` and `tables` are the files' names, without their endings. */
interface Metrics {
  readonly json?: Readonly<Record<string, unknown>>;
  readonly tables?: Readonly<Record<string, readonly object[]>>;
  readonly plots?: readonly Plot[];
  readonly played?: readonly Played[];
  readonly others?: Readonly<Record<string, FileSource>>;
}

/** Writes tables as CSV, plots as SVG and battles as `battles.csv`, and says so. */
export async function writeMetrics(
  out: OutFolder,
  metrics: Metrics,
  onNotice?: (notice: string) => void,
): Promise<void> {
  const { json = {}, tables = {}, plots = [], played, others } = metrics;
  const files: Record<string, FileSource> = {};
  for (const [name, value] of Object.entries(json)) files[`${name}.json`] = () => `${printableJson(value)}\n`;
  Object.assign(files, others, played && { 'battles.csv': () => battlesCsv(played) });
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
