import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { InputError, quote } from '../core/input-error.ts';
import { editorSettings, projectFiles } from '../formats/project.ts';
import { type StarterKind, starter, starterName } from '../formats/starters.ts';
import { statOf } from '../node/files/input-files.ts';
import { catalogue } from '../runtimes/bundled.ts';
import { printable } from './output/terminal.ts';

const LONGEST_NAME = 60;
const EXTENSION = /\.([cm]?[jt]s|java|team)$/i;
const PLAIN_FILE_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u;
const OPPONENTS = { bot: 'Walls', team: 'MyFirstTeam --field 1200x1200' };
const MANIFEST = 'affect-arena/package.json';
const HOME = dirname(createRequire(import.meta.url).resolve(MANIFEST));

/** Writes a starter and an editor's settings beside it, and prints the command that makes it fight. */
export function writeStarter(kind: StarterKind, typed: string): void {
  const { name, file } = named(kind, typed.trim());
  const folder = dirname(file);
  const hadProject = belongsToProject(resolve(folder));
  if (!create(file, starter(kind, name))) {
    throw new InputError(`${file} already exists, and was left as it is. Choose another name.`);
  }
  const lines = [`Wrote the ${kind} ${name} to ${file}.`];
  const paths = isInstalledFor(folder) ? undefined : typePaths();
  const settings = join(folder, 'tsconfig.json');
  if (!hadProject && create(settings, editorSettings(paths))) {
    lines.push(`Wrote ${settings}, for your editor's completions.`);
  } else if (paths !== undefined && !mentionsUs(settings)) {
    lines.push('Your tsconfig.json was left as it is. For completions, its compilerOptions need:');
    lines.push(`  "paths": ${JSON.stringify(paths)}`);
  }
  const entrant = isAbsolute(file) || file.startsWith(`..${sep}`) ? file : `./${file}`;
  const word = shellWord(entrant);
  const match =
    kind === 'strategy' ? `scenario duel --first ${word} --second StoicTeam` : `battle ${word} ${OPPONENTS[kind]}`;
  lines.push('', 'Now make it fight:', `  ${ownCommand()} ${match}`);
  console.log(lines.map(printable).join('\n'));
}

/** Writes a project that needs only `npm install`. It holds a packed copy of this package, which is on no registry. */
export async function writeProject(typed: string): Promise<void> {
  const folder = typed.trim();
  const { name } = named('project', folder && basename(resolve(folder)));
  const { version, files: shipped, devDependencies } = createRequire(import.meta.url)(MANIFEST);
  // Hidden, so that a tournament of the project's bots does not take the folder for an entrant.
  const packed = `.vendor/affect-arena-${version}.tgz`;
  const { typescript, vitest } = devDependencies;
  const files = Object.entries(projectFiles(name, { 'affect-arena': `file:${packed}`, typescript, vitest }));
  const taken = [...files.map(([path]) => path), packed].map((path) => join(folder, path)).find(isTaken);
  if (taken !== undefined)
    throw new InputError(`${taken} already exists, so nothing was written. Choose a new folder.`);
  for (const [path, text] of files) create(join(folder, path), text);
  const contents = ['package.json', 'LICENSE', ...shipped].filter((path) => existsSync(join(HOME, path)));
  const archive = (await import('tar')).create(
    { cwd: HOME, prefix: 'package', gzip: { level: 1 }, portable: true },
    contents,
  );
  create(join(folder, packed), await archive.concat());
  const commands = [`cd ${shellWord(folder)}`, 'npm install', 'npm test', `npx affect-arena battle ./${name}.ts Walls`];
  const lines = [`Wrote a project for the bot ${name} to ${folder}.`, '', 'Now test it, and make it fight:'];
  console.log([...lines, ...commands.map((command) => `  ${command}`)].map(printable).join('\n'));
}

/** A link that leads nowhere counts. A path that cannot be reached is left for `create` to explain. */
function isTaken(path: string): boolean {
  try {
    return lstatSync(path) !== undefined;
  } catch {
    return false;
  }
}

function named(kind: StarterKind | 'project', typed: string): { name: string; file: string } {
  const stem = typed.endsWith('/') || typed.endsWith(sep) ? '' : basename(typed).replace(EXTENSION, '');
  const name = starterName(stem, [...catalogue.map((entry) => entry.name), ...Object.getOwnPropertyNames(globalThis)]);
  if (name === undefined || stem.length > LONGEST_NAME) {
    throw new InputError(
      `The name is ${quote(typed)}, but it needs 1 to ${LONGEST_NAME} letters or digits. Try: new ${kind} Pacer`,
    );
  }
  return { name, file: join(dirname(typed), `${PLAIN_FILE_NAME.test(stem) ? stem : name}.ts`) };
}

/** False if the file exists. Creating it exclusively leaves no moment in which another's file could be lost. */
function create(file: string, text: string | Uint8Array): boolean {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text, { flag: 'wx' });
    return true;
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') return false;
    throw new InputError(`${file} cannot be written (${message}). Choose another folder.`);
  }
}

function mentionsUs(settings: string): boolean {
  return statOf(settings)?.isFile() === true && readFileSync(settings, 'utf8').includes('"affect-arena"');
}

/** Whether the folder has sources under a tsconfig.json further up, which a new one here would take from it. */
function belongsToProject(folder: string): boolean {
  try {
    return hasSettingsAbove(folder) && readdirSync(folder).some((file) => file.endsWith('.ts'));
  } catch {
    return false;
  }
}

function hasSettingsAbove(folder: string): boolean {
  const parent = dirname(folder);
  return parent !== folder && (existsSync(join(parent, 'tsconfig.json')) || hasSettingsAbove(parent));
}

/** Whether `affect-arena` can be imported from the folder: it is installed there or above, or this is its checkout. */
function isInstalledFor(folder: string): boolean {
  try {
    createRequire(resolve(folder, 'bot.js')).resolve(MANIFEST);
    return true;
  } catch {
    return false;
  }
}

/** Points at the types of this copy of the package, unless one is later installed beside the bot. */
function typePaths(): Record<string, string[]> {
  const home = HOME.replaceAll(sep, '/');
  const places = (entry: string): string[] =>
    ['./node_modules/affect-arena', home].map((root) => `${root}/dist/types/src/${entry}.d.ts`);
  return { 'affect-arena': places('index'), 'affect-arena/*': places('*') };
}

/** What starts this program from the current folder. Where it is not installed, `npx` would go to the registry. */
function ownCommand(): string {
  if (isInstalledFor('.')) return 'npx affect-arena';
  const script = process.argv[1] ?? '';
  const isOnPath = basename(script) === 'affect-arena' && process.env.npm_command !== 'exec';
  return isOnPath ? 'affect-arena' : `node ${shellWord(script)}`;
}

function shellWord(path: string): string {
  const word = path.replaceAll(sep, '/');
  if (/^[\p{L}\p{M}\p{N}_./:@-]+$/u.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
