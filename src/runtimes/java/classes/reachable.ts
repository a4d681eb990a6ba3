import { InputError } from '../../../core/input-error.ts';
import { Damage } from './bytes.ts';
import { type ClassFile, parseClass } from './class-file.ts';

/** Where classes are found, by name. */
export interface ClassPath {
  read(name: string): Uint8Array | undefined;
  /** The classes that a robot could meet without naming them: by `Class.forName`, in a message or in a file. */
  list(): Iterable<string>;
}

/** What lets code meet a class that it never names. */
const FINDERS = new Set(['forName', 'java.io.ObjectInputStream', 'onMessageReceived', 'getMessageEvents']);

/** Runs `read`, and turns the damage that it finds in the class `name` into a refusal. */
export function blaming<Result>(name: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Damage || error instanceof RangeError)) throw error;
    const cause = error instanceof Damage ? error.message : 'it is too large or too deeply nested';
    throw new InputError(`the class ${name.slice(0, 200)} is damaged, as ${cause}. Compile it again.`);
  }
}

/** `roots`, and all the classes that they lead to. */
export function reachableClasses(roots: readonly string[], path: ClassPath): ClassFile[] {
  const wanted = new Set(roots);
  const files: ClassFile[] = [];
  let wantsAll = false;
  for (const name of wanted) {
    // Some jars carry Robocode's own classes, or a module's description, which is no class.
    const content = /^(java|robocode)\.|\bmodule-info$/.test(name) ? undefined : path.read(name);
    if (content === undefined) continue;
    const file = blaming(name, () => parseClass(content));
    if (file.name !== name) continue;
    files.push(file);
    for (const mention of file.mentions) wanted.add(mention);
    if (wantsAll || !file.mentions.some((mention) => FINDERS.has(mention))) continue;
    wantsAll = true;
    for (const other of path.list()) wanted.add(other);
  }
  return files;
}
