import { TraceMap } from '@jridgewell/trace-mapping';
import type { Position } from 'acorn';
import type { BuildFailure, BuildOptions, BuildResult, Message, Plugin } from 'esbuild';
import { InputError } from '../../core/input-error.ts';
import { nearestName } from '../../core/nearest-name.ts';
import { sha256 } from '../../core/sha256.ts';
import type { BotBundle } from '../../spec/spec.ts';
import { BOT_MODULES } from './bot-modules.ts';
import { API_GLOBAL, EXPORTS_VARIABLE } from './globals.ts';
import { type Instrumented, instrument } from './instrument.ts';
import { originalPlace } from './places.ts';

/** Where a bot's source comes from. */
export interface BotSource {
  /** The main file's name, within `folder`. */
  readonly file: string;
  /** Absolute. Places in the bundle are relative to it. */
  readonly folder: string;
  /** What to put before a file's name in a compile error, so that the author can open it. */
  readonly shownFolder: string;
  /** Supplies the files, and refuses those that the bot may not import. */
  readonly files: Plugin;
}

/** `build` from esbuild, or from esbuild-wasm in a browser. */
export type Build = (options: BuildOptions) => Promise<BuildResult>;

const MAX_SCRIPT_LENGTH = 8_000_000;
const ERRORS_SHOWN = 5;

/** Compiles a bot's files to one metered script, or throws an `InputError` with the file, line and column of each mistake. */
export async function bundleBot(build: Build, source: BotSource): Promise<BotBundle> {
  const { file, shownFolder } = source;
  const { script, sourceMap } = await bundleFiles(build, source);
  if (script.length > MAX_SCRIPT_LENGTH) {
    throw new InputError(
      `${shownFolder}${file} comes to over ${MAX_SCRIPT_LENGTH} characters with its imports. Import less.`,
    );
  }
  const maps = [new TraceMap(sourceMap)];
  const placeOf = ({ line, column }: Position): string => originalPlace(maps, line, column) ?? file;
  const isInPackage = (position: Position): boolean => placeOf(position).includes('node_modules/');
  const { code, map, objections } = instrumentOrObject(script, isInPackage);
  if (objections.length > 0)
    throw refusal(objections.map(({ message, position }) => `${shownFolder}${placeOf(position)}: ${message}`));
  const content = { file, code, maps: [map, sourceMap] };
  return { hash: await sha256(JSON.stringify(content)), ...content };
}

function instrumentOrObject(script: string, isInPackage: (position: Position) => boolean): Instrumented {
  try {
    return instrument(script, isInPackage);
  } catch (error) {
    // A bad regular expression gets past the bundler, and thousands of nested brackets exhaust the stack.
    const { message, loc: position = { line: 1, column: 0 } } = error as Error & { loc?: Position };
    const cause = `This cannot be compiled: ${message.replace(/ \(\d+:\d+\)$/, '')}. Simplify or correct it.`;
    return { code: '', map: '', objections: [{ message: cause, position }] };
  }
}

async function bundleFiles(build: Build, source: BotSource): Promise<{ script: string; sourceMap: string }> {
  try {
    const { outputFiles = [] } = await build({
      entryPoints: [`./${source.file}`],
      absWorkingDir: source.folder,
      outfile: 'bot.js',
      write: false,
      bundle: true,
      format: 'iife',
      globalName: EXPORTS_VARIABLE,
      platform: 'neutral',
      mainFields: ['module', 'main'],
      target: 'es2023',
      // `**` is not portable, so it becomes `Math.pow`, which is.
      supported: { 'exponent-operator': false },
      // A bot behaves the same whatever settings lie beside it.
      tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
      keepNames: true,
      legalComments: 'none',
      sourcemap: 'external',
      sourcesContent: false,
      logLevel: 'silent',
      plugins: [apiPlugin, source.files],
    });
    const textOf = (ending: string): string => outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? '';
    return { script: textOf('.js'), sourceMap: textOf('.map') };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (errors === undefined) throw error;
    throw refusal(errors.map((message) => describeError(message, source)));
  }
}

const importRefusal = (path: string): string =>
  path === 'affect-arena/scenarios'
    ? `A bot or strategy can take only types from "${path}". Write \`import type\`, or in JavaScript leave the import out.`
    : `A bot cannot import "${path}". All that it needs is in "affect-arena/bot".`;

/** The API is not bundled: these modules only list its names, so that a misspelt import is a compile error. */
const apiPlugin: Plugin = {
  name: 'api',
  setup(build) {
    build.onResolve({ filter: /^affect-arena(\/|$)/ }, ({ path }) =>
      Object.hasOwn(BOT_MODULES, path) ? { path, namespace: 'api' } : { errors: [{ text: importRefusal(path) }] },
    );
    build.onLoad({ filter: /^/, namespace: 'api' }, ({ path }) => ({
      contents: Object.keys(BOT_MODULES[path] ?? {})
        .map((name) => `export const ${name} = /* @__PURE__ */ ${API_GLOBAL}("${name}");`)
        .join('\n'),
    }));
  },
};

function describeError({ text, location }: Message, { file, shownFolder }: BotSource): string {
  const column =
    location &&
    new TextDecoder().decode(new TextEncoder().encode(location.lineText).subarray(0, location.column)).length;
  const place = location === null ? file : `${location.file}:${location.line}:${(column ?? 0) + 1}`;
  const missing = /^No matching export in "api:.*" for import "(.*)"$/.exec(text)?.[1];
  const nearest = nearestName(missing ?? '', Object.keys(BOT_MODULES['affect-arena/bot'] ?? {}));
  const cause = text
    .replace('api:', '')
    .replace(
      /^Top-level await .*/,
      'A bot cannot use `await`. Replace it with `yield*`, inside a method marked with `*`.',
    )
    .replace(
      /^"await" can only be used.*/,
      'A bot cannot use `await`. Replace it with `yield*`, and mark the method with `*`.',
    )
    .replace(
      /^(Cannot use "yield" outside a generator function|"yield" is a reserved word).*/,
      '`yield*` needs a generator. Mark the method with `*`, as in `*onHitWall()`.',
    )
    .replace(
      /^Could not resolve (".*")$/,
      'Cannot find $1. A bot may import "affect-arena/bot", installed packages and files under its own folder.',
    );
  return `${shownFolder}${place}: ${cause}${nearest === undefined ? '' : `. Did you mean ${nearest}?`}`;
}

function refusal(complaints: readonly string[]): InputError {
  const more = complaints.length > ERRORS_SHOWN ? [`… and ${complaints.length - ERRORS_SHOWN} more.`] : [];
  return new InputError([...complaints.slice(0, ERRORS_SHOWN), ...more].join('\n'));
}
