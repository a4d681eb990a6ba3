import { InputError } from '../../../core/input-error.ts';
import { sha256 } from '../../../core/sha256.ts';
import { packFiles, unpackFiles, withShippedData } from '../../../spec/data-files.ts';
import type { BotBundle, DataFiles } from '../../../spec/spec.ts';
import { Access, type ClassFile, has } from '../classes/class-file.ts';
import type { ClassPath } from '../classes/reachable.ts';

/** A robot or team as Robocode names it: `version` is what follows the name, such as ` 1.2` or `*`. */
export interface PackedRobot {
  readonly name: string;
  readonly version: string;
}

/** Whom a bundle enters. */
export interface Packed {
  readonly team?: PackedRobot;
  readonly robots: readonly PackedRobot[];
}

const MOST_BYTES = 8_000_000;
const ROBOT_TYPE = /^robocode\.(\w*Robot|robotinterfaces\.I\w+Robot)$/;

/** Starts the message of a refusal with the file that it is about. */
export function refusing<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) error.message = `${file}: ${error.message}`;
    throw error;
  }
}

/** The names of the classes that could fight. `files` must hold their supertypes. */
export function robotsAmong(files: readonly ClassFile[]): Set<string> {
  const heirs = new Map<string, ClassFile[]>();
  for (const file of files) {
    for (const parent of [file.superclass, ...file.interfaces]) {
      const key = ROBOT_TYPE.test(parent) ? '' : parent;
      if (heirs.get(key)?.push(file) === undefined) heirs.set(key, [file]);
    }
  }
  const robots = new Set(heirs.get(''));
  for (const { name } of robots) for (const heir of heirs.get(name) ?? []) robots.add(heir);
  return new Set([...robots].flatMap((file) => (canBeMade(file) ? file.name : [])));
}

/** A robot's parts often extend `Robot` too, but their constructors take the robot. */
const canBeMade = (file: ClassFile): boolean =>
  !has(file, Access.abstract) && file.methods.some(({ name, descriptor }) => name === '<init>' && descriptor === '()V');

/** A bundle of the classes that the robots can reach, and nothing of the library. `data` is by the name of its folder. */
export async function pack(
  file: string,
  packed: Packed,
  classPath: ClassPath,
  files: readonly ClassFile[],
  data: Record<string, DataFiles> = {},
): Promise<BotBundle> {
  const classes = packFiles(files.map(({ name }) => [name, classPath.read(name) as Uint8Array]));
  const content = { runtime: 'java', file, code: JSON.stringify({ ...packed, classes }), maps: [] };
  if (content.code.length > (4 / 3) * MOST_BYTES)
    throw new InputError(`${file} is too large: a robot's classes may come to ${MOST_BYTES / 1e6} MB. Use less.`);
  return withShippedData({ hash: await sha256(JSON.stringify(content)), ...content }, data);
}

export function unpack({ code }: BotBundle): Packed & { readonly classPath: ClassPath } {
  const { classes, ...packed } = JSON.parse(code) as Packed & { readonly classes: DataFiles };
  const contents = new Map(unpackFiles(classes));
  return { ...packed, classPath: { read: (name) => contents.get(name), list: () => contents.keys() } };
}
