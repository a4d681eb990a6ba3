import { fileURLToPath } from 'node:url';
import { defineConfig, normalizePath, type Rolldown } from 'vite';
import { thirdPartyNotices } from './notices.ts';
import { portableMatter } from './portable-matter.ts';

const path = (relative: string): string => fileURLToPath(new URL(`../${relative}`, import.meta.url));

const notices = thirdPartyNotices();

// Tanks are named after their classes.
const output = { keepNames: true };
const checks = { pluginTimings: false };

// WebKit runs a worker's entry a second time if a chunk imports it, so an entry holds nothing that a chunk could need.
const allButTheEntry: Rolldown.CodeSplittingGroup = {
  debugName: 'library',
  tags: ['$initial'],
  name: (id, graph) => (graph.getModuleInfo(id)?.isEntry ? null : 'library'),
};

// The page takes from the library only what it names, so that the bundled bots are not in its first view. Java's
// library is the one part whose files are imported for their effect.
const isIn = (id: string, folder: string): boolean => id.startsWith(normalizePath(path(folder)));
const treeshake = {
  moduleSideEffects: (id: string): false | undefined =>
    (isIn(id, 'src/') || isIn(id, 'bots/')) && !isIn(id, 'src/runtimes/java/') ? false : undefined,
};

export default defineConfig({
  root: path('arena'),
  base: './',
  logLevel: 'warn',
  plugins: [portableMatter(), notices.write],
  resolve: {
    alias: [
      { find: /^affect-arena$/, replacement: path('src/entries/index.ts') },
      { find: /^affect-arena\/(\w+)$/, replacement: path('src/entries/$1.ts') },
    ],
  },
  worker: {
    format: 'es',
    plugins: () => [portableMatter(), notices.collect],
    rolldownOptions: { output: { ...output, codeSplitting: { groups: [allButTheEntry] } }, checks },
  },
  build: {
    outDir: path('dist/arena'),
    emptyOutDir: true,
    target: 'es2023',
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // The editor's TypeScript is large, but it loads only when the editor is opened.
    chunkSizeWarningLimit: 10_000,
    rolldownOptions: { output, checks, treeshake },
  },
});
