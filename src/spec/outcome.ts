import type { Fault } from '../api/fault.ts';
import type { Note } from '../api/tank-context.ts';
import type { Standing } from '../rules/scores.ts';

/** The outcome of a battle. One seed always gives the same. */
export interface BattleResult {
  readonly seed: string;
  readonly rounds: number;
  /** All turns played, counted as Robocode does: with the 150 that follow each round's decision. */
  readonly turns: number;
  /** A row for each contestant, best first. */
  readonly results: Standing[];
  readonly faults: Fault[];
}

/** When, and from whom. */
export interface Stamp {
  /** From 1. */
  readonly round: number;
  readonly turn: number;
  /** The tank's name. */
  readonly bot: string;
}

/** A note that a bot attached to a turn with `announce`. */
export interface StampedNote extends Stamp {
  /** The name of its team, or its own if it fights alone. */
  readonly contestant: string;
  /** What bots call the tank in their notes, if it was entered by a full name. */
  readonly fullName?: string;
  readonly note: Note;
}

/** A line that a bot printed. */
export interface LogLine extends Stamp {
  readonly text: string;
  /** False for a bot that was loaded from a file. */
  readonly bundled: boolean;
}

/** How one round went. */
export interface RoundResult {
  /** From 1. */
  readonly round: number;
  readonly turns: number;
  /** Each contestant's unrounded points for this round, in the order entered. */
  readonly scores: { readonly name: string; readonly score: number }[];
}

/** Ways to follow a battle. None of them changes it. */
export interface Observers {
  /** Called after each round. */
  readonly onRound?: (round: RoundResult) => void;
  /** Called for each note that a bot announces. */
  readonly onNote?: (note: StampedNote) => void;
  /** Called for each line that a bot prints. */
  readonly onLog?: (line: LogLine) => void;
  /** Records the battle: called with pieces that, joined, are a `.replay` file. Bots then count as watched. */
  readonly onRecord?: (piece: Uint8Array) => void;
  /** Called when the battle starts over because a bot had to be killed, or its memory weighed, or a replay must go unwatched: forget what you have heard. */
  readonly onRestart?: () => void;
}
