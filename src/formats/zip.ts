import crc32 from 'crc-32';
import { Inflate, strFromU8 } from 'fflate';
import { InputError, quote } from '../core/input-error.ts';

const END_OF_DIRECTORY = 0x06054b50;
const END_LENGTH = 22;
const [STORED, DEFLATED] = [0, 8];
/** Inflating this much gives at most 4 MB, so a false size is soon found out. */
const PIECE = 4096;

/** A file in a zip. */
export interface Zipped {
  readonly path: string;
  readonly size: number;
  read(): Uint8Array;
}

const damaged = (cause: string): InputError => new InputError(`it is damaged: ${cause}. Download or package it again.`);

/** Lists a zip's files. fflate's own reader checks neither sizes nor checksums, and the stricter ones need Node. */
export function listZip(zip: Uint8Array): Zipped[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const numberAt = (at: number, length: 2 | 4): number => {
    if (at + length > zip.length) throw damaged('it points beyond its end');
    return length === 2 ? view.getUint16(at, true) : view.getUint32(at, true);
  };
  let end = zip.length - END_LENGTH;
  while (end >= 0 && numberAt(end, 4) !== END_OF_DIRECTORY) end--;
  if (end < 0) throw damaged('it is cut off, or is no jar');
  let next = numberAt(end + 16, 4);
  const entries = Array.from({ length: numberAt(end + 10, 2) }, (): Zipped => {
    const at = next;
    const nameEnd = at + 46 + numberAt(at + 28, 2);
    next = nameEnd + numberAt(at + 30, 2) + numberAt(at + 32, 2);
    const path = strFromU8(zip.subarray(at + 46, nameEnd)).replaceAll('\\', '/');
    const [method, size, header] = [numberAt(at + 10, 2), numberAt(at + 24, 4), numberAt(at + 42, 4)];
    const read = (): Uint8Array => {
      const start = header + 30 + numberAt(header + 26, 2) + numberAt(header + 28, 2);
      const stored = zip.subarray(start, start + Math.min(numberAt(at + 20, 4), 2 * size + 100));
      const content = method === STORED ? stored : method === DEFLATED ? inflated(stored, size) : undefined;
      if (content?.length === size && crc32.buf(content) >>> 0 === numberAt(at + 16, 4)) return content;
      throw damaged(`${quote(path)} does not match its checksum`);
    };
    return { path, size, read };
  });
  return entries.filter(({ path }) => !path.endsWith('/'));
}

function inflated(stored: Uint8Array, size: number): Uint8Array | undefined {
  const content = new Uint8Array(size);
  let length = 0;
  const inflater = new Inflate((piece) => {
    content.set(piece, length);
    length += piece.length;
  });
  try {
    for (let at = 0; at < stored.length; at += PIECE) inflater.push(stored.subarray(at, at + PIECE));
    return content;
  } catch {
    return undefined;
  }
}
