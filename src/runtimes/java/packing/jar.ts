import { MAX_DATA_FILES } from '../../../api/data-folder.ts';
import { InputError, quote } from '../../../core/input-error.ts';
import { sum } from '../../../core/statistics.ts';
import { Jar } from '../../../formats/jar-file.ts';
import { dataNameOf, packFiles } from '../../../spec/data-files.ts';
import { MAX_TANKS } from '../../../spec/settings.ts';
import type { BotBundle, DataFiles } from '../../../spec/spec.ts';
import { reachableClasses } from '../classes/reachable.ts';
import { type Packed, pack, refusing, robotsAmong } from './bundle.ts';

const MAX_DATA_MEGABYTES = 4;

/** The refusal of a sound jar that has no robot in it, such as a library. */
export class NoRobotError extends InputError {}

function dataOf(jar: Jar, name: string): DataFiles {
  const folder = `${name.replaceAll('.', '/')}.data/`;
  const files = jar.filesUnder(folder);
  if (files.length > MAX_DATA_FILES || sum(files.map(({ size }) => size)) > MAX_DATA_MEGABYTES * 1e6)
    throw new InputError(
      `a robot's data may be ${MAX_DATA_FILES} files and ${MAX_DATA_MEGABYTES} MB, but ${folder} has more. Keep less.`,
    );
  return packFiles(files.map((file) => [file.path.slice(folder.length), file.read()]));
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
    const { members, version } = jar.team(name);
    if (members.length > MAX_TANKS) throw new InputError(`its team has over ${MAX_TANKS} members. List fewer.`);
    const robots = members.map((member) => jar.robot(member.trim().replace(/[\s*].*/s, '')));
    return { team: { name, version }, robots };
  }
  const described = jar.described();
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
    const jar = new Jar(bytes);
    const packed = whoIsIn(jar, file);
    const names = [...new Set(packed.robots.map(({ name }) => name))];
    const files = reachableClasses(names, jar);
    const robots = robotsAmong(files);
    const unfit = names.find((name) => !robots.has(name));
    if (unfit !== undefined)
      throw new InputError(`it enters ${quote(unfit)}, but holds no such robot. Package it again.`);
    const data = names.map((name) => [packed.team ? name : dataNameOf({ file }), dataOf(jar, name)]);
    return pack(file, packed, jar, files, Object.fromEntries(data));
  });
}
