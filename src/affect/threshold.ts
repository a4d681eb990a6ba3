/** A named state that holds while a level is far enough from rest (Padgham & Taylor 1997). */
export interface Threshold {
  readonly name: string;
  /** Turns on at this level or beyond it, seen from rest. */
  readonly at: number;
  /** Turns off once the level is strictly back past this. Defaults to `at`. */
  readonly release?: number;
}

/** A threshold turned on or off. */
export interface ThresholdEvent {
  readonly type: 'onset' | 'offset';
  /** The threshold's name. */
  readonly name: string;
  readonly gauge: string;
  /** Whom the gauge's strongest instance is about, if anyone. */
  readonly object: string | undefined;
}

/** Whether a threshold is on at `level`, given whether it was on before. Also for derived readings, such as panic. */
export function thresholdHolds(
  threshold: Omit<Threshold, 'name'>,
  level: number,
  wasOn: boolean,
  rest: number = 0,
): boolean {
  const bound = wasOn ? (threshold.release ?? threshold.at) : threshold.at;
  return threshold.at > rest ? level >= bound : level <= bound;
}
