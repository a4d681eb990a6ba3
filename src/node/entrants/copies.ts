import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

import { statOf } from '../files/input-files.ts';
import type { NamedEntrant } from './found.ts';
import { mainFiles } from './main-file.ts';

const MOST_BYTES = 50_000_000;
const MOST_TEXT_BYTES = 4_000_000;
/** A string, a comment, a word or a sign. */
const TOKEN = /"[^"\n]*"?|'[^'\n]*'?|`[^`]*`?|\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|[\p{L}\d_$]+|\S/gu;
const COMMENT = /^\/[/*]/;
/** Java's lines about packages, and the path in a script's import, with a space before each token. */
const WHEREABOUTS = / (?:package|import)(?: [\p{L}\d_$.*]+){1,50} ;|(?<= (?:from|import)) ['"]\.[^'"]{0,500}['"]/gu;

/** For each entrant, the others whose code is the same but for comments, spacing and the names of its files and classes. */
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
  const contents = [...new Set(used)].map(contentOf);
  // In Java a file cannot be renamed without its class.
  const classes = new Set(contents.flatMap((one) => (Array.isArray(one) ? classesIn(one) : [])));
  return contents
    .map((content) => (Array.isArray(content) ? essenceOf(content, classes) : content))
    .filter((essence) => essence.length > 0)
    .map((essence) => createHash('sha256').update(essence).digest('hex'))
    .sort()
    .join();
}

function classesIn(tokens: readonly string[]): string[] {
  return tokens.filter((token, at) => tokens[at - 1] === 'class' && tokens[at - 2] !== '.' && token !== 'extends');
}

function essenceOf(tokens: readonly string[], classes: ReadonlySet<string>): string {
  const text = tokens.map((token) => ` ${classes.has(token) ? 'class' : token}`).join('');
  return text.replace(WHEREABOUTS, '');
}

/** A text's tokens but for its comments, or another file's bytes. */
function contentOf(path: string): string[] | Buffer {
  try {
    const stats = statOf(path);
    const bytes = stats?.isFile() && stats.size < MOST_BYTES ? readFileSync(path) : Buffer.of();
    if (bytes.includes(0) || bytes.length > MOST_TEXT_BYTES) return bytes;
    return (bytes.toString().match(TOKEN) ?? []).filter((token) => !COMMENT.test(token));
  } catch {
    // It has forfeited for that.
    return [];
  }
}
