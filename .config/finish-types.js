// Makes what `tsc` wrote stand alone, since users lack the libraries that we bundle. Declarations that no entry leads to
// are removed. Some public types are inferred from zod's schemas, so zod's declarations are copied in.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const TYPES = join('dist/types');
const ZOD = join(TYPES, 'zod');
const ZOD_SOURCE = dirname(fileURLToPath(import.meta.resolve('zod/package.json')));
/** A comment is matched too, so that an example in it is passed over. */
const IMPORT = /\/\*\*.*?\*\/|(?<=from |import[ (])['"](\.[^'"]*|zod\b[^'"]*)['"]/gs;

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const reached = new Set(Object.values(exports).flatMap(({ types }) => (types ? join(types) : [])));

/** Notes what `file` imports, and returns a relative address for it. */
function follow(specifier, file) {
  const target = specifier.startsWith('.')
    ? join(dirname(file), specifier)
    : join(ZOD, relative(ZOD_SOURCE, fileURLToPath(import.meta.resolve(specifier))));
  reached.add(target.replace(/\.[jt]s$/, '.d.ts'));
  return specifier.startsWith('.') ? specifier : relative(dirname(file), target).replaceAll(sep, '/');
}

rmSync(ZOD, { recursive: true, force: true });
cpSync(join(ZOD_SOURCE, 'LICENSE'), join(ZOD, 'LICENSE'));
for (const file of reached) {
  if (file.startsWith(ZOD + sep)) cpSync(join(ZOD_SOURCE, relative(ZOD, file)), file);
  const relink = (text, specifier) => (specifier === undefined ? text : `'${follow(specifier, file)}'`);
  writeFileSync(file, readFileSync(file, 'utf8').replace(IMPORT, relink));
}

for (const path of readdirSync(TYPES, { recursive: true })) {
  if (path.endsWith('.d.ts') && !reached.has(join(TYPES, path))) rmSync(join(TYPES, path));
}
