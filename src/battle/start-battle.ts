import { isRobotClass } from '../api/robot-class.ts';
import { type Entrant, Team } from '../api/team.ts';
import { InputError, quote } from '../core/input-error.ts';
import { sha256 } from '../core/sha256.ts';
import type { Guard } from '../runtimes/guard.ts';
import { isSpec, type Lineup, loadSides } from '../runtimes/load.ts';
import type { BattleData } from '../spec/data-files.ts';
import type { BattleResult, Observers } from '../spec/outcome.ts';
import { type BattleSettings, checkBorder, checkedSettings, checkRoom, type SettingsInput } from '../spec/settings.ts';
import { BEHAVIOR_VERSION, type ContestantSpec, checkSomeoneFights } from '../spec/spec.ts';
import { Battle, type BattleSetup, type SteppedBattle } from './battle.ts';
import { DataFolders } from './data-folders.ts';

/** What to play, and how to follow it. */
export interface BattleOptions extends SettingsInput, Omit<Observers, 'onRestart'> {
  /** Bots' classes, teams from `defineTeam`, or the names of bundled ones. */
  readonly contestants: readonly (Entrant | string)[];
}

/** A battle whose contestants have been found, and whose settings have been checked. */
export interface Job extends Lineup {
  readonly settings: BattleSettings;
  /** What bots start from in place of their shipped data. */
  readonly kept?: BattleData;
  /** The file that the settings came from, for errors. */
  readonly place?: string;
}

/**
 * Sets up a battle in this process, to be played a turn at a time. Bad options reject with an `InputError`. Bots count
 * as watched, so frames show what they paint and feel.
 *
 * @example
 * const battle = await startBattle({ contestants: ['Walls', MyBot], seed: 1 });
 * while (battle.step()) console.log(battle.frame().tanks[1]?.energy);
 */
export async function startBattle(options: BattleOptions): Promise<SteppedBattle> {
  return startJob(jobOf(options), { ...observersIn(options), isWatched: true });
}

/**
 * Plays a battle in this process. Bad options reject with an `InputError` before anything runs; a bot's misbehaviour
 * is listed in the result's `faults`.
 *
 * @example
 * const { results } = await runBattle({ contestants: ['Walls', MyBot], rounds: 35, seed: 1 });
 */
export async function runBattle(options: BattleOptions): Promise<BattleResult> {
  return (await startJob(jobOf(options), observersIn(options))).play();
}

/** Every battle starts here, wherever it is played. The rigid rules, and matter-js with them, are loaded only when asked for. */
export async function startJob(job: Job, setup: BattleSetup = {}, guard?: Guard): Promise<Battle> {
  const { contestants, settings, place, bundles, kept = {} } = job;
  const sides = await loadSides(job, guard);
  checkRoom(
    settings,
    sides.map(({ members }) => members.length),
    place,
  );
  const sentry = sides.flatMap(({ members }) => members).find(({ chassis }) => chassis.sentry);
  if (sentry !== undefined) checkBorder(settings, sentry.name, place);
  const physics = settings.map ? new (await import('../rigid/physics.ts')).RigidPhysics(settings.map) : undefined;
  const start = Object.keys(kept).length > 0 && { keptData: await sha256(JSON.stringify(kept)) };
  const spec = contestants.every(isSpec)
    ? { behaviorVersion: BEHAVIOR_VERSION, contestants, settings, ...start }
    : undefined;
  return new Battle(sides, settings, { ...setup, physics, spec, folders: new DataFolders(bundles, kept) });
}

function jobOf(options: BattleOptions): Job {
  const { contestants, onRound, onNote, onLog, onRecord, ...settings } = { ...options };
  checkSomeoneFights(contestants);
  return { contestants: contestants.map(checkedContestant), settings: checkedSettings(settings) };
}

export function checkedContestant(given: unknown, index: number): Entrant | ContestantSpec {
  if (given instanceof Team || isRobotClass(given)) return given;
  if (typeof given === 'string') return { bundled: given };
  throw new InputError(
    `contestants[${index}] is ${quote(given)}, but it must be a robot's class, a team from defineTeam or a bundled name.`,
  );
}

export function observersIn({ onRound, onNote, onLog, onRecord, onRestart }: Observers): Observers {
  return { onRound, onNote, onLog, onRecord, onRestart };
}
