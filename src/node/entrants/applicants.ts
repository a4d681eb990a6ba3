import { basename, dirname, resolve, sep } from 'node:path';
import { distinctNames } from '../../core/distinct-names.ts';
import { InputError, quote } from '../../core/input-error.ts';
import { nearestName } from '../../core/nearest-name.ts';
import { findBundled } from '../../runtimes/bundled.ts';
import { kindOf, realPath, statOf } from '../files/input-files.ts';
import { stemOf } from './bot-index.ts';
import { entrantsIn, entriesOf, mainFileOf, straysIn } from './entrant-folder.ts';
import { type ResolveOptions, resolveEntrants } from './entrants.ts';
import { Mentions } from './mentions.ts';
import type { ContestantSource } from './sources.ts';

const MAX_ENTRANTS = 1000;
const STRAYS_SHOWN = 50;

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
  /** Its file or folder, or its bundled name. */
  readonly path: string;
  /** The same for two mentions of one entrant. */
  readonly identity: string;
  /** What to call it, from the shortest name to the most telling. */
  readonly names: readonly string[];
}

/**
 * Finds the entrants that `principals` and `others` stand for, in that order. A principal is one entrant, and may be
 * given by its name among the others. A mistyped name or path throws; an entrant's own flaws do not.
 */
export function findApplicants(principals: readonly string[], others: readonly string[], search: Search): Applicant[] {
  const finder = new Finder([...principals, ...others], search);
  const { named, listed } = finder.field(others, principals.length === 0 && others.length === 1);
  // However an entrant of a folder is mentioned, it has the name and the files that it has there.
  const asListed = (find: Find): Find => listed.find(({ identity }) => identity === find.identity) ?? find;
  const field = joined(named.map(asListed), listed);
  checkCount(field.length);
  // Principals have one author, whose new version may well extend the old.
  const first = principals
    .map((text) => asListed(finder.principal(text, field)))
    .map((find, _, all) => ({ ...find, property: all.flatMap(({ property }) => property) }));
  // A lone challenger is often also listed with its opponents, and does not mean to meet itself.
  const rest = named.map(asListed).filter(({ identity }) => first.length !== 1 || identity !== first[0]?.identity);
  const finds = joined([...first, ...rest], listed);
  checkCount(finds.length);
  const names = tellingNames(finds);
  return finds.map(({ source, property }, index) => ({ name: names[index] as string, source, property }));
}

/** `finds`, and once each those of `listed` that are not among them. */
function joined(finds: readonly Find[], listed: readonly Find[]): Find[] {
  const known = new Set(finds.map(({ identity }) => identity));
  return [...finds, ...listed.filter(({ identity }) => !known.has(identity) && known.add(identity))];
}

function checkCount(entrants: number): void {
  if (entrants <= MAX_ENTRANTS) return;
  throw new InputError(`There are ${entrants} entrants, but a tournament holds at most ${MAX_ENTRANTS}. Enter fewer.`);
}

class Finder {
  private readonly search: Search;
  private readonly mentions: Mentions;
  private readonly classes = new Set<string>();

  constructor(texts: readonly string[], search: Search) {
    const told = new Set<string>();
    const onNotice = (notice: string): void => {
      if (!told.has(notice)) search.onNotice?.(notice);
      told.add(notice);
    };
    this.search = { ...search, onNotice };
    this.mentions = new Mentions(texts);
  }

  /** Those that are `named` enter as often as they are given, and those `listed` by a folder once. */
  field(texts: readonly string[], isAlone: boolean): { named: Find[]; listed: Find[] } {
    // `class/*` brings along the clutter and the helpers that `class` leaves out.
    const wholes = new Mentions(texts).wholeFolders();
    const inWholes = new Set(wholes.flatMap((folder) => this.allIn(folder)).map(({ path }) => resolve(path)));
    const isInWhole = (text: string): boolean => statOf(text) !== undefined && wholes.includes(dirname(text));
    const named: Find[] = [];
    const listed: Find[] = [];
    for (const text of texts) {
      if (isInWhole(text) && !inWholes.has(resolve(text))) continue;
      if (this.mentions.isFolder(text)) listed.push(...(isAlone ? this.allIn(text) : this.inFolder(text)));
      else (isInWhole(text) && texts.indexOf(text) === texts.lastIndexOf(text) ? listed : named).push(this.one(text));
    }
    return { named, listed };
  }

