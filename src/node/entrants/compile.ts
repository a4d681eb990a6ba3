import { readFile } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { basename, dirname, extname, join, relative, sep } from 'node:path';
import { build, type Loader, type Plugin } from 'esbuild';
import { InputError } from '../../core/input-error.ts';
import { bundleBot } from '../../runtimes/script/bundler.ts';
import type { BotBundle } from '../../spec/spec.ts';
import { isWithin, readDataText, realPath, statOf } from '../files/input-files.ts';
import { NoBotError } from './flaws.ts';

const LOADERS: Readonly<Record<string, Loader>> = {
  '.ts': 'ts',
  '.mts': 'ts',
  '.cts': 'ts',
  '.js': 'js',
  '.mjs': 'js',
  '.cjs': 'js',
  '.json': 'json',
};
const MAX_FILE_MEGABYTES = 4;

/** Compiles the script whose main file is `path`. Rejects with an `InputError` that names the place of each mistake. */
export async function compileBot(path: string, onUse?: (file: string) => void): Promise<BotBundle> {
  const text = readDataText(path, MAX_FILE_MEGABYTES);
  const main = realPath(path);
  const folder = dirname(main);
  const shownFolder = dirname(path) === '.' ? '' : join(dirname(path), sep);
  try {
    return await bundleBot(build, { file: basename(main), folder, shownFolder, files: confinedFiles(folder, onUse) });
  } catch (error) {
    // A student's test script does not compile as a bot, but was never meant as one.
    const exports = (await compileAlone(text, loaderOf(path)))?.exports;
    throw error instanceof InputError && exports?.includes('default') === false ? new NoBotError(error.message) : error;
  }
}

/** Whether these are scripts of nothing but types, whose imports the compiler drops. Comments alone are also JavaScript. */
export async function holdOnlyTypes(paths: readonly string[]): Promise<boolean> {
  for (const path of paths) {
    const text = loaderOf(path) === 'ts' ? await readFile(path, 'utf8').catch(() => '') : '';
    if ((await compileAlone(text, 'ts'))?.bytes !== 0 || (await compileAlone(text, 'js'))) return false;
  }
  return true;
}

/** What a script comes to without its imports, or nothing if it cannot be parsed. */
async function compileAlone(contents: string, loader: Loader | undefined) {
  const options = {
    stdin: { contents, loader },
    format: 'esm',
    metafile: true,
    write: false,
    logLevel: 'silent',
  } as const;
  const result = await build(options).catch(() => undefined);
  return Object.values(result?.metafile.outputs ?? {})[0];
}

const loaderOf = (path: string): Loader | undefined => LOADERS[extname(path).toLowerCase()];

function confinedFiles(folder: string, onUse?: (file: string) => void): Plugin {
  const refuse = (text: string) => ({ errors: [{ text }] });
  return {
    name: 'confined-files',
    setup(bundler) {
      bundler.onResolve({ filter: /^[a-z]/ }, ({ path }) =>
        isBuiltin(path)
          ? refuse(
              `A bot cannot import "${path}": it reaches nothing outside the battle. Keep what you need in this.memory.`,
            )
          : undefined,
      );
      // TypeScript reads `./gun.js` as `gun.ts`, but the bundler would prefer a compiled copy, however stale.
      bundler.onResolve({ filter: /^\.\.?\/.*\.[cm]?js$/ }, ({ path, importer, resolveDir }) => {
        const source = join(resolveDir, path.replace(/js$/, 'ts'));
        return loaderOf(importer) === 'ts' && statOf(source)?.isFile() ? { path: realPath(source) } : undefined;
      });
      bundler.onLoad({ filter: /^/, namespace: 'file' }, ({ path: imported }) => {
        // The bundler has followed all links, but has kept the letter case of the import.
        const path = realPath(imported);
        const name = relative(folder, path);
        const loader = loaderOf(path);
        if (loader !== undefined) onUse?.(path);
        if (!isWithin(path, folder) && !path.split(sep).includes('node_modules')) {
          return refuse(`${name} is outside the bot's folder. Move it into that folder.`);
        }
        if (loader === undefined) return refuse(`${name} cannot be imported. Use a .ts, .js or .json file.`);
        try {
          const text = readDataText(path, MAX_FILE_MEGABYTES, name);
          // The bundler would read whatever file such a comment names.
          return { contents: text.replace(/([#@]\s*source)M(appingURL=)/g, '$1m$2'), loader };
        } catch (error) {
          return refuse((error as Error).message);
        }
      });
    },
  };
}
