import type { Mind } from '../affect/mind.ts';
import type { BattleHappening } from './feeling/happenings.ts';
import type { AffectiveMessage } from './politics/messages.ts';
import type { Politics } from './politics/politics.ts';
import type { AffectiveSettings } from './settings.ts';
import type { AffectiveNote } from './story/notes.ts';

/** What the parts of an affective tank share of it: who it is, its mind, and its ways to feel and speak. */
export interface FeelingTank {
  readonly name: string;
  /** The whole team in order, this tank included. */
  readonly roster: readonly string[];
  readonly mind: Mind;
  readonly settings: AffectiveSettings;
  readonly politics: Politics;
  feel(happening: BattleHappening): void;
  broadcast(message: AffectiveMessage): void;
  announce(note: AffectiveNote): void;
}
