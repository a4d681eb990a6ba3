import { readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { defineConfig } from 'rolldown';
import { esmExternalRequirePlugin } from 'rolldown/plugins';
import { constantImports } from './.config/constant-imports.ts';
import { fingerprints } from './.config/fingerprints.ts';
import { thirdPartyNotices } from './.config/notices.ts';
import { portableMatter } from './.config/portable-matter.ts';

// A dependency is installed with us, and a dev dependency is bundled. Bundle a library that is large on disk, that
// would slow a start with its many small files, or that a sandbox needs, since that may read nothing outside dist/lib.
const installed = Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies);
const external = [/^node:/, ...builtinModules, ...installed];

// All that `affect-arena/affect` loads, with the parts of src/core that it needs. It holds no tank code.
const MINDS = /^[\\/]src[\\/](affect[\\/]|speech[\\/]|entries[\\/]affect\.ts)/;
const isMinds = (id) => MINDS.test(id.slice(process.cwd().length));

// V8 treats a module's own constants and functions as fixed, but not imported ones, so a turn stays in one file.
// `constantImports` makes up for the maths and minds that it must take from the other.
const SIMULATION =
  /[\\/](src[\\/](core|rules|engine|api|tactics|team|spec|recording|battle|runtimes(?![\\/](script|java)))|bots)[\\/]/;
// Left out: the reader of typed JSON, whose library would slow every start, and `printable`, which is all that --help needs.
const isSimulation = (id) =>
  SIMULATION.test(id.slice(process.cwd().length)) && !/node_modules|typed-json|printable/.test(id);

export default defineConfig({
  input: {
    ...Object.fromEntries(
      ['index', 'bot', 'affect', 'node', 'scenarios', 'testing', 'cli', 'sandbox'].map((entry) => [
        entry,
        `src/entries/${entry}.ts`,
      ]),
    ),
    'scenario-worker': 'src/node/executors/scenario-worker.ts',
    watchdog: 'src/node/executors/sandbox/watchdog.ts',
  },
  plugins: [
    portableMatter(),
    fingerprints(),
    constantImports('simulation', 'minds'),
    constantImports('runtime', 'minds'),
    thirdPartyNotices().write,
    esmExternalRequirePlugin({ external }),
  ],
  platform: 'neutral',
  resolve: { mainFields: ['module', 'main'] },
  output: {
    dir: 'dist/lib',
    cleanDir: true,
    keepNames: true,
    // They are a third of the code, and every process must read past them. Notices go in a file of their own.
    comments: false,
    codeSplitting: {
      groups: [
        { name: 'minds', test: isMinds, priority: 1 },
        { name: 'simulation', test: isSimulation },
      ],
    },
  },
});
