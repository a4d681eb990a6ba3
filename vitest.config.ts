import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { portableMatter } from './.config/portable-matter.ts';

const source = fileURLToPath(new URL('src/entries', import.meta.url));

export default defineConfig({
  plugins: [portableMatter()],
  resolve: {
    alias: [
      { find: /^affect-arena$/, replacement: `${source}/index.ts` },
      { find: /^affect-arena\/(\w+)$/, replacement: `${source}/$1.ts` },
    ],
  },
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
    // Many tests wait on a child process, so the core that vitest would leave free is better used.
    maxWorkers: '100%',
  },
});
