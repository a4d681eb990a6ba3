import { strFromU8 } from 'fflate';
import { InputError } from '../core/input-error.ts';
import { sum } from '../core/statistics.ts';
import { PropertyFile } from './properties.ts';
import { parseTeamFile } from './team-file.ts';
import { listZip, type Zipped } from './zip.ts';

export const MAX_JAR_MEGABYTES = 20;
const MAX_UNPACKED_MEGABYTES = 50;
const MAX_FILES = 20_000;
const VERSION = 'robot.version';

const dotted = (path: string): string => path.replace(/\.\w+$/, '').replaceAll('/', '.');
const spaced = (version: string | null | undefined): string => (version?.trim() ? ` ${version.trim()}` : '');

/** Java writes properties in Latin-1, and an editor may put UTF-8's byte order mark before them. */
function propertiesText(bytes: Uint8Array, place: string): string {
  if (bytes.includes(0)) throw new InputError(`${place} is in UTF-16, or is not text. Save it as UTF-8.`);
  return strFromU8(bytes, true).replace(/^\xef\xbb\xbf/, '');
}

/** What follows a robot's name, going by its `.properties` file. */
export function versionIn(properties: Uint8Array | undefined, place: string): string {
  return spaced(properties && new PropertyFile(propertiesText(properties, place), [VERSION], { place }).text(VERSION));
}

/** The files of a jar and of the jars in it, which a team's may hold. They go by dotted names, as classes do. */
export class Jar {
  private readonly files = new Map<string, Zipped>();
  private readonly classes = new Map<string, Uint8Array>();

  constructor(bytes: Uint8Array) {
    if (bytes.length > MAX_JAR_MEGABYTES * 1e6)
      throw new InputError(`it is too large: a jar may have ${MAX_JAR_MEGABYTES} MB.`);
    const outer = this.add(listZip(bytes));
    const isTeam = outer.some(({ path }) => path.endsWith('.team'));
    for (const inner of outer) if (isTeam && inner.path.endsWith('.jar')) this.add(listZip(inner.read()));
  }

  read(name: string): Uint8Array | undefined {
    const content = this.classes.get(name) ?? this.fileOf(name, 'class')?.read();
    if (content !== undefined) this.classes.set(name, content);
    return content;
  }

  list(ending = 'class'): string[] {
    const paths = [...this.files.keys()].filter((path) => path.endsWith(`.${ending}`) && !path.includes('.data/'));
    return paths.map(dotted).filter((name) => this.fileOf(name, ending));
  }

  fileOf(name: string, ending: string): Zipped | undefined {
    return this.files.get(`${name.replaceAll('.', '/')}.${ending}`);
  }

  filesUnder(folder: string): Zipped[] {
    return [...this.files.values()].filter(({ path }) => path.startsWith(folder));
  }

  /** The classes that have a `.properties` file, as Robocode gives each robot that it packages. */
  described(): string[] {
    return this.list('properties').filter((name) => this.fileOf(name, 'class'));
  }

  /** `version` is what follows the name, such as ` 1.2`. */
  robot(name: string): { name: string; version: string } {
    const properties = this.fileOf(name, 'properties');
    return { name, version: versionIn(properties?.read(), properties?.path ?? '') };
  }

  team(name: string): { version: string; members: readonly string[] } {
    const { path, read } = this.fileOf(name, 'team') as Zipped;
    const { members, version } = parseTeamFile(propertiesText(read(), path), { place: path });
    return { version: spaced(version), members };
  }

  private add(files: readonly Zipped[]): readonly Zipped[] {
    for (const file of files) if (!this.files.has(file.path)) this.files.set(file.path, file);
    if (
      this.files.size > MAX_FILES ||
      sum([...this.files.values()].map(({ size }) => size)) > MAX_UNPACKED_MEGABYTES * 1e6
    )
      throw new InputError(
        `it is too large: a jar may unpack to ${MAX_FILES} files and ${MAX_UNPACKED_MEGABYTES} MB. Package only the robot.`,
      );
    return files;
  }
}
