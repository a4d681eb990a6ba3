import { dirname } from 'node:path';
import { InputError, quote } from '../../core/input-error.ts';
import { Jar, MAX_JAR_MEGABYTES } from '../../formats/jar-file.ts';
import { readBytes } from '../files/input-files.ts';

/** A jar that has a robot or team in it. */
interface Holder {
  readonly path: string;
  readonly version: string;
  /** Whom the jar would enter, if not that one alone. */
  readonly rivals: readonly string[];
}

/**
 * The jars that enter `name`, with its version in each. Robocode goes by what a jar holds, so its file may be called
 * anything. One that holds it but would enter another is refused, unless a better one is found.
 */
export function jarsEntering(name: string, version: string | undefined, jars: readonly string[]): Holder[] {
  const holders = jars.flatMap((path) => holderOf(name, path) ?? []);
  const fitting = holders.filter((holder) => version === undefined || holder.version === version);
  const entering = fitting.filter(({ rivals }) => rivals.length === 0);
  const [first] = fitting;
  if (first === undefined || entering.length > 0) return entering;
  throw new InputError(
    `${quote(name)} shares ${first.path} with ${quote(first.rivals[0])}, but a jar enters only one. Unzip the jar in ${dirname(first.path)}.`,
  );
}

function holderOf(name: string, path: string): Holder | undefined {
  try {
    const jar = new Jar(readBytes(path, MAX_JAR_MEGABYTES));
    const [teams, robots] = [jar.list('team'), jar.described()];
    if (![...teams, ...robots].includes(name)) return undefined;
    const { version } = teams.includes(name) ? jar.team(name) : jar.robot(name);
    const rivals = (teams.length > 0 ? teams : robots).filter((other) => other !== name);
    return { path, version: version.trim(), rivals };
  } catch (error) {
    // A damaged jar that nobody has named must not stop the others.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
