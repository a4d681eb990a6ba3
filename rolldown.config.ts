import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { defineConfig } from 'rolldown';
import { fingerprints } from './.config/fingerprints.ts';
import { portableMatter } from './.config/portable-matter.ts';

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

// Loading these from their hundreds of small files would take longer than a short battle, and a sandbox may read
// nothing outside dist/lib.
const BUNDLED = /^(@stdlib\/|seedrandom|zod|fastest-levenshtein|fflate|crc-32|echarts|matter-js|ses$|@jridgewell\/)/;
const external = Object.keys(dependencies).filter((name) => !BUNDLED.test(name));

// V8 treats a module's own constants and functions as fixed, but not imported ones, so a turn stays in one file.
const SIMULATION =
  /[\\/](src[\\/](core|affect|speech|rules|engine|api|tactics|team|spec|recording|battle|runtimes(?![\\/]script))|bots)[\\/]/;
// Left out: the reader of typed JSON, whose library would slow every start, and `printable`, which is all that --help needs.
const isSimulation = (id) =>
  SIMULATION.test(id.slice(process.cwd().length)) && !/node_modules|typed-json|printable/.test(id);

export default defineConfig({
  input: {
    ...Object.fromEntries(
      ['index', 'bot', 'affect', 'node', 'scenarios', 'cli', 'sandbox'].map((entry) => [
        entry,
        `src/entries/${entry}.ts`,
      ]),
    ),
    'scenario-worker': 'src/node/executors/scenario-worker.ts',
    watchdog: 'src/node/executors/sandbox/watchdog.ts',
  },
  plugins: [portableMatter(), fingerprints()],
  platform: 'neutral',
  resolve: { mainFields: ['module', 'main'] },
  external: (id) => isBuiltin(id) || external.some((name) => id === name || id.startsWith(`${name}/`)),
  output: {
    dir: 'dist/lib',
    cleanDir: true,
    keepNames: true,
    // They are a third of the code, and every process must read past them. Notices go in a file of their own.
    comments: false,
    codeSplitting: { groups: [{ name: 'simulation', test: isSimulation }] },
  },
});
