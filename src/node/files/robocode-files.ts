import { textOfFile } from '../../core/file-text.ts';
import { type BattleFile, parseBattleFile } from '../../formats/battle-file.ts';
import type { ParseOptions } from '../../formats/properties.ts';
import { parseTeamFile, type TeamFile } from '../../formats/team-file.ts';
import { readBytes } from './input-files.ts';

const MAX_MEGABYTES = 1;
/** In a properties file read as Latin-1: a line that starts with `#` or `!`, and does not continue a value. */
const COMMENT = /^(?<!^[ \t]*[^\s#!].*\\\r?\n)(\xef\xbb\xbf)?[ \t\f]*[#!].*/gm;

/** Java writes the comments of Robocode's files in Latin-1, so only the rest must be UTF-8. */
function readProperties(path: string): string {
  const bytes = readBytes(path, MAX_MEGABYTES);
  return textOfFile(Buffer.from(bytes.toString('latin1').replace(COMMENT, '#'), 'latin1'), path);
}

/** Reads a `.battle` file. One that cannot be read or understood throws an `InputError`. */
export function readBattleFile(path: string, options: ParseOptions = {}): BattleFile {
  return parseBattleFile(readProperties(path), { place: path, ...options });
}

/** Reads a `.team` file. One that cannot be read or understood throws an `InputError`. */
export function readTeamFile(path: string, options: ParseOptions = {}): TeamFile {
  return parseTeamFile(readProperties(path), { place: path, ...options });
}
