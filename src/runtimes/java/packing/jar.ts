import { strFromU8 } from 'fflate';
import { MAX_DATA_FILES } from '../../../api/data-folder.ts';
import { InputError, quote } from '../../../core/input-error.ts';
import { sum } from '../../../core/statistics.ts';
import { PropertyFile } from '../../../formats/properties.ts';
import { parseTeamFile } from '../../../formats/team-file.ts';
import { dataNameOf, packFiles } from '../../../spec/data-files.ts';
import { MAX_TANKS } from '../../../spec/settings.ts';
import type { BotBundle, DataFiles } from '../../../spec/spec.ts';
import { type ClassPath, reachableClasses } from '../classes/reachable.ts';
import { type Packed, type PackedRobot, pack, refusing, robotsAmong } from './bundle.ts';
import { listZip, type Zipped } from './zip.ts';

export const MAX_JAR_MEGABYTES = 20;
const MAX_UNPACKED_MEGABYTES = 50;
const MAX_DATA_MEGABYTES = 4;
const MAX_FILES = 20_000;
const VERSION = 'robot.version';

/** The refusal of a sound jar that has no robot in it, such as a library. */
export class NoRobotError extends InputError {}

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

/** The files of a jar and of the jars in it, which a team's may hold. */
class Jar implements ClassPath {
  private readonly files = new Map<string, Zipped>();
  private readonly classes = new Map<string, Uint8Array>();

  constructor(bytes: Uint8Array) {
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

  robot(name: string): PackedRobot {
    const properties = this.fileOf(name, 'properties');
    return { name, version: versionIn(properties?.read(), properties?.path ?? '') };
  }

  dataOf(name: string): DataFiles {
    const folder = `${name.replaceAll('.', '/')}.data/`;
    const files = [...this.files.values()].filter(({ path }) => path.startsWith(folder));
    if (files.length > MAX_DATA_FILES || sum(files.map(({ size }) => size)) > MAX_DATA_MEGABYTES * 1e6)
      throw new InputError(
        `a robot's data may be ${MAX_DATA_FILES} files and ${MAX_DATA_MEGABYTES} MB, but ${folder} has more. Keep less.`,
      );
    return packFiles(files.map((file) => [file.path.slice(folder.length), file.read()]));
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

/** Of several, the one that the jar is named after. */
function only(names: readonly string[], file: string, what: string): string | undefined {
  const [chosen, rival] =
    names.length > 1
      ? names.filter((name) => [`${name}_`, `${name}.jar`].some((start) => file.startsWith(start)))
      : names;
  if (names.length === 0 || (chosen !== undefined && rival === undefined)) return chosen;
  throw new InputError(
    `it holds the ${what} ${names.slice(0, 5).map(quote).join(', ')}. Name the jar after the one that should play, as in ${names[0]?.slice(0, 100)}.jar.`,
  );
}

function whoIsIn(jar: Jar, file: string): Packed {
  const name = only(jar.list('team'), file, 'teams');
  if (name !== undefined) {
    const listing = jar.fileOf(name, 'team') as Zipped;
    const { members, version } = parseTeamFile(propertiesText(listing.read(), listing.path), { place: listing.path });
    if (members.length > MAX_TANKS) throw new InputError(`its team has over ${MAX_TANKS} members. List fewer.`);
    const robots = members.map((member) => jar.robot(member.trim().replace(/[\s*].*/s, '')));
    return { team: { name, version: spaced(version) }, robots };
  }
  const described = jar.list('properties').filter((one) => jar.fileOf(one, 'class'));
  const candidates = described.length > 0 ? described : jar.list();
  const robots = robotsAmong(reachableClasses(candidates, jar));
  const robot = only(
    candidates.filter((one) => robots.has(one)),
    file,
    'robots',
  );
  if (robot !== undefined) return { robots: [jar.robot(robot)] };
  throw new NoRobotError(`it holds no robot. ${cureFor(jar)}`);
}

function cureFor(jar: Jar): string {
  const [first] = jar.list();
  if (first === undefined && jar.list('java').length > 0)
    return 'It has sources and no class files: unpack it, and give the source.';
  if (first === undefined && jar.list('jar').length > 0) return 'It has other jars: unpack it, and give one of those.';
  // A class that is not in the folder of its package is passed over.
  if (first !== undefined && reachableClasses([first], jar).length === 0)
    return `${quote(jar.fileOf(first, 'class')?.path)} is not in the folder of its package, which must be at the top of the jar. Package it again.`;
  return 'Package one with Robocode, or put its class files in the jar.';
}

/** Reads a robot's or a team's jar, called `file`. Rejects with an `InputError` that calls it `shown`, and gives the cause. */
export async function bundleJar(file: string, bytes: Uint8Array, shown = file): Promise<BotBundle> {
  return refusing(shown, () => {
    if (bytes.length > MAX_JAR_MEGABYTES * 1e6)
      throw new InputError(`it is too large: a jar may have ${MAX_JAR_MEGABYTES} MB.`);
    const jar = new Jar(bytes);
    const packed = whoIsIn(jar, file);
    const names = [...new Set(packed.robots.map(({ name }) => name))];
    const files = reachableClasses(names, jar);
    const robots = robotsAmong(files);
    const unfit = names.find((name) => !robots.has(name));
    if (unfit !== undefined)
      throw new InputError(`it enters ${quote(unfit)}, but holds no such robot. Package it again.`);
    const data = names.map((name) => [packed.team ? name : dataNameOf({ file }), jar.dataOf(name)]);
    return pack(file, packed, jar, files, Object.fromEntries(data));
  });
}
