import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { portableMatter } from './.config/portable-matter.ts';

const entries = fileURLToPath(new URL('src/entries', import.meta.url));

/** These play long battles through the public entries alone, so they use the last build, which is several times as fast. */
const ON_THE_BUILD = [
  'test/bots/*.test.ts',
  'test/cli/{class,out-folder,robocode-cases,tournament}.test.ts',
  'test/{arena/scenarios,scenarios/own-scenario,scenarios/crossroad/strategy-files}.test.ts',
  'test/tactics/{cover,crossfire,driver,gun,navigator,pack,radar,saved-learning,situation}.test.ts',
  'test/{e2e/docs,e2e/first-bot,engine/pitfalls,rigid/maps,scenarios/conformance,team/affective-robot,team/cover}.test.ts',
];

const common = { setupFiles: ['test/setup.ts'], testTimeout: 120_000, hookTimeout: 120_000, isolate: false };

export default defineConfig({
  test: {
    // Many tests wait on a child process, so the core that vitest would leave free is better used.
    maxWorkers: '100%',
    projects: [
      {
        plugins: [portableMatter()],
        resolve: {
          alias: [
            { find: /^affect-arena$/, replacement: `${entries}/index.ts` },
            { find: /^affect-arena\/(\w+)$/, replacement: `${entries}/$1.ts` },
          ],
        },
        test: { ...common, name: 'source', include: ['test/**/*.test.ts'], exclude: ON_THE_BUILD },
      },
      { test: { ...common, name: 'build', include: ON_THE_BUILD, server: { deps: { external: [/\/dist\/lib\//] } } } },
    ],
  },
});
