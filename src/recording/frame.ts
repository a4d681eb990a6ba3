import type { Fault } from '../api/fault.ts';
import type { Livery, Note } from '../api/tank-context.ts';
import type { Point } from '../core/outline.ts';
import type { Shape } from '../core/pen.ts';

/** What a recording knows before the first turn. */
export interface RecordingHeader {
  readonly seed: string;
  readonly rounds: number;
  readonly width: number;
  readonly height: number;
  /** Names, in the order entered. */
  readonly contestants: readonly string[];
  readonly tanks: readonly TankHeader[];
  /** The corners of each, anticlockwise. There are none under the classic rules. */
  readonly obstacles: readonly (readonly Point[])[];
  /** The depth of the rim that sentries guard, if there are any. */
  readonly sentryBorderSize?: number;
  /** The `BattleSpec` that was played. Playback never needs it. */
  readonly spec: unknown;
}

export interface TankHeader {
  readonly name: string;
  /** What bots call it, if it was entered by a full name such as `sample.Walls`. */
  readonly fullName?: string;
  /** An index into `contestants`. */
  readonly contestant: number;
  /** Robocode's team leader, with the extra energy. */
  readonly isCaptain: boolean;
  readonly hasRadar: boolean;
  /** True for a border sentry. */
  readonly isSentry?: boolean;
  /** Its code came from a file. */
  readonly isHosted: boolean;
}

/** One turn, as it stood when all bots had acted. A recording rounds the numbers for show. Tanks are named by their index. */
export interface Frame {
  /** Its place in the whole recording, from 0. */
  readonly index: number;
  /** From 1. */
  readonly round: number;
  readonly turn: number;
  /** The round has been decided, and this is its aftermath. */
  readonly decided: boolean;
  readonly tanks: readonly TankFrame[];
  readonly bullets: readonly BulletFrame[];
  /** The corners of each, anticlockwise. */
  readonly crates: readonly (readonly Point[])[];
  /** By contestant, for the battle so far, this round's points included. */
  readonly scores: readonly { readonly score: number; readonly firsts: number }[];
}

/** The field's origin is its bottom left corner. Angles are radians, clockwise from north. */
export interface TankFrame {
  readonly x: number;
  readonly y: number;
  readonly bodyHeading: number;
  readonly gunHeading: number;
  readonly radarHeading: number;
  /** The radar turned by this much in this turn, ending at `radarHeading`. */
  readonly radarSweep: number;
  readonly energy: number;
  readonly alive: boolean;
  readonly livery: Readonly<Livery>;
  /** What the bot set with `setReading`. `mindFromReadings` finds a mind in them. */
  readonly readings: ReadonlyMap<string, number>;
  /** What the bot set with `setDebugProperty`. */
  readonly properties: ReadonlyMap<string, string>;
  /** What the bot painted in this turn. */
  readonly drawing: readonly Shape[];
}

export interface BulletFrame {
  readonly owner: number;
  readonly x: number;
  readonly y: number;
  readonly heading: number;
  readonly power: number;
}

interface Impact {
  readonly x: number;
  readonly y: number;
  readonly power: number;
}

/** Something that happened to, or was done by, the tank `tank`. */
export type Incident = { readonly tank: number } & (
  | ({ readonly kind: 'shot' } & Impact)
  | ({ readonly kind: 'hit'; readonly victim: number } & Impact)
  /** Its bullet met a wall, or another bullet. */
  | ({ readonly kind: 'miss' | 'intercept' } & Impact)
  | { readonly kind: 'ram' | 'wall' | 'death' }
  /** Notes come from bots, so their fields can be anything. */
  | { readonly kind: 'note'; readonly note: Note }
  | { readonly kind: 'log'; readonly text: string }
  | { readonly kind: 'fault'; readonly fault: Fault }
);

/** An incident, with the index, round and turn of its frame. */
export type TimedIncident = Incident & { readonly index: number; readonly round: number; readonly turn: number };

/** A moment worth seeking to: `round`, `death`, `fault`, or the `mark` of a note, such as `vote`, `election`, `shun` and `panic`. A vote may also be `overruled`. */
export interface Mark {
  readonly index: number;
  readonly kind: string;
  /** Null for the start of a round. */
  readonly tank: number | null;
}
