import { readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { textOfFile } from '../../core/file-text.ts';
import { InputError } from '../../core/input-error.ts';
import { type BattleFile, parseBattleFile } from '../../formats/battle-file.ts';
import type { ParseOptions } from '../../formats/properties.ts';
import { parseTeamFile, type TeamFile } from '../../formats/team-file.ts';

/** What a file holds, going by its extension. */
export type FileKind = 'code' | 'team' | 'battle' | 'java';

const KINDS: Readonly<Record<string, FileKind>> = {
  '.ts': 'code',
  '.mts': 'code',
  '.js': 'code',
  '.mjs': 'code',
  '.team': 'team',
  '.battle': 'battle',
  '.java': 'java',
  '.class': 'java',
  '.jar': 'java',
};

const MEGABYTE = 1_000_000;
const MAX_ROBOCODE_MEGABYTES = 1;
const MAX_CODE_MEGABYTES = 4;
/** In a properties file read as Latin-1: a line that starts with `#` or `!`, and does not continue a value. */
const COMMENT = /^(?<!^[ \t]*[^\s#!].*\\\r?\n)(\xef\xbb\xbf)?[ \t\f]*[#!].*/gm;

export function kindOf(path: string): FileKind | undefined {
  return KINDS[extname(path).toLowerCase()];
}

/**
 * What is at `path`, or nothing if it cannot be reached for any reason.
 * @internal
 */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** One spelling for all the paths that lead to a file. Only the native call also settles letter case. */
export function realPath(file: string): string {
  return statOf(file) === undefined ? resolve(file) : realpathSync.native(file);
}

/** The same for every link to a file, hard ones too, and for every spelling of its name. */
export function identityOf(path: string): string {
  if (statOf(path) === undefined) return resolve(path);
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

/** The system's words for a failed call, such as "permission denied". */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function javaRefusal(path: string): InputError {
  return new InputError(
    `${path} is Java, which does not run here. A robot ports to TypeScript line by line: see docs/guides/porting.md in the affect-arena package.`,
  );
}

function readBytes(path: string, maxMegabytes: number): Buffer {
  const attempt = <T>(call: () => T): T => {
    try {
      return call();
    } catch (error) {
      throw new InputError(`${path} cannot be read: ${causeOf(error)}. Check the path and its permissions.`);
    }
  };
  const stats = attempt(() => statSync(path));
  if (!stats.isFile()) {
    throw new InputError(`${path} is ${stats.isDirectory() ? 'a folder' : 'a device or pipe'}, but it must be a file.`);
  }
  if (stats.size > maxMegabytes * MEGABYTE) {
    throw new InputError(`${path} is too large: it has ${stats.size} bytes, and the limit is ${maxMegabytes} MB.`);
  }
  return attempt(() => readFileSync(path));
}

/** Reads a data file, and refuses one that is not UTF-8. */
export function readDataText(path: string, maxMegabytes: number): string {
  return textOfFile(readBytes(path, maxMegabytes), path);
}

/** Java writes the comments of Robocode's files in Latin-1, so only the rest must be UTF-8. */
function readProperties(path: string): string {
  const bytes = readBytes(path, MAX_ROBOCODE_MEGABYTES);
  return textOfFile(Buffer.from(bytes.toString('latin1').replace(COMMENT, '#'), 'latin1'), path);
}

/** Refuses a bot's file that the compiler could not read. */
export function checkCodeFile(path: string): void {
  readDataText(path, MAX_CODE_MEGABYTES);
}

/** A bot's file in whatever encoding, to see what it seems to be. Nothing, if it cannot be read. */
export function skimCodeFile(path: string): string {
  try {
    return readBytes(path, MAX_CODE_MEGABYTES).toString().replaceAll('\0', '');
  } catch {
    // It is refused, with the cause, when it comes to be compiled.
    return '';
  }
}

/** Reads a `.battle` file. One that cannot be read or understood throws an `InputError`. */
export function readBattleFile(path: string, options: ParseOptions = {}): BattleFile {
  return parseBattleFile(readProperties(path), { place: path, ...options });
}

/** Reads a `.team` file. One that cannot be read or understood throws an `InputError`. */
export function readTeamFile(path: string, options: ParseOptions = {}): TeamFile {
  return parseTeamFile(readProperties(path), { place: path, ...options });
}
