/** An event, and what it did to one gauge. */
export interface Cause {
  /** The frame in which it happened. */
  readonly index: number;
  readonly reason: string;
  readonly gauge: string;
  readonly object: string | undefined;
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
  seek(index: number): void;
}
