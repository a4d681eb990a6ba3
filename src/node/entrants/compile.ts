import { readFile, realpath, stat } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { basename, dirname, extname, join, relative, sep } from 'node:path';
import { build, type Loader, type OnLoadResult, type Plugin } from 'esbuild';
import { InputError } from '../../core/input-error.ts';
import type { BotBundle } from '../../host/bundle.ts';
import { bundleBot } from '../../host/bundler.ts';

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
}

/** Compiles the bot or team whose main file is `path`. Rejects with an `InputError` that names the place of each mistake. */
export async function compileBot(path: string, { offLimits = [] }: CompileOptions = {}): Promise<BotBundle> {
  const main = await realpath(path).catch(() => {
    throw new InputError(`${path} cannot be opened. Check the path.`);
  });
  const folder = dirname(main);
  const shownFolder = dirname(path) === '.' ? '' : join(dirname(path), sep);
  return bundleBot(build, { file: basename(main), folder, shownFolder, files: confinedFiles(folder, offLimits) });
}

function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(join(folder, sep));
}

/** The bundler has followed all links by the time it loads a file, so these checks see where the file really is. */
function confinedFiles(folder: string, offLimits: readonly string[]): Plugin {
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
      bundler.onLoad({ filter: /^/, namespace: 'file' }, async ({ path }) => {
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
        const text = new TextDecoder().decode(await readFile(path));
        if (text.includes('\0')) return refuse(`${name} is not UTF-8 text. Save it as UTF-8.`);
        // The bundler would read whatever file such a comment names.
        return { contents: text.replace(/([#@]\s*source)M(appingURL=)/g, '$1m$2'), loader };
      });
    },
  };
}
