import { basename, dirname, resolve, sep } from 'node:path';
import type { CatalogueEntry } from '../api/team.ts';
import { distinctNames, findBundled } from '../battle/lineup.ts';
import { InputError } from '../core/input-error.ts';
import { entrantsIn, mainFileOf } from './entrant-folder.ts';
import { type ResolveOptions, resolveEntrants } from './entrants.ts';
import { kindOf, statOf } from './input-files.ts';
import { realPath } from './names.ts';
import { stemOf } from './shelf.ts';
import type { ContestantSource } from './sources.ts';

const MAX_ENTRANTS = 1000;

/** An entrant that has been found, but not yet compiled. */
export interface Applicant {
  /** Unique, and the same in whatever order the entrants were given. */
  readonly name: string;
  /** Or why it has none. */
  readonly source: ContestantSource | InputError;
  /** Real paths of the files and folders that are its own, and so off limits to the others. */
  readonly property: readonly string[];
}

export interface Search extends ResolveOptions {
  /** Whether the division is one of teams, if that is known. */
  readonly wantsTeams: boolean | undefined;
  /** A folder that is never an entrant. */
  readonly out?: string;
}

interface Find extends Omit<Applicant, 'name'> {
  /** The same for two mentions of one entrant. */
  readonly identity: string;
  /** What to call it, from the shortest name to the most telling. */
  readonly names: readonly string[];
}

/**
 * Finds the entrants that `principals` and `others` stand for, in that order. A folder is one entrant among the
 * principals, and holds many among the others. A mistyped name or path throws; an entrant's own flaws do not.
 */
export function findApplicants(
  catalogue: readonly CatalogueEntry[],
  principals: readonly string[],
  others: readonly string[],
  search: Search,
): Applicant[] {
  const finder = new Finder(catalogue, search);
  // Principals have one author, whose new version may well extend the old.
  const first = principals
    .map((text) => finder.one(text))
    .map((find, _, all) => ({ ...find, property: all.flatMap(({ property }) => property) }));
  const named = others.filter((text) => !finder.isFolder(text)).map((text) => finder.one(text));
  // A lone challenger is often also listed with its opponents, and does not mean to meet itself.
  const finds = [...first, ...named.filter(({ identity }) => first.length !== 1 || identity !== first[0]?.identity)];
  for (const folder of others.filter((text) => finder.isFolder(text))) {
    const known = new Set(finds.map(({ identity }) => identity));
    finds.push(...finder.allIn(folder).filter(({ identity }) => !known.has(identity)));
  }
  checkCount(finds.length);
  const names = distinctNames(tellingNames(finds));
  return finds.map(({ source, property }, index) => ({ name: names[index] as string, source, property }));
}

function checkCount(entrants: number): void {
  if (entrants <= MAX_ENTRANTS) return;
  throw new InputError(`There are ${entrants} entrants, but a tournament holds at most ${MAX_ENTRANTS}. Enter fewer.`);
}

class Finder {
  private readonly catalogue: readonly CatalogueEntry[];
  private readonly search: Search;

  constructor(catalogue: readonly CatalogueEntry[], search: Search) {
    this.catalogue = catalogue;
    this.search = search;
  }

  isFolder(text: string): boolean {
    return statOf(text)?.isDirectory() === true && findBundled(text, this.catalogue)?.name !== text;
  }

  one(text: string): Find {
    if (kindOf(text) === 'battle' && statOf(text)?.isFile()) {
      throw new InputError(
        `${text} is one battle, not an entrant. Give bundled names, bots, teams or a folder of them.`,
      );
    }
    if (this.isFolder(text) || (kindOf(text) !== undefined && statOf(text)?.isFile())) return this.at(text);
    const { contestants, files } = resolveEntrants(this.catalogue, [text], this.search);
    const source = contestants[0] as ContestantSource;
    if (!('bundled' in source)) return this.at(files[0] as string);
    return { identity: source.bundled, names: [source.bundled], source, property: [] };
  }

  allIn(folder: string): Find[] {
    const { out, onNotice, wantsTeams } = this.search;
    const isOut = (path: string): boolean => out !== undefined && realPath(path) === realPath(out);
    const skip = (path: string, why: string): void => {
      if (!isOut(path)) onNotice?.(`${path} ${why}, so it is not entered.`);
    };
    const paths = entrantsIn(folder, skip);
    if (paths.length === 0) throw new InputError(`${folder} holds no entrants. Give each a file or a subfolder in it.`);
    checkCount(paths.length);
    const finds = paths.map((path) => this.at(path));
    const members = new Set(finds.flatMap(({ source }) => (wantsTeams && 'members' in source ? filesOf(source) : [])));
    return finds.filter(({ identity }, index) => {
      const isMember = members.has(identity) && kindOf(paths[index] as string) === 'code';
      if (isMember) skip(paths[index] as string, 'is listed in a .team file');
      return !isMember;
    });
  }

  private at(path: string): Find {
    const isFolder = statOf(path)?.isDirectory() === true;
    const names = namesOf(resolve(path), isFolder);
    let main = path;
    try {
      if (isFolder) main = mainFileOf(path, this.search.wantsTeams);
      const source = resolveEntrants(this.catalogue, [main], this.search).contestants[0] as ContestantSource;
      const beside = filesOf(source).filter((file) => !isFolder && dirname(file) === dirname(resolve(path)));
      return { identity: resolve(main), names, source, property: [path, ...beside].map(realPath) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { identity: resolve(main), names, source: error, property: [realPath(path)] };
    }
  }
}

function filesOf(source: ContestantSource): string[] {
  return ('members' in source ? source.members : [source]).flatMap((code) =>
    'file' in code ? resolve(code.file) : [],
  );
}

/** `bot`, `alice/bot`, `alice/bot.ts`, `class/alice/bot.ts`, and so on. */
function namesOf(path: string, isFolder: boolean): string[] {
  const parts = path.split(sep);
  const stem = (isFolder ? '' : stemOf(path)) || basename(path);
  const longer = parts.map((_, index) => parts.slice(-1 - index).join('/')).slice(1);
  return [stem, `${parts.at(-2)}/${stem}`, ...longer].map((name) => name.normalize());
}

/** Lengthens the names that different entrants share, until they differ. */
function tellingNames(finds: readonly Find[]): string[] {
  const choices = finds.map(({ identity, names }) => ({ identity, names: [...names] }));
  while (true) {
    const clashing = choices.filter(
      ({ identity, names }) =>
        names.length > 1 && choices.some((other) => other.names[0] === names[0] && other.identity !== identity),
    );
    if (clashing.length === 0) return choices.map(({ names }) => names[0] as string);
    for (const { names } of clashing) names.shift();
  }
}
