import {
  cpSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, extname, join, relative, resolve, sep } from 'node:path';
import { InputError } from '../../../core/input-error.ts';
import { beforeDeath } from '../../files/before-death.ts';
import { causeOf, isWithin, realPath, statOf } from '../../files/input-files.ts';
import { BotIndex } from '../bot-index.ts';
import { isExpected, isUnlisted } from '../clutter.ts';
import { filesUnder } from '../examiner.ts';
import { isZip } from '../places.ts';
import { isDownload, labelOf } from './layouts.ts';
import { isArchive, labelledStudents, packedStudents, type Student } from './students.ts';
import { classAllowance, contentsOf, localName, NobodysFault, studentAllowance, Unpacker } from './unpacker.ts';

const MOST_NESTED_ZIPS = 3;
const FILES_SHOWN = 5;

/** What is known of an entrant's folder that the intake made. */
export interface Submission extends Pick<Student, 'siteId' | 'late' | 'sources'> {
  /** Why it cannot play, if that is already plain. */
  readonly problem: string | undefined;
}

/**
 * Lays out what arrives from a course site, or in zips, as a temporary folder for each student. The rule for entrants
 * takes it from there. Nothing is written unless there is such a thing, and nothing outside that folder.
 */
export class Intake {
  /** By the folder that was made. */
  readonly submissions = new Map<string, Submission>();
  /** The files and folders that were read, and where each student's went. */
  readonly origins = new Map<string, string>();
  private readonly unpacker = new Unpacker();
  /** Each temporary folder that stands for one of the user's, and what to call it. */
  private readonly standIns = new Map<string, string>();
  private readonly plainZips: string[] = [];
  private root: string | undefined;
  private stopWatching = (): void => {};

  constructor(private readonly onNotice: (notice: string) => void) {}

  /** Whether a folder or a zip holds a site's submissions of several students, or wraps a folder that does. */
  async holdsDownload(path: string): Promise<boolean> {
    const paths = statOf(path)?.isDirectory()
      ? namesIn(unwrapped(path)).map((name) => [name])
      : await contentsOf(path, path).then((entries) => entries.map((entry) => entry.path), noneIfRefused);
    return [0, 1].some((level) => {
      const names = [...new Set(paths.flatMap((parts) => parts[level] ?? []))];
      return isDownload(names) && (names.length > 1 || labelOf(names[0] as string)?.isVague === false);
    });
  }

  /** The folder whose children are the class that is given as `path`. */
  async openClass(path: string): Promise<string> {
    if (statOf(path)?.isDirectory()) return isDownload(namesIn(unwrapped(path))) ? unwrapped(path) : path;
    const folder = this.newFolder(path, basename(path, extname(path)), path + sep);
    await this.unpacker.unpack(path, folder, path, classAllowance());
    this.origins.set(resolve(path), folder);
    if (!isDownload(namesIn(unwrapped(folder)))) this.plainZips.push(folder);
    return unwrapped(folder);
  }

  /** Makes a folder for each student among `paths` who needs one. Gives those folders, and the paths that are left. */
  async gather(paths: readonly string[]): Promise<{ made: string[]; left: string[] }> {
    const isLeft = (students: readonly Student[]) => {
      const taken = new Set(students.flatMap(({ sources }) => sources));
      return (path: string): boolean => !taken.has(path);
    };
    const students = labelledStudents([...new Set(paths)], this.onNotice);
    const isFromZip = (path: string): boolean => this.plainZips.some((folder) => isWithin(path, folder));
    for (const student of packedStudents([...new Set(paths)].filter(isLeft(students)), isFromZip)) {
      // The zip that this very class came in may lie among it.
      const [first = ''] = student.sources;
      if (!isZip(first) || !(await this.holdsDownload(first))) students.push(student);
    }
    const made: string[] = [];
    for (const student of students) made.push(await this.layOut(student));
    return { made, left: paths.filter(isLeft(students)) };
  }

  /** Where one entrant that is given by its own path is to be found. */
  async openEntrant(path: string): Promise<string> {
    const known = this.origins.get(resolve(path));
    return known !== undefined && this.submissions.has(known) ? known : ((await this.gather([path])).made[0] ?? path);
  }

  /** The text without the paths of temporary folders, which mean nothing to its reader. */
  shown(text: string): string {
    let result = text;
    for (const [folder, name] of this.standIns) {
      result = result.replaceAll(folder + sep, () => name).replaceAll(folder, () => name.slice(0, -1));
    }
    return result;
  }

