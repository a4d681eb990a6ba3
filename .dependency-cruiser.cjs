/** What each folder of src/ may import, besides itself and core. docs/architecture.md explains the layers. */
const portable = {
  core: [],
  charts: [],
  affect: [],
  speech: ['affect'],
  rules: [],
  engine: ['rules'],
  bodies: [],
  rigid: ['rules', 'engine', 'bodies'],
  api: ['rules'],
  tactics: ['rules', 'api'],
  team: ['rules', 'api', 'tactics', 'affect', 'speech'],
  spec: ['rules', 'engine', 'rigid', 'api'],
  recording: ['rules', 'engine', 'api', 'spec'],
  runtimes: ['rules', 'api', 'tactics', 'speech', 'team', 'spec', 'formats'],
  battle: ['rules', 'engine', 'rigid', 'api', 'spec', 'recording', 'runtimes'],
  testing: ['affect', 'rules', 'engine', 'rigid', 'api', 'spec', 'recording', 'runtimes', 'battle'],
  scenarios: ['affect', 'speech', 'bodies', 'api', 'runtimes'],
  formats: ['rules', 'spec'],
  tournament: ['spec'],
  experiments: ['spec', 'tournament'],
  studies: ['affect', 'speech', 'team', 'scenarios', 'tournament'],
};
const layers = {
  ...portable,
  node: Object.keys(portable),
  cli: [...Object.keys(portable), 'node'],
  entries: [...Object.keys(portable), 'node', 'cli'],
};
/** Runtimes run the bundled bots, and hand the entries for bots to those from files. */
const BOTS_AND_THEIR_API = 'bots/index\\.ts$|src/entries/(bot|affect)\\.ts$';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([folder, allowed]) =>
      forbid(
        `${folder}-imports-only-its-layers`,
        { path: `^src/${folder}/` },
        {
          path: '^(src|bots|arena|test)/',
          pathNot: [
            `^src/(${['core', folder, ...allowed].join('|')})/`,
            ...(['runtimes', 'entries'].includes(folder) ? [`^(${BOTS_AND_THEIR_API})`] : []),
          ],
        },
      ),
    ),
    forbid('every-file-is-in-a-layer', { path: `^src/(?!(${Object.keys(layers).join('|')})/)` }, {}),
    forbid(
      'a-runtime-is-reached-through-load',
      {
        pathNot:
          '^src/(runtimes/(load\\.ts|script/|java/)|node/(battles/debugging|entrants/compile|runs/provenance|executors/sandbox/main)\\.ts)|^arena/.*worker\\.ts',
      },
      { path: '^src/runtimes/script/' },
    ),
    forbid(
      'java-loads-only-for-java-robots',
      { pathNot: '^src/(runtimes/(load\\.ts|java/)|node/entrants/javac?\\.ts)' },
      { path: '^src/runtimes/java/', dependencyTypesNot: ['dynamic-import', 'type-only'] },
    ),
    forbid(
      'scenarios-stand-apart',
      { path: '^src/scenarios/([^/]+)/' },
      { path: '^src/scenarios/[^/]+/', pathNot: '^src/scenarios/$1/' },
    ),
    forbid(
      'the-affect-entry-has-no-tank-code',
      { path: '^src/entries/affect\\.ts$' },
      { path: '^(src|bots)/', pathNot: '^src/(core|affect|speech)/' },
    ),
    forbid('bots-use-the-public-entry', { path: '^bots/' }, { pathNot: '^(bots/|src/entries/bot\\.ts$)' }),
    forbid(
      'arena-needs-no-node',
      { path: '^arena/' },
      { path: '^(bots|src/(node|cli))/|^src/entries/(node|cli|sandbox)' },
    ),
    forbid('matter-stays-in-bodies', { pathNot: '^src/bodies/' }, { path: 'node_modules/matter-js/' }),
    forbid('built-ins-stay-in-node', { pathNot: '^src/(node|cli)/' }, { dependencyTypes: ['core'] }),
    forbid('no-cycles', {}, { circular: true }),
    forbid('imports-resolve', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
