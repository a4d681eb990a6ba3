import { basename, dirname, join, resolve } from 'node:path';
import { InputError, quote } from '../../core/input-error.ts';
import { nearestName } from '../../core/nearest-name.ts';
import { findBundled } from '../../runtimes/bundled.ts';
import { shippedDataOf } from '../files/data-files.ts';
import { isWithin, realPath, statOf } from '../files/input-files.ts';
import { isTwinOf } from './bot-index.ts';
import { findEntrant } from './entrants.ts';
import { type Examined, type Examiner, unexamined } from './examiner.ts';
import { childrenOf, type Given } from './given.ts';
import { kindOf, rankOf } from './kinds.ts';
import { mainFiles } from './main-file.ts';
import type { Scope } from './names.ts';
import { isFolder } from './places.ts';
import { isPackageOfRobots } from './robots-folder.ts';
import type { Intake, Submission } from './submissions/intake.ts';

const MAX_ENTRANTS = 1000;

/** An entrant with all its files, of which one may play. */
export interface FoundEntrant {
  /** Its file or folder, or its bundled name. */
  readonly path: string;
  readonly isFolder: boolean;
  /** Whether it was given by its own name or file, rather than as a folder or in one. */
  readonly isNamed?: boolean;
  readonly files: readonly Examined[];
  /** The same for a folder as for its main file, so that either stands for the entrant. */
  readonly identity: string;
  /** Real paths of the files and folders that are its own, and so off limits to the others. */
  readonly property: readonly string[];
  /** If it came from a course site or in an archive. */
  readonly submission?: Submission;
}

export type NamedEntrant = FoundEntrant & { readonly name: string };

export interface Search {
  readonly scope: Scope;
  readonly examiner: Examiner;
  /** A run has one. */
  readonly intake?: Intake;
  /** Whether the division is one of teams, if that is known. */
  readonly wantsTeams?: boolean;
}

/** The entrants that are given, with the named ones first. */
export async function findOthers({ named, listed }: Given, search: Search): Promise<FoundEntrant[]> {
  checkCount(named.length + listed.length);
  const paths = [...named.map((text) => findNamed(text, search.scope)), ...listed];
  const all = await Promise.all(paths.map((path) => entrantAt(path, search)));
  const children = new Map<string, FoundEntrant>();
  for (const child of all.slice(named.length)) {
    const part = child.submission ? undefined : await partPlayedBy(child, all, search);
    if (part === undefined) for (const entrant of entrantsOf(child)) children.set(entrant.identity, entrant);
    else search.scope.onNotice(`${child.path} is ${part}, so it is not entered.`);
  }
  const first = all
    .slice(0, named.length)
    .map((entrant) => ({ ...asKnown(entrant, [...children.values()]), isNamed: true }));
  for (const { identity } of first) children.delete(identity);
  checkCount(first.length + children.size);
  return [...first, ...children.values()];
}

function checkCount(count: number): void {
  if (count <= MAX_ENTRANTS) return;
  throw new InputError(`There are ${count} entrants, but a tournament holds at most ${MAX_ENTRANTS}. Enter fewer.`);
}

/** A package in a `robots` folder stands for each robot and team in it, as Robocode lists them. */
function entrantsOf(child: FoundEntrant): FoundEntrant[] {
  if (!child.isFolder || child.submission || !isPackageOfRobots(child.path, child.files)) return [child];
  return child.files.filter(({ mayEnter }) => mayEnter).map(entrantOfFile);
}

/** One file of a folder, as an entrant of its own. */
export function entrantOfFile(file: Examined): FoundEntrant {
  const { path } = file;
  return { path, isFolder: false, files: [file], identity: resolve(path), property: [realPath(path)] };
}

