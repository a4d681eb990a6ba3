import { createSystem, createVirtualTypeScriptEnvironment } from '@typescript/vfs';
import { createWorker } from '@valtown/codemirror-ts/worker';
import { expose } from 'comlink';
import ts from 'typescript';
import { DENIED_GLOBALS } from '../../src/runtimes/script/globals.ts';
import { declarations, GLOBALS_FILE } from './declarations.ts';

/** The settings that `affect-arena new` writes for other editors. */
const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  lib: ['lib.es2023.d.ts'],
  types: [],
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  isolatedModules: true,
  strict: true,
};
const PREFERENCES: ts.UserPreferences = { includeCompletionsForModuleExports: true, quotePreference: 'single' };
const FORMAT = ts.getDefaultFormatCodeSettings('\n');

const environment = createVirtualTypeScriptEnvironment(createSystem(declarations()), [GLOBALS_FILE], ts, OPTIONS);
const { languageService } = environment;
const basics = createWorker(() => environment);

function isOffered({ name, kind, kindModifiers, source }: ts.CompletionEntry, isMember: boolean): boolean {
  if (kind === ts.ScriptElementKind.warning) return false;
  if (source !== undefined) return source === 'affect-arena/bot';
  return isMember || !(kindModifiers?.includes('declare') && Object.hasOwn(DENIED_GLOBALS, name));
}

// The library's own completions have neither documentation nor imports, and leave out most globals.
const language = {
  ...basics,

  /** An empty file would count as a missing one. */
  updateFile: ({ path, code }: { path: string; code: string }): void => basics.updateFile({ path, code: code || ' ' }),

  completions(path: string, position: number): ts.CompletionEntry[] {
    const found = languageService.getCompletionsAtPosition(path, position, PREFERENCES);
    return found?.entries.filter((entry) => isOffered(entry, found.isMemberCompletion)) ?? [];
  },

  details: (path: string, position: number, { name, source, data }: ts.CompletionEntry) =>
    languageService.getCompletionEntryDetails(path, position, name, FORMAT, source, PREFERENCES, data),
};

export type Language = typeof language;

void basics.initialize();
expose(language);
