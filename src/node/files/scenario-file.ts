import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BuildFailure, build, type Message, type Plugin } from 'esbuild';
import { describeThrown } from '../../api/fault.ts';
import { InputError } from '../../core/input-error.ts';
import { defineScenario, type ScenarioDefinition } from '../../scenarios/define.ts';
import type { Scenario } from '../../scenarios/scenario.ts';
import { isStrategy } from '../../scenarios/strategy.ts';
import { builtFolder } from './built-folder.ts';
import { readDataText, realPath, statOf } from './input-files.ts';

const MAX_MEGABYTES = 4;

/** A scenario from a file, and the files that it is made of, by their real paths. */
export interface ScenarioFile {
  readonly scenario: Scenario;
  readonly files: readonly string[];
}

/** The file gets this very copy of the package, so it needs none installed, and both have one `Mind`. */
const thisPackage: Plugin = {
  name: 'this-package',
  setup(bundler) {
    bundler.onResolve({ filter: /^affect-arena(\/|$)/ }, ({ path }) => {
      const file = join(builtFolder(), `${path.split('/')[1] ?? 'index'}.js`);
      if (statOf(file) !== undefined) return { path: pathToFileURL(file).href, external: true };
      return { errors: [{ text: `There is no "${path}". Try "affect-arena/scenarios" or "affect-arena/affect".` }] };
    });
  },
};

/** Compiles a file and runs it in this process, with no sandbox. Rejects with an `InputError` that names the mistake. */
export async function loadScenarioFile(path: string): Promise<ScenarioFile> {
  readDataText(path, MAX_MEGABYTES);
  const folder = realPath(mkdtempSync(join(tmpdir(), 'affect-arena-')));
  const outfile = join(folder, 'scenario.mjs');
  try {
    const files = await compile(path, outfile);
    process.setSourceMapsEnabled(true);
    const { default: exported } = await import(pathToFileURL(outfile).href).catch((error: unknown) => {
      throw blamed(error, path, files);
    });
    if (exported === undefined)
      throw new InputError(`${path} has no default export. Write \`export default defineScenario({ … })\`.`);
    if (isStrategy(exported) && !('start' in exported))
      throw new InputError(`${path} is a strategy. To run it in the sandbox, give it to \`scenario duel --first\`.`);
    try {
      return { scenario: defineScenario(exported as ScenarioDefinition), files };
    } catch (error) {
      throw blamed(error, path, files);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function compile(path: string, outfile: string): Promise<string[]> {
  const main = realPath(path);
  const url = JSON.stringify(pathToFileURL(main).href);
  const describe = ({ location, text }: Message): string =>
    `${location === null ? path : `${location.file}:${location.line}:${location.column + 1}`}: ${text}`;
  const { metafile } = await build({
    entryPoints: [main],
    // Left out, it would be the folder that the process was in when esbuild was loaded.
    absWorkingDir: process.cwd(),
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    sourcemap: 'inline',
    metafile: true,
    logLevel: 'silent',
    // The bundle lies elsewhere, and CommonJS packages in it still need a `require`.
    define: { 'import.meta.url': url, 'import.meta.dirname': JSON.stringify(dirname(main)) },
    banner: { js: `const require = (await import('node:module')).createRequire(${url});` },
    plugins: [thisPackage],
  }).catch((error: BuildFailure) => {
    throw error.errors === undefined ? error : new InputError(error.errors.map(describe).join('\n'));
  });
  return Object.keys(metafile.inputs).map(realPath);
}

/** What the user's code threw, as an `InputError` with the place in `files` where it did, or else with `path`. */
export function blamed(thrown: unknown, path: string, files: readonly string[]): InputError {
  const cause = thrown instanceof InputError ? thrown.message : describeThrown(thrown);
  return new InputError(`${placeIn(files, thrown) ?? path}: ${cause}`);
}

/** The innermost line of `files` that was running when this was thrown. */
export function placeIn(files: readonly string[], thrown: unknown): string | undefined {
  const frames = String(Object(thrown).stack).matchAll(/^\s+at (?:[^(\n]*\()?(?:file:\/\/)?(.+):(\d+:\d+)\)?$/gm);
  const [, file, line] = [...frames].find(([, one = '']) => files.includes(one) && !one.includes('node_modules')) ?? [];
  return file && `${relative('.', file)}:${line}`;
}