/** Takes a bundled name, a file or one entrant's folder. */
export async function entrantAt(path: string, { examiner, intake, wantsTeams = true }: Search): Promise<FoundEntrant> {
  const submission = intake?.submissions.get(path);
  const isWhole = isFolder(path);
  const isBundled = !isWhole && kindOf(path) === undefined;
  // A run's messages get whole paths, from which the part before the entrant can safely be cut.
  const place = intake === undefined || isBundled ? path : resolve(path);
  const files = submission?.problem ? [unexamined(place, submission.problem)] : await examiner.examine(place, isWhole);
  const entrant = { path, isFolder: isWhole, files, submission };
  if (isBundled) return { ...entrant, identity: path, property: [] };
  const [main, rival] = mainFiles(entrant.files, wantsTeams) as [Examined, Examined?];
  const beside = entrant.isFolder ? [] : main.members.filter((member) => dirname(member) === realPath(dirname(path)));
  const data = entrant.isFolder ? [] : [path, ...beside].map(shippedDataOf);
  return {
    ...entrant,
    identity: resolve(rival ? path : main.path),
    property: [...[path, ...(submission?.sources ?? [])].map(realPath), ...beside, ...data],
  };
}

/** Takes the folder or the zip of one entrant. */
export async function entrantIn(path: string, search: Search): Promise<FoundEntrant> {
  const folder = (await search.intake?.openEntrant(path)) ?? path;
  if (isFolder(folder)) return entrantAt(folder, search);
  throw new InputError(`${path} holds a whole class, but one entrant is wanted here. Unzip it, and give one's folder.`);
}

/** However an entrant of a class is given, it has the name and the property that it has there. */
export function asKnown(entrant: FoundEntrant, known: readonly FoundEntrant[]): FoundEntrant {
  return { ...(known.find(({ identity }) => identity === entrant.identity) ?? entrant), files: entrant.files };
}

/** What a child of a class is to the others, if it is no entrant itself. */
async function partPlayedBy(child: FoundEntrant, all: readonly FoundEntrant[], { wantsTeams }: Search) {
  const path = join(realPath(dirname(child.path)), basename(child.path));
  const others = all.filter((other) => other !== child);
  const beside = others.flatMap(({ isFolder, files }) => (isFolder ? [] : files));
  if (wantsTeams && beside.some(({ members }) => members.includes(realPath(path)))) return 'listed in a .team file';
  const isSource = (other: Examined): boolean =>
    isTwinOf(child.path, other.path) && dirname(resolve(other.path)) === dirname(resolve(child.path));
  const [source] = beside.filter(isSource).sort((one, other) => rankOf(one.path) - rankOf(other.path));
  if (source !== undefined) return `taken to be a twin of ${join(dirname(child.path), basename(source.path))}`;
  if (child.files.some(({ mayEnter }) => mayEnter)) return undefined;
  const uses = others.flatMap(({ files }) => files.flatMap((file) => file.uses));
  const isUsed = uses.some((used) => isWithin(used, path) || (dirname(used) === dirname(path) && isTwinOf(used, path)));
  const { holdOnlyTypes } = await import('./compile.ts');
  const isShared = isUsed || (await holdOnlyTypes(child.files.map((file) => file.path)));
  return isShared ? 'taken to be a shared helper' : undefined;
}

/** A word that names no bot may as well have been meant for a folder, or for one of the entrants. */
export function findNamed(text: string, scope: Scope, others: readonly NamedEntrant[] = []): string {
  try {
    return findEntrant(text, scope);
  } catch (error) {
    if (!(error instanceof InputError) || statOf(text) || kindOf(text) || findBundled(text)) throw error;
    const beside = statOf(dirname(text))?.isDirectory() ? childrenOf(dirname(text)).filter(isFolder) : [];
    const nearest = nearestName(text, [...others.map(({ name }) => name), ...beside]);
    const what = others.length > 0 ? 'entrant, file or folder' : 'file or folder';
    const hint = nearest === undefined ? '' : ` Did you mean ${nearest}?`;
    throw new InputError(`${quote(text)}: there is no such ${what}.${hint}\n${error.message}`);
  }
}
