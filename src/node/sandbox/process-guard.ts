import { Worker } from 'node:worker_threads';
import { type Guard, NOBODY } from '../../host/guard.ts';
import type { RoundState } from '../../rules/controller.ts';
import {
  AUDIT_AT,
  AUDIT_DUE,
  announce,
  BATTLE,
  BEAT,
  convict,
  MEGABYTE,
  ROUND,
  RUNNING,
  SIZE,
  TURN,
  VITALS,
} from './vitals.ts';

/** Each tank can count on its own share, and all draw on the common part. */
const MB_PER_TANK = 64;
const COMMON_MB = 256;
const MAX_MB = 2048;
/** More than any battle leaves behind it, so that debts of time do not carry into the next. */
const BEATS_BETWEEN_BATTLES = 1000;

/** The guard of a sandbox's process. It tells the watchdog who is running, and finds out whose the memory is. */
export class ProcessGuard implements Guard {
  private readonly vitals = new Int32Array(new SharedArrayBuffer(4 * VITALS));
  private releases = new Map<number, () => void>();
  private notesEveryTurn = false;
  private battle = 0;

  constructor() {
    this.vitals[RUNNING] = NOBODY;
    this.vitals[AUDIT_AT] = this.limit();
    // Piping the thread's output would make our own non-blocking, and synchronous writes would then fail.
    new Worker(new URL('watchdog.js', import.meta.url), {
      workerData: this.vitals,
      stdout: true,
      stderr: true,
    }).unref();
  }

  /** A process that aborts leaves the watchdog no time to speak, so on the next try each turn is announced before it runs. */
  startBattle(notesEveryTurn: boolean): void {
    this.notesEveryTurn = notesEveryTurn;
    this.releases = new Map();
    this.vitals[AUDIT_AT] = this.limit();
    Atomics.add(this.vitals, BEAT, BEATS_BETWEEN_BATTLES);
    Atomics.store(this.vitals, BATTLE, ++this.battle);
  }

  /** The size of the process when the watchdog last looked. */
  get megabytes(): number {
    return this.vitals[SIZE] as number;
  }

  enrol(suspect: number, release: () => void): void {
    this.releases.set(suspect, release);
    this.vitals[AUDIT_AT] = this.limit();
  }

  enter(suspect: number, world: RoundState | null): void {
    const { vitals } = this;
    vitals[ROUND] = world === null ? 0 : world.round;
    vitals[TURN] = world === null ? 0 : world.time;
    vitals[RUNNING] = suspect;
    if (this.notesEveryTurn) announce(this.battle, { suspect, cause: 'memory' });
  }

  leave(): void {
    this.vitals[RUNNING] = NOBODY;
    if (this.notesEveryTurn) announce(this.battle, { suspect: NOBODY, cause: 'memory' });
  }

  betweenTurns(): void {
    const { vitals } = this;
    vitals[BEAT] = (vitals[BEAT] as number) + 1;
    if (vitals[AUDIT_DUE] !== 0) this.auditMemory();
  }

  private limit(): number {
    return Math.min(MAX_MB, COMMON_MB + MB_PER_TANK * this.releases.size);
  }

  /** Whoever happens to be running when a slow leak overflows is seldom its owner, so each bot is dropped and weighed. */
  private auditMemory(): void {
    let live = liveMegabytes();
    if (live <= this.limit()) {
      this.vitals[AUDIT_AT] = Math.max(this.limit(), process.memoryUsage.rss() / MEGABYTE + MB_PER_TANK);
      this.vitals[AUDIT_DUE] = 0;
      return;
    }
    let heaviest = { suspect: NOBODY, megabytes: (this.limit() - COMMON_MB) / this.releases.size };
    for (const [suspect, release] of this.releases) {
      release();
      const megabytes = live - liveMegabytes();
      live -= megabytes;
      if (megabytes > heaviest.megabytes) heaviest = { suspect, megabytes };
    }
    convict(this.battle, { suspect: heaviest.suspect, cause: 'memory' });
  }
}

function liveMegabytes(): number {
  // The buffers of typed arrays are freed in the background, and the second collection waits for that.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / MEGABYTE;
}
