import { createHash } from 'node:crypto';
import { accessSync, constants, lstatSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError, quote } from '../../core/input-error.ts';
import { causeOf, identityOf, statOf } from './input-files.ts';
import { type FileSource, replaceFiles } from './replace-files.ts';
import { unlistedFiles, WRITERS, type Writer } from './unlisted-files.ts';

/** A line of a manifest, as `sha256sum` writes it. No name leads out of the folder. */
const LINE = /^[0-9a-f]{64} {2}(\w[\w.-]*|entrants\/[^/\\\n]+\.html)$/gm;
/** Every kind of run lists its battles under this name, so in a folder that they share, each replaces the last one's. */
const SHARED = 'battles.csv';

const manifestOf = (writer: Writer): string => `.affect-arena-${writer}.sha256`;
const nameIn = (line: string): string => line.slice(line.indexOf('  ') + 2);

/**
 * The `--out` of one command. A hidden manifest lists what the command wrote there, by name and hash. Any other file
 * is the user's, even an edited one of ours, and neither it nor an input is ever replaced.
 */
export class OutFolder {
  private readonly manifest: string;
  /** The manifest's lines. */
  private readonly listed: ReadonlySet<string>;
  /** By identity. */
  private readonly inputs = new Set<string>();

  /** Refuses a folder that could not be written. Nothing is changed on disk. */
  constructor(
    readonly path: string,
    writer: Writer,
  ) {
    checkWritable(path);
    this.manifest = manifestOf(writer);
    this.listed = new Set(this.linesOf(writer));
  }

  /** Refuses, before the time is spent, if writing `names` would replace a file of the user's or one of `inputs`. */
  reserve(names: readonly string[], inputs: readonly string[] = []): void {
    for (const input of inputs) this.inputs.add(identityOf(input));
    const statsOf = (name: string) => lstatSync(join(this.path, name), { throwIfNoEntry: false });
    const blocked = [...new Set(names.map(dirname))].filter(
      (name) => name !== '.' && statsOf(name)?.isDirectory() === false,
    );
    const taken = [...blocked, ...names.filter((name) => !blocked.includes(dirname(name)) && statsOf(name))];
    const refusals = taken.flatMap((name) => {
      const path = join(this.path, name);
      if (this.isInput(name)) return `${path} would be replaced, but this command reads it.`;
      const isShared = name === SHARED && WRITERS.some((writer) => this.linesOf(writer).includes(this.lineOf(name)));
      return isShared || this.isOurs(name)
        ? []
        : `${path} would be replaced, but this command did not write it as it now is.`;
    });
    if (refusals.length === 0) return;
    const cure = `Move ${refusals.length === 1 ? 'it' : 'them'} away, or choose another --out.`;
    throw new InputError([...refusals, `No file was changed. ${cure}`].join('\n'));
  }

  /** Writes all of `files` or none. Deletes the rest of the command's last run, which would pass for this one's, and gives their names. */
  async write(files: Readonly<Record<string, FileSource>>): Promise<string[]> {
    this.reserve(Object.keys(files));
    const earlier = [...new Set(Array.from(this.listed, nameIn))];
    const stale = earlier.filter((name) => !(name in files) && this.isOurs(name) && !this.isInput(name));
    const written: string[] = [];
    async function* listing(name: string, source: FileSource): AsyncIterable<string | Uint8Array> {
      const hash = createHash('sha256');
      const text = source();
      for await (const piece of typeof text === 'string' ? [text] : text) {
        hash.update(piece);
        yield piece;
      }
      written.push(`${hash.digest('hex')}  ${name}`);
    }
    await replaceFiles(this.path, {
      ...Object.fromEntries(stale.map((name) => [name, null])),
      ...Object.fromEntries(Object.entries(files).map(([name, source]) => [name, () => listing(name, source)])),
      // It is in place first and lists both runs, so whatever a kill leaves is known to be ours.
      [this.manifest]: () => `${[...this.listed, ...written].join('\n')}\n`,
    });
    await replaceFiles(this.path, { [this.manifest]: () => `${written.join('\n')}\n` });
    return stale;
  }

  /** What `writer` wrote here, as lines of a manifest. A file that any manifest names is none of version 0.1.0's. */
  private linesOf(writer: Writer): string[] {
    if (statOf(join(this.path, manifestOf(writer)))) return manifestLines(this.path, writer);
    const named = WRITERS.flatMap((one) => manifestLines(this.path, one)).map(nameIn);
    const textOf = (name: string): string => textIn(this.path, name);
    return unlistedFiles(writer, textOf).flatMap((name) => (named.includes(name) ? [] : this.lineOf(name)));
  }

  private isInput(name: string): boolean {
    return this.inputs.has(identityOf(join(this.path, name)));
  }

  private isOurs(name: string): boolean {
    return this.listed.has(this.lineOf(name));
  }

  private lineOf(name: string): string {
    const content = contentOf(join(this.path, name));
    return `${content && createHash('sha256').update(content).digest('hex')}  ${name}`;
  }
}

/** The command that wrote the file at `path` into its `--out`, if any did. */
export function writerOf(path: string): Writer | undefined {
  return WRITERS.find((writer) => manifestLines(dirname(path), writer).map(nameIn).includes(basename(path)));
}

const manifestLines = (folder: string, writer: Writer): string[] =>
  textIn(folder, manifestOf(writer)).match(LINE) ?? [];
const textIn = (folder: string, name: string): string => contentOf(join(folder, name))?.toString() ?? '';

/** Nothing for a link, a folder or a file that cannot be read: we write none of those. */
function contentOf(path: string): Buffer | undefined {
  try {
    return lstatSync(path).isFile() ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}

function checkWritable(folder: string): void {
  const refusal = (cause: string) =>
    new InputError(`--out is ${quote(folder)}, but ${cause}. Name a folder, new or not.`);
  if (folder === '') throw refusal('it needs a path');
  let nearest = folder;
  while (statOf(nearest) === undefined && dirname(nearest) !== nearest) nearest = dirname(nearest);
  if (statOf(nearest)?.isDirectory() === false) throw refusal(`${nearest === folder ? 'that' : nearest} is a file`);
  try {
    accessSync(nearest, constants.W_OK | constants.X_OK);
  } catch (error) {
    throw refusal(`${nearest} cannot be written: ${causeOf(error)}`);
  }
}
