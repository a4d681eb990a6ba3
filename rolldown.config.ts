import { readFileSync } from 'node:fs';
import { defineConfig } from 'rolldown';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

// Loading these from their hundreds of small files would take longer than a short battle.
const BUNDLED = /^(@stdlib\/|seedrandom|zod|fastest-levenshtein)/;
const external = Object.keys(dependencies).filter((name) => !BUNDLED.test(name));

export default defineConfig({
  input: Object.fromEntries(['index', 'bot', 'affect', 'cli'].map((entry) => [entry, `src/${entry}.ts`])),
  platform: 'neutral',
  resolve: { mainFields: ['module', 'main'] },
  external: (id) => id.startsWith('node:') || external.some((name) => id === name || id.startsWith(`${name}/`)),
  output: { dir: 'dist/lib', cleanDir: true, keepNames: true },
});
