import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

import { statOf } from '../files/input-files.ts';
import type { NamedEntrant } from './found.ts';
import { mainFiles } from './main-file.ts';

const MOST_BYTES = 50_000_000;
/** Strings come first, so that what is in them stays. */
const COMMENT_OR_SPACE = /("[^"\n]*"?|'[^'\n]*'?|`[^`]*`?)|\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|\s+/g;

/** For each entrant, the others whose code is the same but for comments, spacing and the names of its files. */
export function copiesAmong(entrants: readonly NamedEntrant[], wantsTeams: boolean): Map<string, string[]> {
  const prints = entrants.map((entrant) => ({ ...entrant, print: printOf(entrant, wantsTeams) }));
  return new Map(
    prints.map(({ name, identity, print }) => {
      const same = prints.filter((other) => print !== '' && other.print === print && other.identity !== identity);
      return [name, same.map((other) => other.name).sort()];
    }),
  );
}

function printOf({ files }: NamedEntrant, wantsTeams: boolean): string {
  const used = mainFiles(files, wantsTeams).flatMap(({ uses }) => uses);
  const essences = [...new Set(used)].map(essenceOf).filter((essence) => essence.length > 0);
  return essences
    .map((essence) => createHash('sha256').update(essence).digest('hex'))
    .sort()
    .join();
}

function essenceOf(path: string): Buffer | string {
  try {
    const stats = statOf(path);
    const bytes = stats?.isFile() && stats.size < MOST_BYTES ? readFileSync(path) : '';
    return typeof bytes === 'string' || bytes.includes(0) ? bytes : bytes.toString().replace(COMMENT_OR_SPACE, '$1');
  } catch {
    // It has forfeited for that.
    return '';
  }
}
