// What the bundler leaves undone: an executable command, and each entry's types at the address that package.json gives.
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';

// npm sets this bit only when it links the command, so a rebuild would break `npx affect-arena` in a clone.
chmodSync('dist/lib/cli.js', 0o755);

// Users' tsconfig.json files name these addresses, since `new` writes them there, so they must not follow the sources.
for (const { types } of Object.values(JSON.parse(readFileSync('package.json', 'utf8')).exports)) {
  if (types === undefined) continue;
  mkdirSync(dirname(types), { recursive: true });
  writeFileSync(types, `export * from './entries/${basename(types, '.d.ts')}.ts';\n`);
}
