/** An event, and what it did to one gauge. */
export interface Cause {
  /** The frame in which it happened. */
  readonly index: number;
  readonly reason: string;
  readonly gauge: string;
  readonly object: string | undefined;
  /** Whom the event was about, if that is known and may be other than the feeling's `object`. */
  readonly who?: string;
  readonly before: number;
  readonly after: number;
}

/** A mind's recent past, ending with the frame on show. */
export interface MindHistory {
  /** The index of the frame on show. */
  readonly now: number;
  /** The most frames that it looks back over. */
  readonly span: number;
  /** What frames are called here, such as `turns`. */
  readonly unit: string;
  /** Oldest first. */
  readonly causes: readonly Cause[];
  /** A `READING`'s value in each frame, oldest first. */
  series(key: string): readonly number[];
  /** Names the moment of a frame, such as `turn 12`. */
  when?(index: number): string;
  seek(index: number): void;
}
