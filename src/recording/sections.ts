import crc32 from 'crc-32';
import { deflateSync, inflateSync } from 'fflate';
import { InputError } from '../core/input-error.ts';

// A recording is a signature, a format version and a list of sections, each a piece of deflated JSON:
// a header; a summary and a body for each run of turns; and an ending. docs/reference/recordings.md has the details.

const FORMAT_VERSION = 1;
export const MAX_RECORDING_BYTES = 256 * 1024 * 1024;
const MAX_SECTION_BYTES = 64 * 1024 * 1024;

const SIGNATURE = new TextEncoder().encode('affect-arena replay\n');
/** The signature and the version. */
export const PREAMBLE = Uint8Array.of(...SIGNATURE, FORMAT_VERSION);

export const SectionKind = { header: 1, summary: 2, body: 3, ending: 4 } as const;

/** A checksum of all that follows it, the kind, the packed size and the unpacked size. */
const HEAD_BYTES = 13;

export interface Section {
  readonly kind: number;
  /** The whole section, head included. */
  readonly bytes: Uint8Array;
}

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export function packSection(kind: number, json: string): Uint8Array {
  const text = new TextEncoder().encode(json);
  // Setting up the compressor costs more than it saves on a summary.
  const packed = deflateSync(text, { level: kind === SectionKind.summary ? 0 : 2 });
  const bytes = new Uint8Array(HEAD_BYTES + packed.length);
  const view = viewOf(bytes);
  view.setUint8(4, kind);
  view.setUint32(5, packed.length);
  view.setUint32(9, text.length);
  bytes.set(packed, HEAD_BYTES);
  view.setInt32(0, crc32.buf(bytes.subarray(4)));
  return bytes;
}

export function damaged(file: string): InputError {
  return new InputError(`${file} is damaged. Copy it again, or record the battle again from its seed.`);
}

export function cutOff(file: string): InputError {
  return new InputError(`${file} is cut off before its end. Copy it again, or record the battle again from its seed.`);
}

/** The bytes that follow the preamble. Refuses what is not a recording that this version can read. */
export function afterPreamble(bytes: Uint8Array, file: string): Uint8Array {
  if (bytes.length === 0 || !bytes.subarray(0, SIGNATURE.length).every((byte, index) => byte === SIGNATURE[index])) {
    throw new InputError(
      `${file} is not an affect-arena recording. Make one with \`affect-arena battle --record FILE.replay\`.`,
    );
  }
  const version = bytes[SIGNATURE.length];
  if (version === undefined) throw cutOff(file);
  if (version === FORMAT_VERSION) return bytes.subarray(PREAMBLE.length);
  throw new InputError(
    `${file} has format version ${version}, but this affect-arena reads version ${FORMAT_VERSION}. Update affect-arena.`,
  );
}

export function* splitSections(bytes: Uint8Array, file: string): Generator<Section> {
  const view = viewOf(bytes);
  for (let start = 0; start < bytes.length; ) {
    if (start + HEAD_BYTES > bytes.length) throw cutOff(file);
    const end = start + HEAD_BYTES + view.getUint32(start + 5);
    if (end > bytes.length) throw cutOff(file);
    if (crc32.buf(bytes.subarray(start + 4, end)) !== view.getInt32(start)) throw damaged(file);
    yield { kind: view.getUint8(start + 4), bytes: bytes.subarray(start, end) };
    start = end;
  }
}

/** The section's JSON, if `check` accepts it. */
export function unpackSection<Content>(
  { bytes }: Section,
  file: string,
  check: { parse(json: unknown): Content },
): Content {
  const size = viewOf(bytes).getUint32(9);
  if (size > MAX_SECTION_BYTES) throw damaged(file);
  try {
    return check.parse(
      JSON.parse(new TextDecoder().decode(inflateSync(bytes.subarray(HEAD_BYTES), { out: new Uint8Array(size) }))),
    );
  } catch {
    throw damaged(file);
  }
}

export function concatenate(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}
