import { readFile, stat } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { basename, dirname, extname, join, relative, sep } from 'node:path';
import { build, type Loader, type OnLoadResult, type Plugin } from 'esbuild';
import { textOfFile } from '../../core/file-text.ts';
import { InputError } from '../../core/input-error.ts';
import { bundleBot } from '../../runtimes/script/bundler.ts';
import type { BotBundle } from '../../spec/spec.ts';
import { realPath, statOf } from '../files/input-files.ts';

const LOADERS: Readonly<Record<string, Loader>> = {
  '.ts': 'ts',
  '.mts': 'ts',
  '.cts': 'ts',
  '.js': 'js',
  '.mjs': 'js',
  '.cjs': 'js',
  '.json': 'json',
};
const MAX_FILE_BYTES = 4_000_000;

export interface CompileOptions {
  /** Real paths of files and folders that the bot must not import even though they lie under its folder: its rivals'. */
  readonly offLimits?: readonly string[];
  /** Hears the real path of each file that goes into the bot. */
  readonly onRead?: (file: string) => void;
}

/** Compiles the bot or team whose main file is `path`. Rejects with an `InputError` that names the place of each mistake. */
export async function compileBot(path: string, options: CompileOptions = {}): Promise<BotBundle> {
  if (statOf(path) === undefined) throw new InputError(`${path} cannot be opened. Check the path.`);
  const main = realPath(path);
  const folder = dirname(main);
  const shownFolder = dirname(path) === '.' ? '' : join(dirname(path), sep);
  return bundleBot(build, { file: basename(main), folder, shownFolder, files: confinedFiles(folder, options) });
}

function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(join(folder, sep));
}

function confinedFiles(folder: string, { offLimits = [], onRead }: CompileOptions): Plugin {
  const refuse = (text: string): OnLoadResult => ({ errors: [{ text }] });
  return {
    name: 'confined-files',
    setup(bundler) {
      bundler.onResolve({ filter: /^[a-z]/ }, ({ path }) =>
        isBuiltin(path)
          ? {
              errors: [
                {
                  text: `A bot cannot import "${path}": it reaches nothing outside the battle. Keep what you need in this.memory.`,
                },
              ],
            }
          : undefined,
      );
      bundler.onLoad({ filter: /^/, namespace: 'file' }, async ({ path: imported }) => {
        // The bundler has followed all links, but has kept the letter case of the import.
        const path = realPath(imported);
        const name = relative(folder, path);
        const loader = LOADERS[extname(path).toLowerCase()];
        if (offLimits.some((rival) => isWithin(path, rival)))
          return refuse(`${name} belongs to another entrant. Import only your own files.`);
        if (!isWithin(path, folder) && !path.split(sep).includes('node_modules')) {
          return refuse(`${name} is outside the bot's folder. Move it into that folder.`);
        }
        if (loader === undefined) return refuse(`${name} cannot be imported. Use a .ts, .js or .json file.`);
        const stats = await stat(path);
        if (!stats.isFile() || stats.size > MAX_FILE_BYTES)
          return refuse(`${name} is not a file of at most ${MAX_FILE_BYTES} bytes. Make it smaller.`);
        onRead?.(path);
        try {
          const text = textOfFile(await readFile(path), name);
          // The bundler would read whatever file such a comment names.
          return { contents: text.replace(/([#@]\s*source)M(appingURL=)/g, '$1m$2'), loader };
        } catch (error) {
          return refuse((error as Error).message);
        }
      });
    },
  };
}
