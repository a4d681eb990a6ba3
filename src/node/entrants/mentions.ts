import { basename, dirname, resolve, sep } from 'node:path';
import { findBundled } from '../../runtimes/bundled.ts';
import { kindOf, statOf } from '../files/input-files.ts';
import { folded, stemOf } from './bot-index.ts';
import { entriesOf, hasStockName, homeOf, rivalsIn } from './entrant-folder.ts';

/** A student may keep this many bots; a class has at least as many students. */
const FEW = 3;

const parentOf = (path: string): string => dirname(resolve(path));
const liesIn = (path: string, folder: string): boolean => (resolve(path) + sep).startsWith(resolve(folder) + sep);

/** What the paths of one command tell about each other: above all, which folder is a class and which a student's. */
export class Mentions {
  private readonly paths: readonly string[];
  private readonly rivals = new Map<string, string[]>();

  constructor(texts: readonly string[]) {
    this.paths = texts.filter((text) => statOf(text) !== undefined && findBundled(text)?.name !== text);
  }

  isFolder(text: string): boolean {
    return this.paths.includes(text) && statOf(text)?.isDirectory() === true;
  }

  /** The folders of which everything is given, as by `class/*`. */
  wholeFolders(): string[] {
    const given = new Set(this.paths.map((path) => resolve(path)));
    return [...new Set(this.paths.map((path) => dirname(path)))].filter((folder) => {
      const inside = this.paths.filter((path) => dirname(path) === folder);
      if (inside.length < 2 || inside.some((path) => basename(path).startsWith('.'))) return false;
      return entriesOf(folder).every((path) => given.has(resolve(path)));
    });
  }

  /** Whether `folder` holds one bot, with whatever that imports. */
  holdsOneBot(folder: string): boolean {
    return this.rivalsIn(folder).length === 1;
  }

  /** Whether `folder` is one entrant's. One with several bots is so only if the paths beside it show a class. */
  isOneEntrant(folder: string): boolean {
    const rivals = this.rivalsIn(folder);
    if (rivals.length < 2) return rivals.length === 1;
    const parent = parentOf(folder);
    const beside = this.paths.filter((path) => parentOf(path) === parent && resolve(path) !== resolve(folder));
    const folders = beside.filter((path) => this.isFolder(path) && this.rivalsIn(path).length > 0);
    const singles = folders.filter((path) => this.holdsOneBot(path));
    if (2 * singles.length > folders.length + 1) return true;
    // A class and bots of one's own lie side by side in the working folder, so that proves nothing.
    if (parent === resolve()) return false;
    const classmates = singles.length + beside.filter((path) => kindOf(path) !== undefined).length;
    if (classmates >= Math.max(FEW, rivals.length)) return true;
    const isMain = (path: string): boolean =>
      hasStockName(path) || kindOf(path) === 'team' || folded(stemOf(path)) === folded(basename(folder));
    const isInClass = beside.length > 0 || this.paths.some((path) => resolve(path) === parent);
    return isInClass && rivals.length <= FEW && rivals.some(isMain);
  }

  /** The student's folder, for a file such as `class/amy/MyBot.ts` that is given with others from `class`. */
  folderOf(file: string): string | undefined {
    const home = homeOf(file);
    if (kindOf(file) === undefined || !hasStockName(file) || liesIn('.', home)) return undefined;
    const hasClassmate = this.paths.some((path) => liesIn(path, parentOf(home)) && !liesIn(path, home));
    return hasClassmate && this.holdsOneBot(home) ? home : undefined;
  }

  private rivalsIn(folder: string): string[] {
    const rivals = this.rivals.get(folder) ?? rivalsIn(folder);
    this.rivals.set(folder, rivals);
    return rivals;
  }
}
