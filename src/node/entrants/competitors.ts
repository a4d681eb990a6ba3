import { readdirSync } from 'node:fs';
import { basename, extname, join, normalize } from 'node:path';
import { InputError } from '../../core/input-error.ts';
import { findBundled } from '../../runtimes/bundled.ts';
import { NO_BOT_EXPORTED } from '../../runtimes/runtime.ts';
import { type FileEntrant, isTraits, partyOf } from '../../scenarios/entrants.ts';
import type { Parameters } from '../../scenarios/parameters.ts';
import type { BotBundle } from '../../spec/spec.ts';
import { checkFile, statOf } from '../files/input-files.ts';
import { castOf } from './cast.ts';
import { findEntrant, scopeOf } from './entrants.ts';
import { compileFile } from './kinds.ts';

const SCRIPT = /(?<!\.d)\.m?[jt]s$/i;

/** The scripts that lie directly in a folder, or else `text` alone. */
function entrantsIn(text: unknown): unknown[] {
  if (typeof text !== 'string' || findBundled(text) !== undefined || !statOf(text)?.isDirectory()) return [text];
  const files = readdirSync(text).filter((name) => SCRIPT.test(name) && !name.startsWith('.'));
  if (files.length > 0) return files.sort().map((name) => join(text, name));
  throw new InputError(`${text} has no .ts or .js file in it. Give the folder that holds the strategies.`);
}

/**
 * A scenario's `given` values, with each path among its entrants and its cast replaced by what plays it, and the code
 * that they then need. `onRead` hears of each file that is read.
 */
export async function withFilesCompiled<Given extends Readonly<Record<string, unknown>>>(
  parameters: Parameters,
  given: Given,
  onRead: (file: string) => void = () => {},
): Promise<{ given: Given; bundles: BotBundle[] }> {
  const bundles = new Map<string, BotBundle>();

  const paths = new Map<{ file: string }, string>();

  async function script(path: string, forfeits: boolean): Promise<Pick<FileEntrant, 'hash' | 'flaw'>> {
    checkFile(path);
    onRead(path);
    try {
      const bundle = await compileFile(path, onRead);
      bundles.set(bundle.hash, bundle);
      return { hash: bundle.hash };
    } catch (error) {
      if (forfeits && error instanceof InputError) return { flaw: error.message };
      throw error;
    }
  }

  async function entrant(text: unknown, forfeits: boolean): Promise<unknown> {
    if (typeof text !== 'string' || (isTraits(text) && statOf(text) === undefined)) return text;
    const [, source = text, member] = (statOf(text) ? null : /^(.{2,}?):([^\\/]*)$/s.exec(text)) ?? [];
    const isPath = /[\\/.]/.test(source) || statOf(source) !== undefined;
    if (!isPath || findBundled(source) !== undefined) return text;
    if (statOf(source)?.isDirectory())
      throw new InputError(`${source} is a folder. Give one file, or give the folder among the entrants (--entrants).`);
    const found = findEntrant(source, scopeOf());
    if (!SCRIPT.test(found)) return partyOf(basename(found, extname(found)), await castOf(found, onRead), member);
    const compiled = { file: basename(found), ...(await script(found, forfeits)), member };
    paths.set(compiled, normalize(found));
    return compiled;
  }

  function pointToEntrants(error: Error): never {
    const takesStrategies = error.message.endsWith(NO_BOT_EXPORTED) && 'entrants' in parameters;
    throw takesStrategies
      ? new InputError(`${error.message} A strategy belongs among the entrants (--entrants).`)
      : error;
  }

  const values: Record<string, unknown> = { ...given };
  for (const [name, { kind }] of Object.entries(parameters)) {
    const value = given[name];
    if (kind === 'cast' && typeof value === 'string') values[name] = await castOf(value, onRead).catch(pointToEntrants);
    else if (kind === 'entrant') values[name] = await entrant(value, false);
    else if (kind === 'entrants' && Array.isArray(value)) {
      const list: unknown[] = [];
      for (const one of value.flatMap(entrantsIn)) list.push(await entrant(one, true));
      values[name] = list;
    }
  }
  // Namesakes go by their paths.
  for (const [compiled, path] of paths) {
    if ([...paths.values()].some((other) => other !== path && basename(other) === basename(path))) compiled.file = path;
  }
  return { given: values as Given, bundles: [...bundles.values()] };
}
