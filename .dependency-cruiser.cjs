/** What each folder of src/ may import, besides itself and core. docs/architecture.md explains the layers. */
const inner = {
  core: [],
  charts: [],
  affect: [],
  rules: [],
  engine: ['rules'],
  bodies: [],
  rigid: ['rules', 'engine', 'bodies'],
  api: ['rules'],
  tactics: ['rules', 'api'],
  team: ['rules', 'api', 'tactics', 'affect'],
  battle: ['rules', 'engine', 'rigid', 'api'],
  scenarios: ['affect', 'bodies'],
  formats: ['rules', 'battle'],
  tournament: ['battle'],
  studies: ['affect', 'team', 'scenarios', 'tournament'],
};
const layers = {
  ...inner,
  host: Object.keys(inner),
  node: [...Object.keys(inner), 'host'],
  cli: [...Object.keys(inner), 'host', 'node'],
};

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(layers).map(([folder, allowed]) =>
      forbid(
        `${folder}-imports-only-its-layers`,
        { path: `^src/${folder}/` },
        { path: '^(src|bots|arena|test)/', pathNot: `^src/(${['core', folder, ...allowed].join('|')})/` },
      ),
    ),
    forbid('every-folder-is-a-layer', { path: `^src/(?!(${Object.keys(layers).join('|')})/)[^/]+/` }, {}),
    forbid(
      'scenarios-stand-apart',
      { path: '^src/scenarios/([^/]+)/' },
      { path: '^src/scenarios/[^/]+/', pathNot: '^src/scenarios/$1/' },
    ),
    forbid('bots-use-the-public-entry', { path: '^bots/' }, { pathNot: '^(bots/|src/bot\\.ts$)' }),
    forbid('arena-uses-browser-entries', { path: '^arena/' }, { path: '^(bots/|src/(.+/|node\\.ts|cli\\.ts))' }),
    forbid('matter-stays-in-bodies', { pathNot: '^src/bodies/' }, { path: 'node_modules/matter-js/' }),
    forbid('built-ins-stay-in-node', { pathNot: '^src/(node|cli)(/|\\.ts$)' }, { dependencyTypes: ['core'] }),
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
