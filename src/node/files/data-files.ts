import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { MAX_DATA_FILES } from '../../api/data-folder.ts';
import { textOfDiskName } from '../../core/disk-names.ts';
import { InputError } from '../../core/input-error.ts';
import { sum } from '../../core/statistics.ts';
import { dataNameOf, packFiles } from '../../spec/data-files.ts';
import type { DataFiles } from '../../spec/spec.ts';
import { orUnreadable, realPath } from './input-files.ts';

/** As in Robocode, a bot may read more than it may write. */
const MAX_MEGABYTES = 4;

/** As in Robocode, the data that ships with `Hunter.ts` is the folder `Hunter.data` beside it. */
export function shippedDataOf(mainFile: string): string {
  const real = realPath(mainFile);
  return join(dirname(real), `${dataNameOf({ file: basename(real) })}.data`);
}

/** What is in a `Name.data` folder, or nothing if there is none. `onRead` hears each file's path. */
export function readDataFolder(folder: string, onRead?: (path: string) => void): DataFiles | undefined {
  return orUnreadable(folder, () => {
    if (lstatSync(folder, { throwIfNoEntry: false }) === undefined) return undefined;
    const paths = [...dataPathsIn(folder)];
    const bytes = sum(paths.map(([, path]) => lstatSync(path).size));
    if (bytes > MAX_MEGABYTES * 1_000_000) {
      throw new InputError(`${folder} holds ${bytes} bytes, but a bot's data may be ${MAX_MEGABYTES} MB. Keep less.`);
    }
    for (const [, path] of paths) onRead?.(path);
    return packFiles(paths.map(([name, path]) => [name, readFileSync(path)]));
  });
}

/** The path of each data file, by the name that the bot knows. Hidden files, such as `.gitkeep`, are not the bot's. */
export function dataPathsIn(folder: string): Map<string, string> {
  const paths = new Map<string, string>();
  const visit = (path: string, parts: readonly string[]): void => {
    const stats = lstatSync(path);
    const name = parts.join('/');
    if (stats.isDirectory()) {
      for (const child of readdirSync(path).filter((entry) => !entry.startsWith('.')))
        visit(join(path, child), [...parts, textOfDiskName(child.normalize())]);
    } else if (!stats.isFile() || parts.length === 0) {
      // A link could lead to any of the user's files.
      const what = stats.isFile() ? 'a file' : 'a link or a device';
      throw new InputError(`${path} is ${what}, but a bot's data is a folder of plain files. Replace or rename it.`);
    } else if (paths.has(name)) {
      throw new InputError(`${path} and ${paths.get(name)} stand for the same data file. Keep one of them.`);
    } else if (paths.set(name, path).size > MAX_DATA_FILES) {
      throw new InputError(`${folder} holds over ${MAX_DATA_FILES} files, which is the most for a bot. Keep fewer.`);
    }
  };
  visit(folder, []);
  return paths;
}
