import { InputError } from '../core/input-error.ts';
import type { BattleResult } from '../spec/outcome.ts';
import { ChunkReader } from './chunk-reader.ts';
import type { Frame, Mark, RecordingHeader, TimedIncident } from './frame.ts';
import { type ChunkSchemas, type ChunkSummary, chunkSchemas, endingSchema, headerSchema } from './layout.ts';
import {
  afterPreamble,
  concatenate,
  cutOff,
  damaged,
  MAX_RECORDING_BYTES,
  PREAMBLE,
  type Section,
  SectionKind,
  splitSections,
  unpackSection,
} from './sections.ts';

const CHUNKS_KEPT_UNPACKED = 16;
/** What an unpacked summary and its marks cost in memory, roughly. */
const BYTES_PER_CHUNK = 500;
const BYTES_PER_MARK = 64;

interface Chunk {
  readonly start: number;
  readonly summary: ChunkSummary;
  readonly summarySection: Section;
  readonly bodySection: Section;
}

const costOf = ({ summary, bodySection }: Chunk): number =>
  bodySection.bytes.length + BYTES_PER_CHUNK + BYTES_PER_MARK * summary.marks.length;

/** A battle as a viewer needs it, with no bot code. Turns stay packed until they are asked for. A live one is still growing. */
export class Recording {
  /** The field and who fights on it. */
  readonly header: RecordingHeader;
  /** The moments worth seeking to among the turns held, in order. */
  marks: readonly Mark[] = [];
  /** Null until the battle has ended. */
  result: BattleResult | null = null;
  readonly #file: string;
  readonly #maxBytes: number;
  readonly #schemas: ChunkSchemas;
  readonly #opening: Section;
  readonly #chunks: Chunk[] = [];
  readonly #unpacked = new Map<Chunk, ChunkReader>();
  #ending: Section | null = null;
  #bytes = 0;

  /** `bytes` is the first piece that `onRecord` gave, or more. Past `maxBytes`, the oldest turns are dropped. */
  constructor(bytes: Uint8Array, file = 'The recording', maxBytes = Number.POSITIVE_INFINITY) {
    const sections = splitSections(afterPreamble(bytes, file), file);
    const { value: opening } = sections.next();
    if (opening === undefined) throw cutOff(file);
    this.header = unpackSection(opening, file, headerSchema);
    this.#file = file;
    this.#maxBytes = maxBytes;
    this.#opening = opening;
    this.#schemas = chunkSchemas(this.header.tanks.length, this.header.contestants.length);
    this.#add(sections);
  }

  /** The index of the first frame held. */
  get start(): number {
    return this.#chunks[0]?.start ?? 0;
  }

  /** One more than the index of the last frame held. */
  get end(): number {
    const last = this.#chunks.at(-1);
    return last === undefined ? 0 : last.start + last.summary.length;
  }

  /** Takes the next piece that `onRecord` gave. */
  append(piece: Uint8Array): void {
    this.#add(splitSections(piece, this.#file));
  }

  /** The frame at `index`, from `start` to `end - 1`. */
  frame(index: number): Frame {
    const [chunk] = this.#chunksWithin(index, index + 1);
    if (chunk === undefined || !Number.isInteger(index)) {
      throw new RangeError(`There is no frame ${index}: the recording holds ${this.start} to ${this.end - 1}.`);
    }
    return this.#reader(chunk).frame(index - chunk.start);
  }