  close(): void {
    if (this.root !== undefined) rmSync(this.root, { recursive: true, force: true });
    this.stopWatching();
  }

  private async layOut({ name, siteId, late, parts, sources }: Student): Promise<string> {
    const first = resolve(sources[0] as string);
    const parent = this.newFolder(first, basename(dirname(first)), '');
    const folder = join(parent, localName(name));
    mkdirSync(folder);
    for (const source of sources) this.origins.set(resolve(source), folder);
    let problem: string | undefined;
    try {
      for (const { path, file } of parts) copy(path, file === undefined ? folder : join(folder, localName(file)), name);
      await this.unpackWithin(folder);
      if (filesUnder(folder).length === 0) problem = lackOfCode(folder);
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof NobodysFault) throw error;
      problem = error.message;
    }
    this.submissions.set(folder, { siteId, late, sources, problem });
    return folder;
  }

  /** Zips beside code are backups, and stay shut. */
  private async unpackWithin(folder: string): Promise<void> {
    const allowance = studentAllowance();
    for (let level = 0; filesUnder(folder).length === 0; level++) {
      const zips = new BotIndex(folder, isZip).allFiles();
      if (zips.length === 0) return;
      if (level === MOST_NESTED_ZIPS) throw new InputError(`It has over ${level} zips within each other. Use one.`);
      for (const zip of zips) {
        const packed = `${zip}.packed`;
        const target = zips.length === 1 ? dirname(zip) : zip;
        renameSync(zip, packed);
        await this.unpacker.unpack(packed, target, relative(dirname(folder), zip).replaceAll(sep, '/'), allowance);
        rmSync(packed, { force: true });
      }
    }
  }

  /** An empty folder, from which the same packages can be imported as from `source`. Namesakes may go by its `name`. */
  private newFolder(source: string, name: string, shown: string): string {
    if (this.root === undefined) {
      this.root = realpathSync.native(mkdtempSync(join(tmpdir(), 'affect-arena-')));
      this.stopWatching = beforeDeath(() => this.close());
    }
    const place = join(this.root, String(this.standIns.size));
    const folder = join(place, localName(name || 'class'));
    mkdirSync(folder, { recursive: true });
    const packages = createRequire(resolve(source)).resolve.paths('any') ?? [];
    const nearest = packages.find((path) => basename(path) === 'node_modules' && statOf(path));
    if (nearest !== undefined) symlinkSync(nearest, join(place, 'node_modules'), 'junction');
    this.standIns.set(folder, shown);
    return folder;
  }
}

function noneIfRefused(error: unknown): never[] {
  if (error instanceof InputError) return [];
  throw error;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => !isUnlisted(name) && !isExpected(name));
  } catch {
    // Whoever enters it says why.
    return [];
  }
}

/** Passes through folders that hold only one other, as zipping a folder makes. */
function unwrapped(folder: string): string {
  const [name, other] = namesIn(folder);
  const isWrapper = name !== undefined && other === undefined && labelOf(name) === undefined;
  return isWrapper && lstatSync(join(folder, name)).isDirectory() ? unwrapped(join(folder, name)) : folder;
}

/** Links are left behind, since they may lead to anybody's files. */
function copy(from: string, to: string, student: string): void {
  const source = realPath(from);
  const isCopied = (path: string): boolean => {
    const stats = lstatSync(path);
    return (stats.isFile() || stats.isDirectory()) && (path === source || !isUnlisted(basename(path)));
  };
  try {
    cpSync(source, statOf(source)?.isFile() && statOf(to)?.isDirectory() ? join(to, basename(from)) : to, {
      recursive: true,
      filter: isCopied,
    });
  } catch (error) {
    throw new NobodysFault(
      `What ${student} handed in cannot be copied from ${from}: ${causeOf(error)}. Check that file.`,
    );
  }
}

function lackOfCode(folder: string): string {
  const files = new BotIndex(folder, () => true).allFiles().map((path) => basename(path));
  if (files.length === 0) return "Nothing was handed in but an empty folder or zip. Hand in the bot's file.";
  const list = files.slice(0, FILES_SHOWN).join(', ') + (files.length > FILES_SHOWN ? ' and more' : '');
  const cure = files.some(isArchive)
    ? 'Of all archives only a .zip is unpacked, so use that'
    : files.some((file) => /^(onlinetext|text|link)\.html$/.test(file))
      ? "Text that is typed into the site does not play, so hand in the bot's file"
      : "The name of a bot's file must end in .ts, .js, .java, .jar or .team";
  return `No bot was handed in, only ${list}. ${cure}.`;
}
