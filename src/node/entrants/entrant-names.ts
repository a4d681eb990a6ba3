import { basename, resolve, sep } from 'node:path';
import { distinctNames } from '../../core/distinct-names.ts';
import { jarNameOf, stemOf } from './bot-index.ts';
import type { FoundEntrant, NamedEntrant } from './found.ts';
import { kindOf } from './kinds.ts';

/** These say nothing of an author, so namesakes go by their folders alone. */
const STOCK_NAME = /^(index|main|(my[-_ ]?)?(bot|team))$/i;

/** Names entrants after their files and folders, and lengthens the names that different ones share until they differ. */
export function named(entrants: readonly FoundEntrant[]): NamedEntrant[] {
  const choices = entrants.map((entrant) => ({ identity: entrant.identity, names: choicesOf(entrant) }));
  while (true) {
    const clashing = choices.filter(
      ({ identity, names }) =>
        names.length > 1 && choices.some((other) => other.names[0] === names[0] && other.identity !== identity),
    );
    if (clashing.length === 0) break;
    for (const { names } of clashing) names.shift();
  }
  const names = distinctNames(choices.map((choice) => choice.names[0] as string));
  return entrants.map((entrant, index) => ({ ...entrant, name: names[index] as string }));
}

/** `Ace`, `amy/Ace`, `amy/Ace.ts`, `class/amy/Ace.ts`, and so on. Jars in one folder get Robocode's names: `my.Ace 1.2`. */
function choicesOf({ path, isFolder }: FoundEntrant): string[] {
  if (!isFolder && kindOf(path) === undefined) return [path];
  const parts = resolve(path).split(sep);
  const stem = (isFolder ? '' : stemOf(path)) || basename(resolve(path));
  const folder = !isFolder && STOCK_NAME.test(stem) ? parts.slice(-2, -1) : [];
  const longer = parts.map((_, index) => parts.slice(-1 - index).join('/')).slice(1);
  const jar = isFolder ? undefined : jarNameOf(path);
  const versioned = jar?.version === undefined ? [] : [`${[...jar.packages, stem].join('.')} ${jar.version}`];
  return [stem, ...folder, `${parts.at(-2)}/${stem}`, ...versioned, ...longer].map((name) => name.normalize());
}
