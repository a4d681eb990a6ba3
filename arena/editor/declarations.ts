const LIBRARIES = import.meta.glob<string>(
  ['../../node_modules/typescript/lib/lib.{es5,es201*,es202[0-3]*,decorators*}.d.ts', '!**/*.full.d.ts'],
  { query: '?raw', import: 'default', eager: true, exhaustive: true },
);

// These are what `tsc` wrote, so the library is built before the arena.
const API = import.meta.glob<string>(
  '../../dist/types/src/{entries/{bot,affect},{affect,speech,api,core,rules,tactics,team}/**/*}.d.ts',
  { query: '?raw', import: 'default', eager: true },
);

const PACKAGE = '/node_modules/affect-arena';
const MANIFEST = {
  name: 'affect-arena',
  exports: { './bot': './entries/bot.d.ts', './affect': './entries/affect.d.ts' },
};

/** The file that declares what a bot has besides the language. It also makes the API known before it is imported. */
export const GLOBALS_FILE = '/globals.d.ts';
const GLOBALS = `import 'affect-arena/bot';
declare global {
  /** Prints to this tank's console. */
  const console: Record<'log' | 'info' | 'warn' | 'error' | 'debug', (...values: unknown[]) => void>;
  function structuredClone<T>(value: T): T;
}`;

/** Every file that checking a bot needs, by its path in a made-up project. */
export function declarations(): Map<string, string> {
  return new Map([
    ...Object.entries(LIBRARIES).map(([path, text]) => [path.replace(/^.*\//, '/'), text] as const),
    ...Object.entries(API).map(([path, text]) => [path.replace(/^.*\/types\/src/, PACKAGE), text] as const),
    [`${PACKAGE}/package.json`, JSON.stringify(MANIFEST)],
    [GLOBALS_FILE, GLOBALS],
  ]);
}
