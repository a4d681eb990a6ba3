import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'rolldown';

const PACKAGE_FOLDER = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/;
const HEADING = 'The libraries that are bundled into this folder, and their notices.\n';

const read = (path: string): string => readFileSync(path, 'utf8');

/** A library's licence and notice files, or else the licence section of its README. */
function noticeIn(folder: string): string {
  const texts = (pattern: RegExp, place = folder): string[] =>
    readdirSync(place, { withFileTypes: true })
      .filter(({ name }) => pattern.test(name))
      .flatMap((entry) => (entry.isFile() ? read(`${place}/${entry.name}`) : texts(/./, `${place}/${entry.name}`)));
  const files = texts(/^(licen[cs]e|notice|thirdpartynotice)/i).join('\n');
  const notice = files || texts(/^readme/i)[0]?.match(/^(#+ *)?licen[cs]e.*/ims)?.[0];
  const { license, author } = JSON.parse(read(`${folder}/package.json`));
  return notice ?? `Licence: ${license}. Author: ${author?.name ?? author ?? 'not named'}.`;
}

/** The folder of a package, and those of all that it depends on. */
function withDependencies(folder: string): string[] {
  const places = [...folder.matchAll(/\/node_modules\//g)].map(({ index }) => folder.slice(0, index));
  const names = Object.keys(JSON.parse(read(`${folder}/package.json`)).dependencies ?? {});
  const find = (name: string) =>
    [...places, folder].map((place) => `${place}/node_modules/${name}`).findLast(existsSync);
  return [folder, ...names.flatMap((name) => find(name) ?? []).flatMap(withDependencies)];
}

function noticesOf(modules: string[]): string {
  const folders = modules.flatMap((path) => {
    const folder = path.match(PACKAGE_FOLDER)?.[0];
    if (folder === undefined) return [];
    // A minified file is a bundle already, of packages that our bundler never sees.
    return path.endsWith('.min.js') ? withDependencies(folder) : [folder];
  });
  const notices = [...new Set(folders)].map((folder) => ({ path: folder, notice: noticeIn(folder) }));
  // This generator has an author of its own, named only in a comment that bundling drops.
  const alea = modules.find((path) => path.endsWith('/seedrandom/lib/alea.js'));
  if (alea !== undefined) notices.push({ path: alea, notice: read(alea).replace(/\(function.*/s, '') });

  const holders = new Map<string, Set<string>>();
  for (const { path, notice } of notices) {
    holders.set(notice, (holders.get(notice) ?? new Set()).add(path.replace(/^.*\/node_modules\//, '')));
  }
  const sections = [...holders].map(([notice, names]) => `${[...names].sort().join('\n')}\n\n${notice.trim()}\n`);
  return [HEADING, ...sections.sort()].join(`\n${'='.repeat(80)}\n\n`);
}

/**
 * For rolldown and vite: `write` puts beside a bundle the notices of the libraries that it took in. Vite bundles each
 * worker apart and earlier, so `collect` notes theirs.
 */
export function thirdPartyNotices(): { collect: Plugin; write: Plugin } {
  const modules = new Set<string>();
  const collect: Plugin = {
    name: 'third-party-notices',
    renderChunk(_code, { moduleIds }) {
      // An id that starts with a null byte is a bundler's own helper, and not a file.
      for (const id of moduleIds) if (!id.startsWith('\0')) modules.add(id.replaceAll('\\', '/'));
    },
  };
  const write: Plugin = {
    ...collect,
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-NOTICES.txt', source: noticesOf([...modules]) });
    },
  };
  return { collect, write };
}
