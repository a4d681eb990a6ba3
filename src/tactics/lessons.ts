import type { AdvancedRobot } from '../api/index.ts';
import { Habits } from './habits.ts';
import type { Tallies } from './marksmanship.ts';
import type { Wave } from './wave.ts';

// All that the tactics learn. It lies in the robot's memory, and so lasts through the rounds.

const REMEMBERED_SHOTS = 100;
const REMEMBERED_HITS = 12;
/** More than fit in a file. */
const LESSONS_KEPT = 8000;

/** An enemy showed a guess factor in some circumstances. */
export interface Lesson {
  readonly enemy: string;
  readonly cases: readonly number[];
  readonly factor: number;
}

/** Habits that also keep their latest lessons, from which another battle can learn them again. */
export class NotedHabits extends Habits {
  /** Oldest first. */
  readonly lessons: Lesson[] = [];

  override learn(enemy: string, wave: Pick<Wave, 'cases'>, factor: number): void {
    super.learn(enemy, wave, factor);
    if (this.lessons.push({ enemy, cases: wave.cases, factor }) > 2 * LESSONS_KEPT)
      this.lessons.splice(0, LESSONS_KEPT);
  }
}

/** Where enemies dodge to. */
export const dodgesOf = (robot: AdvancedRobot): NotedHabits =>
  robot.remember('tactics.dodges', () => new NotedHabits(REMEMBERED_SHOTS));

/** Where enemies aim. */
export const aimsOf = (robot: AdvancedRobot): NotedHabits =>
  robot.remember('tactics.aims', () => new NotedHabits(REMEMBERED_HITS));

/** How each way of aiming has done. */
export const talliesOf = (robot: AdvancedRobot): Tallies => robot.remember<Tallies>('tactics.gun', () => new Map());
