import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const files = names.flatMap((name) => [name, `${name}.exe`]);
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find((path) => existsSync(path));
}
