// What the bundler leaves undone for the package: an executable command, and the notices of the code that it copied in.
// With the argument `arena`, it writes the web app's notices instead.
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const read = (path) => readFileSync(path, 'utf8');

/** A library's licence and notice files, or else the licence section of its README. */
function noticesIn(folder) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  const texts = (pattern) =>
    files.filter(({ name }) => pattern.test(name)).map(({ name }) => read(`${folder}/${name}`));
  const notices = texts(/^(licen[cs]e|notice|thirdpartynotice)/i);
  if (notices.length > 0) return notices;
  return [texts(/^readme/i)[0]?.match(/^(#+ *)?licen[cs]e.*/ims)?.[0] ?? 'See its package.json.'];
}

const isArena = process.argv[2] === 'arena';
const { packages } = JSON.parse(read('package-lock.json'));

/** The folders of the packages that the sources under `root` name, and of all that those need. */
function foldersUsedBy(root) {
  const sources = readdirSync(root, { recursive: true }).filter((file) => /\.tsx?$/.test(file));
  const imports = sources.flatMap((file) => [
    ...read(`${root}/${file}`).matchAll(/(?:from |import[ (])'((?:@[\w-]+\/)?\w[\w.-]*)/g),
  ]);
  const found = new Set(imports.map(([, name]) => `node_modules/${name}`));
  for (const folder of found) {
    for (const name of Object.keys(packages[folder]?.dependencies ?? {})) {
      const nested = `${folder}/node_modules/${name}`;
      found.add(nested in packages ? nested : `node_modules/${name}`);
    }
  }
  return found;
}

const extras = foldersUsedBy(isArena ? 'arena' : 'src');
const folders = Object.entries(packages)
  .filter(
    ([folder, { dev, optional }]) => folder !== '' && (extras.has(folder) || (!dev && !optional)) && existsSync(folder),
  )
  .map(([folder]) => folder);

// This generator has an author of its own, named only in a comment that bundling drops.
const alea = read('node_modules/seedrandom/lib/alea.js').split('(function')[0];
const holders = new Map([[alea.trim(), ['seedrandom/lib/alea.js']]]);
for (const folder of folders) {
  const notice = noticesIn(folder).join('\n').trim();
  holders.set(notice, [...(holders.get(notice) ?? []), folder.split('node_modules/').at(-1)]);
}

const sections = [...holders].map(([notice, names]) => `${names.join('\n')}\n\n${notice}\n`);
const heading =
  'The libraries that affect-arena uses, some of which are bundled into this folder, and their notices.\n';
writeFileSync(
  `dist/${isArena ? 'arena' : 'lib'}/THIRD-PARTY-NOTICES.txt`,
  [heading, ...sections].join(`\n${'='.repeat(80)}\n\n`),
);

// npm sets this bit only when it links the command, so a rebuild would break `npx affect-arena` in a clone.
if (!isArena) chmodSync('dist/lib/cli.js', 0o755);
