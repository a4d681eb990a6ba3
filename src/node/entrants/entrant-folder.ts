import { readdirSync } from 'node:fs';
import { basename, dirname, extname, join, resolve, sep } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import { causeOf, javaRefusal, kindOf, skimCodeFile, statOf } from '../files/input-files.ts';
import { BotIndex, folded, stemOf } from './bot-index.ts';

const NOT_A_BOT = /\.(d|test|spec|config)\.\w+$|(^|[\\/])__MACOSX([\\/]|$)/i;
const DEFAULT_EXPORT = /\bexport\s+default\b|\bas\s+default\b|\{\s*default\s*[,}]|\bmodule\.exports\b/;
const RELATIVE_IMPORT = /\b(?:from|import|require\()\s*['"](\.[^'"\n]{0,300})['"]/g;
const MAIN_STEMS = ['index', 'main', 'bot', 'team'];
const SOURCE_FOLDER = 'src';
const RIVALS_SHOWN = 5;
/** Files that nobody hands in as a bot: a project's papers and settings, a desktop's litter, and our own outputs. */
const EXPECTED_FILES = [
  /^(readme|licen[cs]e|changelog)\b/i,
  /^([tj]sconfig.*|package(-lock)?)\.json$/i,
  /^(thumbs\.db|desktop\.ini)$/i,
  /^(report\.html|results\.json|(standings|pairings|faults|battles|scores)\.csv|store\.(sqlite|lock).*)$/,
  /\.(replay|jsonl)$/i,
];

/** What a glance at a file's text suggests. It only picks files; the compiler has the last word on them. */
interface Glance {
  readonly path: string;
  readonly enters: boolean;
  readonly isTeam: boolean;
  readonly hasClass: boolean;
  /** Absolute, and without extensions. */
  readonly imports: readonly string[];
}

const withoutExtension = (path: string): string => resolve(path).replace(/\.[cm]?[jt]s$/i, '');

function glanceAt(path: string): Glance {
  const text = kindOf(path) === 'code' ? skimCodeFile(path) : '';
  return {
    path,
    enters: kindOf(path) === 'team' || DEFAULT_EXPORT.test(text),
    isTeam: kindOf(path) === 'team' || /\bdefine(Affective)?Team\s*[(<]/.test(text),
    hasClass: /\bextends\b/.test(text),
    imports: Array.from(text.matchAll(RELATIVE_IMPORT), ([, to]) =>
      withoutExtension(join(dirname(path), to as string)),
    ),
  };
}

/** Whether one of `files` imports the file at `path`, or something in the folder at `path`. */
function importedBy(files: readonly Glance[]): (path: string) => boolean {
  const targets = new Set(files.flatMap(({ imports }) => imports.flatMap((target) => [target, dirname(target)])));
  return (path) => targets.has(withoutExtension(path));
}

function filesUnder(folder: string): string[] {
  return new BotIndex(folder).allFiles().filter((path) => !NOT_A_BOT.test(path));
}

/** The paths of all that `folder/*` stands for in a shell. */
export function entriesOf(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter((name) => !/^(\..*|node_modules|__MACOSX)$/.test(name));
    return names.map((name) => join(folder, name));
  } catch (error) {
    throw new InputError(`${folder} cannot be read: ${causeOf(error)}. Check its permissions.`);
  }
}

function subfoldersOf(folder: string): string[] {
  return entriesOf(folder).filter((path) => statOf(path)?.isDirectory());
}

/** The names of the files in `folder` that are of no kind we read, and may be somebody's entry gone wrong. */
export function straysIn(folder: string): string[] {
  return entriesOf(folder)
    .filter((path) => kindOf(path) === undefined && !statOf(path)?.isDirectory())
    .map((path) => basename(path))
    .filter((name) => !NOT_A_BOT.test(name) && !EXPECTED_FILES.some((pattern) => pattern.test(name)));
}

/**
 * The files and subfolders of `folder` that are entrants. Code that exports no bot is a shared helper if a file here
 * imports it, and otherwise an entrant that will forfeit.
 */
export function entrantsIn(folder: string, onSkip: (path: string, why: string) => void): string[] {
  const paths = new BotIndex(folder).filesIn([]).filter((path) => !NOT_A_BOT.test(path));
  const ported = new Set(paths.filter((path) => kindOf(path) !== 'java').map((path) => folded(stemOf(path))));
  const files = paths.filter((path) => kindOf(path) !== 'java' || !ported.has(folded(stemOf(path)))).map(glanceAt);
  const isImported = importedBy(files);
  const isEntrant = (path: string, contents: readonly string[]): boolean => {
    const isHelper = isImported(path) && !contents.some((file) => glanceAt(file).enters);
    if (isHelper) onSkip(path, 'is taken to be a shared helper');
    else if (contents.length === 0) onSkip(path, 'holds no .ts, .js or .team file');
    return !isHelper && contents.length > 0;
  };
  return [
    ...files.map(({ path }) => path).filter((path) => isEntrant(path, [path])),
    ...subfoldersOf(folder).filter((path) => isEntrant(path, filesUnder(path))),
  ];
}

/** The entrants that `folder` would hold as a class, less those that are parts of another. One author's has one. */
export function rivalsIn(folder: string): string[] {
  const paths = entrantsIn(folder, () => {});
  if (paths.length < 2) return paths;
  const isImported = importedBy(paths.filter((path) => kindOf(path) === 'code').map(glanceAt));
  return paths.filter((path) => !isImported(path) && !isCompiled(path, paths));
}

/** Whether a file or folder has a name that tells nothing of its author, such as `MyBot.ts` or `src`. */
export function hasStockName(path: string): boolean {
  return [...MAIN_STEMS, 'mybot', 'myteam', SOURCE_FOLDER].includes(folded(stemOf(path)));
}

/** The folder of which `file` may be the main file. */
export function homeOf(file: string): string {
  const folder = dirname(file);
  return basename(folder) === SOURCE_FOLDER ? dirname(folder) : folder;
}

/** JavaScript beside TypeScript of the same name was compiled from it. */
function isCompiled(path: string, beside: readonly string[]): boolean {
  return extname(path) === '.js' && beside.includes(path.replace(/js$/, 'ts'));
}

/** The main file of an entrant's own folder. Throws an `InputError` if there is none, or no telling which. */
export function mainFileOf(folder: string, prefersTeam: boolean | undefined): string {
  const paths = filesUnder(folder);
  let files = paths.filter((path) => kindOf(path) !== 'java').map(glanceAt);
  if (files.length === 0) {
    throw paths[0] ? javaRefusal(paths[0]) : new InputError(`${folder} holds no .ts, .js or .team file. Add a bot.`);
  }
  const isImported = importedBy(files);
  const depthOf = ({ path }: Glance): number => path.split(sep).length;
  const stems = [folded(basename(resolve(folder))), ...MAIN_STEMS];
  const preferences: ((file: Glance) => boolean)[] = [
    ({ enters }) => enters,
    ({ isTeam }) => prefersTeam !== false || !isTeam,
    ({ isTeam }) => isTeam,
    ({ path }) => !isImported(path),
    (file) => files.every((other) => depthOf(other) >= depthOf(file)),
    ...stems.map((stem) => (file: Glance) => folded(stemOf(file.path)) === stem),
    ({ hasClass }) => hasClass,
    ({ path }) => !isCompiled(path, paths),
  ];
  for (const prefers of preferences) {
    const preferred = files.filter(prefers);
    if (preferred.length > 0) files = preferred;
  }
  const rivals = files.slice(0, RIVALS_SHOWN).map(({ path }) => path);
  if (rivals.length === 1) return rivals[0] as string;
  throw new InputError(
    `The main file of ${folder} could be ${rivals.join(' or ')}. Rename the one you mean to index.ts.`,
  );
}
