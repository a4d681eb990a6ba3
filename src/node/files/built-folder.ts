import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** Where the build put the scripts of child processes and threads. Tests run our source, and still need those. */
export function builtFolder(): string {
  return join(dirname(createRequire(import.meta.url).resolve('affect-arena/package.json')), 'dist', 'lib');
}