  /** What happened in the frames from `from` to `to - 1`, in order. */
  incidents(from: number, to: number): TimedIncident[] {
    return this.#chunksWithin(from, to).flatMap((chunk) =>
      this.#reader(chunk).incidents.filter(({ index }) => from <= index && index < to),
    );
  }

  /** A tank's reading in each frame held from `from` to `to - 1`; 0 before it was first set. */
  series(tank: number, key: string, from: number, to: number): number[] {
    return this.#chunksWithin(from, to).flatMap((chunk) =>
      this.#reader(chunk)
        .series(tank, key)
        .slice(Math.max(0, from - chunk.start), to - chunk.start),
    );
  }

  /** The index of the first frame held of `round`, counted from 1, if any is. */
  roundStart(round: number): number | undefined {
    const chunk = this.#chunks[this.#firstChunkWhere(({ summary }) => summary.round >= round)];
    return chunk?.summary.round === round ? chunk.start : undefined;
  }

  /** The turns held, as a `.replay` file. The battle must have ended. */
  toBytes(): Uint8Array {
    if (this.#ending === null) throw new Error('A recording can be saved once its battle has ended.');
    const turns = this.#chunks.flatMap((chunk) => [chunk.summarySection.bytes, chunk.bodySection.bytes]);
    return concatenate([PREAMBLE, this.#opening.bytes, ...turns, this.#ending.bytes]);
  }

  #add(sections: Generator<Section>): void {
    const marks: Mark[] = [];
    for (const section of sections) {
      if (this.#ending !== null) throw damaged(this.#file);
      if (section.kind === SectionKind.ending) {
        this.result = unpackSection(section, this.#file, endingSchema);
        this.#ending = section;
      } else this.#addChunk(section, sections.next().value, marks);
    }
    while (this.#bytes > this.#maxBytes && this.#chunks.length > 1)
      this.#bytes -= costOf(this.#chunks.shift() as Chunk);
    const { start } = this;
    if (marks.length > 0 || (this.marks[0]?.index ?? start) < start)
      this.marks = this.marks.concat(marks).filter((mark) => mark.index >= start);
  }

  #addChunk(summarySection: Section, bodySection: Section | undefined, marks: Mark[]): void {
    if (bodySection === undefined) throw cutOff(this.#file);
    if (summarySection.kind !== SectionKind.summary || bodySection.kind !== SectionKind.body) throw damaged(this.#file);
    const chunk = {
      start: this.end,
      summary: unpackSection(summarySection, this.#file, this.#schemas.summary),
      summarySection,
      bodySection,
    };
    this.#chunks.push(chunk);
    this.#bytes += costOf(chunk);
    // Summaries unpack to far more than they take in a file, so a forged one could otherwise fill the memory.
    if (this.#bytes > 4 * MAX_RECORDING_BYTES) throw damaged(this.#file);
    if (chunk.summary.firstTurn === 0) marks.push({ index: chunk.start, kind: 'round', tank: null });
    for (const [offset, kind, tank] of chunk.summary.marks) marks.push({ index: chunk.start + offset, kind, tank });
  }

  #firstChunkWhere(holds: (chunk: Chunk) => boolean): number {
    let low = 0;
    let high = this.#chunks.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds(this.#chunks[middle] as Chunk)) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  #chunksWithin(from: number, to: number): Chunk[] {
    const first = this.#firstChunkWhere(({ start, summary }) => start + summary.length > from);
    const end = this.#firstChunkWhere(({ start }) => start >= to);
    return this.#chunks.slice(first, end);
  }

  #reader(chunk: Chunk): ChunkReader {
    const unpacked = this.#unpacked;
    const reader =
      unpacked.get(chunk) ??
      new ChunkReader(chunk.start, chunk.summary, unpackSection(chunk.bodySection, this.#file, this.#schemas.body));
    // A map keeps its order, so putting the chunk last leaves the one least lately used first.
    unpacked.delete(chunk);
    unpacked.set(chunk, reader);
    if (unpacked.size > CHUNKS_KEPT_UNPACKED) unpacked.delete(unpacked.keys().next().value as Chunk);
    return reader;
  }
}

/** Refuses a file of this size before it is read. */
export function checkRecordingSize(bytes: number, file: string): void {
  if (bytes <= MAX_RECORDING_BYTES) return;
  throw new InputError(
    `${file} is over ${MAX_RECORDING_BYTES / 1024 / 1024} MB, the most that a recording can be. Record fewer rounds.`,
  );
}

/** Opens a `.replay` file. Throws an `InputError`, which names `file`, if it is cut off, damaged, foreign, newer or too large. */
export function parseRecording(bytes: Uint8Array, file = 'The recording'): Recording {
  checkRecordingSize(bytes.length, file);
  const recording = new Recording(bytes, file);
  if (recording.result === null) throw cutOff(file);
  if (recording.end === 0) throw damaged(file);
  return recording;
}
