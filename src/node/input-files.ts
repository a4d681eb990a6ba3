import { readFileSync, type Stats, statSync } from 'node:fs';
import { extname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { textOfFile } from '../core/file-text.ts';
import { InputError } from '../core/input-error.ts';
import { type BattleFile, parseBattleFile } from '../formats/battle-file.ts';
import type { ParseOptions } from '../formats/properties.ts';
import { parseTeamFile, type TeamFile } from '../formats/team-file.ts';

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

/** The system's words for a failed call, such as "permission denied". */
export function causeOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export function javaRefusal(path: string): InputError {
  return new InputError(
    `${path} is Java, which does not run here. A robot ports to TypeScript line by line: see docs/porting.md in the affect-arena package.`,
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

/** Reads a scenario's data file, and refuses one that is not UTF-8. */
export function readDataText(path: string, maxMegabytes: number): string {
  return textOfFile(readBytes(path, maxMegabytes), path);
}

/** Lets bytes that are not UTF-8 pass, as Robocode's files may have them in their comments. */
export function readText(path: string, maxMegabytes: number): string {
  const text = readBytes(path, maxMegabytes).toString('utf8');
  if (text.includes('\0')) {
    throw new InputError(`${path} is not UTF-8 text: it has zero bytes, as UTF-16 does. Save it as UTF-8.`);
  }
  return text;
}

/** Refuses a bot's file that the compiler could not read. */
export function checkCodeFile(path: string): void {
  readText(path, MAX_CODE_MEGABYTES);
}

/** Reads a `.battle` file. One that cannot be read or understood throws an `InputError`. */
export function readBattleFile(path: string, options: ParseOptions = {}): BattleFile {
  return parseBattleFile(readText(path, MAX_ROBOCODE_MEGABYTES), { place: path, ...options });
}

/** Reads a `.team` file. One that cannot be read or understood throws an `InputError`. */
export function readTeamFile(path: string, options: ParseOptions = {}): TeamFile {
  return parseTeamFile(readText(path, MAX_ROBOCODE_MEGABYTES), { place: path, ...options });
}