  /** What `text` stands for: a path, or else the name that one of `field` has in the standings, or else any name. */
  principal(text: string, field: readonly Find[]): Find {
    if (this.mentions.isFolder(text) && this.classes.has(resolve(text))) {
      throw new InputError(`${text} holds many entrants, but one is wanted here. Give the name or the path of one.`);
    }
    if (this.mentions.isFolder(text) || (kindOf(text) !== undefined && statOf(text))) return this.one(text);
    const names = tellingNames(field);
    const bundled = findBundled(text);
    const isAlike = (name: string): boolean => name.toLowerCase() === text.normalize().toLowerCase();
    const exact = names.indexOf(text.normalize());
    const find = field[exact >= 0 || bundled !== undefined ? exact : names.findIndex(isAlike)];
    if (find === undefined) return this.one(text, names);
    if (bundled !== undefined && !('bundled' in find.source)) {
      this.search.onNotice?.(`${text} is taken to be ${find.path}, not the bundled ${bundled.name}.`);
    }
    return find;
  }

  private one(text: string, entrantNames: readonly string[] = []): Find {
    if (kindOf(text) === 'battle' && statOf(text)?.isFile()) {
      throw new InputError(
        `${text} is one battle, not an entrant. Give bundled names, bots, teams or a folder of them.`,
      );
    }
    if (this.mentions.isFolder(text)) return this.at(text);
    if (kindOf(text) !== undefined && statOf(text)?.isFile()) {
      const folder = this.mentions.folderOf(text);
      const whole = folder === undefined ? undefined : this.at(folder);
      return whole?.identity === resolve(text) ? whole : this.at(text);
    }
    try {
      const { contestants, files } = resolveEntrants([text], this.search);
      const source = contestants[0] as ContestantSource;
      if (!('bundled' in source)) return this.at(files[0] as string);
      return { path: source.bundled, identity: source.bundled, names: [source.bundled], source, property: [] };
    } catch (error) {
      const isMissing = statOf(text) === undefined && kindOf(text) === undefined && !findBundled(text);
      throw error instanceof InputError && isMissing ? noSuchPath(text, entrantNames, error) : error;
    }
  }

  private inFolder(folder: string): Find[] {
    if (!this.mentions.isOneEntrant(folder)) return this.allIn(folder);
    if (!this.mentions.holdsOneBot(folder)) {
      this.search.onNotice?.(
        `${folder} is taken to be one entrant's folder. To enter each bot in it, give their files.`,
      );
    }
    return [this.at(folder)];
  }

  private allIn(folder: string): Find[] {
    const { out, onNotice, wantsTeams } = this.search;
    const isOut = (path: string): boolean => out !== undefined && realPath(path) === realPath(out);
    const skip = (path: string, why: string): void => {
      if (!isOut(path)) onNotice?.(`${path} ${why}, so it is not entered.`);
    };
    const paths = entrantsIn(folder, skip);
    const strays = straysIn(folder);
    if (strays.length > 0) onNotice?.(strayNotice(folder, strays));
    this.classes.add(resolve(folder));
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
      const source = resolveEntrants([main], this.search).contestants[0] as ContestantSource;
      const beside = filesOf(source).filter((file) => !isFolder && dirname(file) === dirname(resolve(path)));
      return { path, identity: resolve(main), names, source, property: [path, ...beside].map(realPath) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { path, identity: resolve(main), names, source: error, property: [realPath(path)] };
    }
  }
}

function strayNotice(folder: string, strays: readonly string[]): string {
  const more = strays.length > STRAYS_SHOWN ? ` and ${strays.length - STRAYS_SHOWN} more` : '';
  return `Not entered from ${folder}: ${strays.slice(0, STRAYS_SHOWN).join(', ')}${more}. An entrant is a .ts, .js or .team file, or a folder: rename or unpack any that should play.`;
}

/** A word that names no bot may as well have been meant for a folder, or for one of the entrants. */
function noSuchPath(text: string, entrantNames: readonly string[], asName: InputError): InputError {
  const beside = statOf(dirname(text))?.isDirectory() ? entriesOf(dirname(text)) : [];
  const nearest = nearestName(text, [...entrantNames, ...beside.filter((path) => statOf(path)?.isDirectory())]);
  const what = entrantNames.length > 0 ? 'entrant, file or folder' : 'file or folder';
  const hint = nearest === undefined ? '' : ` Did you mean ${nearest}?`;
  return new InputError(`${quote(text)}: there is no such ${what}.${hint}\n${asName.message}`);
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
    if (clashing.length === 0) return distinctNames(choices.map(({ names }) => names[0] as string));
    for (const { names } of clashing) names.shift();
  }
}
