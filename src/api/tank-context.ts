import type { Color } from '../core/color.ts';
import type { Shape } from '../core/pen.ts';
import type { Personality } from '../core/personality.ts';
import type { Random } from '../core/random.ts';
import type { BattleRules, Chassis } from '../rules/controller.ts';
import type { DataFolder } from './data-folder.ts';
import type { Fault } from './fault.ts';

/** Plain data that a bot attaches to a turn, for stories and viewers. The engine never reads it. */
export interface Note {
  readonly kind: string;
  /** Puts a mark of this name, such as `'ambush'`, on the arena's scrub bar. */
  readonly mark?: unknown;
  readonly [field: string]: unknown;
}

/** Where a tank's side effects go. */
export interface Listener {
  /** Someone draws or records the battle. */
  readonly watching: boolean;
  /** Readings are kept even if nobody does. */
  readonly keepsReadings?: boolean;
  fault(fault: Fault): void;
  readonly note: ((note: Note) => void) | undefined;
  readonly log: ((text: string) => void) | undefined;
}

/** A tank's chosen colours; null leaves a part to the viewer. */
export type Livery = Record<'body' | 'gun' | 'radar' | 'bullet' | 'scan', Color | null>;

/** What a tank shows to a viewer. The bot writes it, and all but the livery stay empty unless someone watches. */
export class TankDisplay {
  readonly livery: Livery = { body: null, gun: null, radar: null, bullet: null, scan: null };
  readonly debugProperties = new Map<string, string>();
  readonly readings = new Map<string, number>();
  /** What the bot drew in this turn. */
  drawing: Shape[] = [];
}

/** Everything that is fixed about one tank's place in a battle. */
export interface TankContext {
  readonly name: string;
  readonly index: number;
  readonly chassis: Chassis;
  /** The names of its team, its own included, or null if it fights alone. */
  readonly roster: readonly string[] | null;
  readonly personality: Personality;
  readonly settings: Readonly<Record<string, unknown>>;
  readonly rules: BattleRules;
  readonly random: Random;
  /** A second stream, so that talk never shifts the luck of the fight. */
  readonly chatterRandom: Random;
  readonly listener: Listener;
  readonly display: TankDisplay;
  /** Shared with the other tanks of its bot. */
  readonly data: DataFolder;
}
