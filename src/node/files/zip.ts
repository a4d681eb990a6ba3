import { isUtf8 } from 'node:buffer';
import { buffer } from 'node:stream/consumers';
import crc32 from 'crc-32';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { InputError, quote } from '../../core/input-error.ts';
import { readBytes } from './input-files.ts';

const UTF8_FLAG = 0x800;
const UNIX_LINK = 0o12;

/** A file or a folder in a zip. */
export interface Zipped {
  /** The names on its way, none of which leads up or is empty. */
  readonly path: readonly string[];
  readonly isFolder: boolean;
  /** In bytes. `read` rejects as soon as it finds more. */
  readonly size: number;
  read(): Promise<Buffer>;
}

/** Lists a zip without unpacking it, and leaves out links. Rejects with an `InputError` that calls it `shown`. */
export async function listZip(
  path: string,
  shown: string,
  most: { readonly megabytes: number; readonly files: number },
): Promise<Zipped[]> {
  const bytes = readBytes(path, most.megabytes, shown);
  const damaged = (error: Error): never => {
    if (error instanceof InputError) throw error;
    const cause = error.message.replace(/^End of central.*/, 'it is cut off, or another kind of file');
    throw new InputError(`${shown} cannot be read as a zip: ${cause}. Download it or zip it again.`);
  };
  const zip = await yauzl.fromBufferPromise(bytes, { decodeStrings: false }).catch(damaged);
  if (zip.entryCount > most.files) {
    throw new InputError(`${shown} holds ${zip.entryCount} files, and the limit is ${most.files}. Zip only the bots.`);
  }
  const listed: Zipped[] = [];
  try {
    for await (const entry of zip.eachEntry()) {
      if (entry.externalFileAttributes >>> 28 === UNIX_LINK) continue;
      const name = nameOf(entry);
      const flaw = flawOf(entry, name);
      if (flaw !== undefined) throw new InputError(`${shown} ${flaw}`);
      const path = name.split('/').filter((part) => part !== '' && part !== '.');
      const read = () => contentOf(zip, entry, name).catch(damaged);
      if (path.length > 0) listed.push({ path, isFolder: name.endsWith('/'), size: entry.uncompressedSize, read });
    }
  } catch (error) {
    damaged(error as Error);
  }
  return listed;
}

/** macOS writes UTF-8 without saying so, with accents apart from their letters. Windows writes CP437. */
function nameOf({ generalPurposeBitFlag: flags, fileNameRaw, extraFields }: Entry): string {
  const claimed = isUtf8(fileNameRaw) ? flags | UTF8_FLAG : flags;
  return yauzl.getFileNameLowLevel(claimed, fileNameRaw, extraFields, false).normalize();
}

function flawOf(entry: Entry, name: string): string | undefined {
  if (yauzl.validateFileName(name) !== null)
    return `holds ${quote(name)}, which leads outside it. Zip the files again.`;
  if (entry.isEncrypted()) return 'needs a password. Zip the files again without one.';
  if (entry.canDecodeFileData()) return undefined;
  return `is packed by method ${entry.compressionMethod}, which cannot be read. Zip the files again with Deflate.`;
}

async function contentOf(zip: ZipFile, entry: Entry, name: string): Promise<Buffer> {
  const content = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32.buf(content) >>> 0 === entry.crc32) return content;
  throw new Error(`${name} does not match its checksum`);
}
