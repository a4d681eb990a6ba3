import { Worker } from 'node:worker_threads';
import type { RoundState } from '../../../rules/controller.ts';
import { ALLOWANCE_MB, type Guard, NOBODY } from '../../../runtimes/guard.ts';
import type { Request } from './protocol.ts';
import { Scales } from './scales.ts';
import {
  announce,
  BATTLE,
  BEAT,
  type Finding,
  giveUp,
  LOOK_DUE,
  MEGABYTE,
  ROUND,
  RUNNING,
  SITE,
  SIZE,
  TURN,
  VITALS,
} from './vitals.ts';

/** More than any battle leaves behind it, so that debts of time do not carry into the next. */
const BEATS_BETWEEN_BATTLES = 1000;
/** Filling memory takes time, so the watchdog's ticks see it. Empty buffers take none, so these counts call for a look too. */
const RUNS_BETWEEN_LOOKS = 512;
const BYTES_BETWEEN_LOOKS = 8 * MEGABYTE;

/** The guard of a sandbox's process. It tells the watchdog who is running, and keeps an eye on memory. */
export class ProcessGuard implements Guard {
  private readonly vitals = new Int32Array(new SharedArrayBuffer(4 * VITALS));
  private scales = new Scales();
  private notesEveryTurn = false;
  private suspect = NOBODY;
  private runs = 0;
  private bytes = 0;

  constructor() {
    this.vitals[RUNNING] = NOBODY;
    // Piping the thread's output would make our own non-blocking, and synchronous writes would then fail.
    new Worker(new URL('watchdog.js', import.meta.url), {
      workerData: this.vitals,
      stdout: true,
      stderr: true,
    }).unref();
  }

  startBattle({ notesEveryTurn, weighing }: Request): void {
    this.notesEveryTurn = notesEveryTurn;
    this.scales = new Scales(weighing);
    this.runs = 0;
    Atomics.add(this.vitals, BEAT, BEATS_BETWEEN_BATTLES);
    Atomics.add(this.vitals, BATTLE, 1);
  }

  /** The size of the process when the watchdog last looked. */
  get megabytes(): number {
    return this.vitals[SIZE] as number;
  }

  enrol(suspect: number, release: () => void): void {
    this.scales.enrol(suspect, release);
  }

  enter(suspect: number, world: Pick<RoundState, 'round' | 'time'> | null, site = 0): void {
    const { vitals } = this;
    this.suspect = suspect;
    vitals[ROUND] = world === null ? 0 : world.round;
    vitals[TURN] = world === null ? 0 : world.time;
    vitals[SITE] = site;
    vitals[RUNNING] = suspect;
    // Reading a file is not counted, since a process that has read it before does not do so again.
    if (world !== null) this.runs++;
    if (this.notesEveryTurn) announce(vitals, { running: suspect });
  }

  leave(): void {
    const { vitals } = this;
    vitals[RUNNING] = NOBODY;
    if (this.notesEveryTurn) announce(vitals, { running: NOBODY });
    if (vitals[TURN] === 0 || this.runs % RUNS_BETWEEN_LOOKS === 0) vitals[LOOK_DUE] = 1;
    if (this.mustWeigh()) throw new Error('The tanks must be weighed.');
  }

  mustWeigh(): boolean {
    if (this.vitals[LOOK_DUE] !== 0) this.look();
    return this.scales.isDue;
  }

  allocate(bytes: number, make: () => object): object {
    if (bytes > ALLOWANCE_MB * MEGABYTE) this.giveUp({ kill: { suspect: this.suspect, cause: 'memory' } });
    this.bytes += bytes;
    if (this.bytes > BYTES_BETWEEN_LOOKS) this.vitals[LOOK_DUE] = 1;
    try {
      return make();
    } catch (error) {
      // Nothing but a lack of memory is wrong with a plain size within the allowance.
      if (bytes > 0 && /allocation failed/.test((error as Error).message)) this.giveUp({ needs: 'memory' });
      throw error;
    }
  }

  betweenTurns(): void {
    this.vitals[BEAT] = (this.vitals[BEAT] as number) + 1;
  }

  /** Ends the process if the battle was abandoned for a weighing. */
  weighIfDue(): void {
    if (!this.scales.isDue) return;
    const finding = this.scales.weigh(this.suspect, this.runs);
    if ('kill' in finding && finding.kill.suspect !== this.suspect) this.vitals[SITE] = 0;
    this.giveUp(finding);
  }

  giveUp(finding: Finding): never {
    giveUp(this.vitals, finding);
  }

  /** The time that it takes is nobody's. */
  private look(): void {
    const { vitals } = this;
    const running = Atomics.exchange(vitals, RUNNING, NOBODY);
    this.scales.look(this.runs);
    this.bytes = vitals[LOOK_DUE] = 0;
    Atomics.store(vitals, RUNNING, running);
  }
}
