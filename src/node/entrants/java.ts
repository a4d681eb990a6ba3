import { basename, dirname, join, relative, sep } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import { MAX_JAR_MEGABYTES, versionIn } from '../../formats/jar-file.ts';
import { parseClass } from '../../runtimes/java/classes/class-file.ts';
import { blaming, type ClassPath, reachableClasses } from '../../runtimes/java/classes/reachable.ts';
import { pack, refusing, robotsAmong } from '../../runtimes/java/packing/bundle.ts';
import { bundleJar, NoRobotError } from '../../runtimes/java/packing/jar.ts';
import type { BotBundle } from '../../spec/spec.ts';
import { filesWithin, readBytes, realPath, statOf } from '../files/input-files.ts';
import { NoBotError } from './flaws.ts';
import { packageRoot } from './java-sources.ts';
import { compileSources, NO_JAVAC } from './javac.ts';

type OnUse = (file: string) => void;

const MAX_FILE_MEGABYTES = 4;
const CLASS_NAME = /^[^\s\\/:.\0]{1,200}(\.[^\s\\/:.\0]{1,200}){0,20}$/;

const beside = (path: string, ending: string): string => path.replace(/\.\w+$/, ending);

export function compileJar(path: string): Promise<BotBundle> {
  return bundleJar(basename(path), readBytes(path, MAX_JAR_MEGABYTES), path).catch((error: unknown) => {
    throw error instanceof NoRobotError ? new NoBotError(error.message) : error;
  });
}

/** Takes a robot's class file. The others are sought in their packages' folders, and beside it. */
export async function compileClass(path: string, onUse: OnUse): Promise<BotBundle> {
  const content = readBytes(path, MAX_FILE_MEGABYTES);
  const { name } = refusing(path, () => blaming(basename(path, '.class'), () => parseClass(content)));
  const folder = dirname(realPath(path));
  const packages = name.split('.').slice(0, -1);
  const root = packageRoot(folder, packages);
  const read = (wanted: string): Uint8Array | undefined => {
    if (wanted === name) return content;
    const parts = CLASS_NAME.test(wanted) ? `${wanted}.class`.split(/\.(?!class$)/) : [];
    const isBeside = parts.slice(0, -1).join() === packages.join();
    const file = isBeside ? join(folder, parts.at(-1) ?? '') : root && join(root, ...parts);
    if (!file || !statOf(file)?.isFile()) return undefined;
    onUse(realPath(file));
    return readBytes(file, MAX_FILE_MEGABYTES);
  };
  // Beside a class that has no package may be those of a whole course.
  const list = (): string[] =>
    (packages.length > 0 ? filesWithin(folder, '.class', true) : []).map((file) =>
      [...packages, ...relative(folder, beside(file, '')).split(sep)].join('.'),
    );
  return packRobot(path, name, { read, list });
}

/** Takes a robot's source. Without `javac`, one that has been compiled beside itself plays as that. */
export async function compileSource(path: string, onUse: OnUse): Promise<BotBundle> {
  const compiled = await compileSources(path, onUse);
  if (compiled !== NO_JAVAC) {
    const { name, classes, given } = compiled;
    const readGiven = (wanted: string): Uint8Array | undefined => {
      const file = given.get(wanted);
      if (file !== undefined) onUse(realPath(file.path));
      return file?.content;
    };
    const read = (wanted: string): Uint8Array | undefined => classes.get(wanted) ?? readGiven(wanted);
    return packRobot(path, name, { read, list: () => classes.keys() });
  }
  if (statOf(beside(path, '.class'))?.isFile()) return compileClass(beside(path, '.class'), onUse);
  throw new InputError(
    `${path} needs Java's compiler, but there is no javac on the PATH. Install a JDK, such as Debian's default-jdk-headless or one from adoptium.net, or give the robot's jar, which needs none.`,
  );
}

function packRobot(path: string, name: string, classPath: ClassPath): Promise<BotBundle> {
  const files = refusing(path, () => reachableClasses([name], classPath));
  if (!robotsAmong(files).has(name))
    throw new NoBotError(
      `${path} is no robot. A robot's class extends Robot, AdvancedRobot, TeamRobot or JuniorRobot, is not abstract, and has a constructor without parameters, or none.`,
    );
  const properties = beside(path, '.properties');
  const version = versionIn(statOf(properties)?.isFile() ? readBytes(properties, 1) : undefined, properties);
  // Robocode stars the robots that are not packaged, but for its samples.
  const star = /^sample(ex|sentry|team)?\./.test(name) ? '' : '*';
  return pack(basename(path), { robots: [{ name, version: version + star }] }, classPath, files);
}
