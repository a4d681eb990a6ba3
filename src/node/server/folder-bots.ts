import { join, sep } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import type { FolderBot } from '../../formats/folder-listing.ts';
import { Compiler } from '../entrants/contestant.ts';
import { named } from '../entrants/entrant-names.ts';
import { scopeOf } from '../entrants/entrants.ts';
import { Examiner } from '../entrants/examiner.ts';
import { entrantOfFile, type FoundEntrant, findOthers } from '../entrants/found.ts';
import { noEntrants, sortGiven } from '../entrants/given.ts';
import { isJava, kindOf } from '../entrants/kinds.ts';
import { mainFile, mainFiles } from '../entrants/main-file.ts';
import type { ManifestReader } from '../entrants/manifest-reader.ts';
import { isWithin, realPath, statOf } from '../files/input-files.ts';

/** Finds a folder's bots as a tournament does, but they may import each other, and a subfolder without code is none. */
export async function compileFolder(folder: string, reader: ManifestReader): Promise<FolderBot[]> {
  const scope = scopeOf();
  // With its separator, a folder called Walls is not taken for the bundled bot.
  const given = await sortGiven([join(folder, sep)], scope.onNotice);
  const found = await findOthers(given, { scope, examiner: new Examiner(new Compiler(scope), reader) });
  const entrants = found.filter(({ files }) => files.some(({ path, mayEnter }) => mayEnter || kindOf(path)));
  if (entrants.length === 0) throw noEntrants(folder);
  return named(entrants.flatMap(robotsOfPackage)).map((entrant) => {
    const savedAt = Math.max(0, ...entrant.property.map((path) => statOf(path)?.mtimeMs ?? 0));
    return { name: entrant.name, savedAt, ...codeOf(entrant, folder) };
  });
}

/** Java keeps all of an author's robots in one package's folder, so there each is a bot of its own. */
function robotsOfPackage(entrant: FoundEntrant): FoundEntrant[] {
  const mains = mainFiles(entrant.files, true);
  if (!entrant.isFolder || !mains.every(({ path, mayEnter }) => mayEnter && isJava(path))) return [entrant];
  return mains.map(entrantOfFile);
}

function codeOf({ files }: FoundEntrant, folder: string) {
  // A link or a `.team` file can lead to any file, and whatever is compiled is served.
  const isOutside = (path: string): boolean => !isWithin(realPath(path), realPath(folder));
  const outsider = files.find(({ path, members }) => isOutside(path) || members.some(isOutside));
  if (outsider) return { error: `${outsider.path} leads outside ${folder}, so it is not served. Copy that file in.` };
  try {
    const { spec, bundles } = mainFile(files, true);
    return { spec, bundles };
  } catch (error) {
    if (error instanceof InputError) return { error: error.message };
    throw error;
  }
}
