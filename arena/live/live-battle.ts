import { type BattleSpec, InputError, Recording } from 'affect-arena';
import type { Kill } from '../../src/runtimes/guard.ts';
import type { BotBundle } from '../../src/spec/spec.ts';
import type { Start, WorkerReport } from './protocol.ts';

/** The worker stays this many turns ahead of what is asked for, which finishes even the longest chunk of a recording. */
const LOOKAHEAD_TURNS = 1024;
const MAX_HELD_BYTES = 64 * 1024 * 1024;
/** A worker that misses this many checks running is stuck. Counting them, not the time, forgives a sleeping laptop. */
const CHECK_EVERY_MS = 250;
const CHECKS_MISSED = 12;

export interface LiveBattleOptions {
  readonly spec: BattleSpec;
  /** The code of every hash in `spec`. */
  readonly bundles: readonly BotBundle[];
  /** The recording has appeared, grown, or been replaced. */
  onChange(): void;
  onError(error: Error): void;
}

export const startWorker = (): Worker => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });

/** Plays a battle in a Web Worker, a little ahead of the viewer. If a bot hangs it, the battle starts over without that bot. */
export class LiveBattle {
  /** Null until the battle has started, and again for a moment when it starts over. */
  recording: Recording | null = null;
  private readonly kills: Kill[] = [];
  private readonly watchdog: ReturnType<typeof setInterval>;
  private worker: Worker | null = null;
  private wanted = LOOKAHEAD_TURNS;
  private played = 0;
  private isBusy = false;
  private checksMissed = 0;
  private running: Kill | null = null;
  private isNoting = false;

  constructor(private readonly options: LiveBattleOptions) {
    this.watchdog = setInterval(() => this.check(), CHECK_EVERY_MS);
    this.start(Number.POSITIVE_INFINITY);
  }

  /** Asks for the frames up to `index`. `Infinity` plays flat out, until a finite index is asked for again. */
  demand(index: number): void {
    const wanted = Math.ceil(index / LOOKAHEAD_TURNS + 1) * LOOKAHEAD_TURNS;
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.worker?.postMessage(wanted);
  }

  stop(): void {
    clearInterval(this.watchdog);
    this.dismissWorker();
  }

  private dismissWorker(): void {
    this.worker?.terminate();
    this.worker = null;
  }

  private start(notesFrom: number): void {
    const { spec, bundles } = this.options;
    const worker = startWorker();
    this.worker = worker;
    this.isBusy = false;
    this.running = null;
    this.isNoting = Number.isFinite(notesFrom);
    worker.onmessage = ({ data }: MessageEvent<WorkerReport>) => {
      if (this.worker === worker) this.hear(data);
    };
    worker.onerror = (event) => {
      if (this.worker === worker)
        this.fail(new Error(`The battle's worker failed: ${event.message ?? 'it did not load'}.`));
    };
    worker.postMessage({ spec, bundles, kills: this.kills, notesFrom } satisfies Start);
    // The replay must reach the hang, however little the viewer now asks for.
    worker.postMessage(this.isNoting ? Math.max(this.wanted, notesFrom + LOOKAHEAD_TURNS) : this.wanted);
  }

  private hear(report: WorkerReport): void {
    this.checksMissed = 0;
    if ('played' in report) {
      this.played = report.played;
      this.isBusy = report.isBusy;
    } else if ('running' in report) {
      this.running = report.running;
    } else if ('error' in report) {
      this.fail(report.isBadInput ? new InputError(report.error) : new Error(report.error));
    } else if ('piece' in report) {
      if (this.recording === null) this.recording = new Recording(report.piece, 'The battle', MAX_HELD_BYTES);
      else this.recording.append(report.piece);
      if (this.recording.result !== null) this.stop();
      this.options.onChange();
    }
  }

  private check(): void {
    const canHang = this.isBusy && this.options.bundles.length > 0;
    this.checksMissed = canHang ? this.checksMissed + 1 : 0;
    if (this.checksMissed < CHECKS_MISSED) return;
    const { running } = this;
    if (this.isNoting && running === null) {
      this.fail(new Error('The battle stopped answering, and no bot was to blame. Try again.'));
      return;
    }
    if (running !== null) this.kills.push(running);
    this.dismissWorker();
    this.recording = null;
    this.start(running === null ? this.played : Number.POSITIVE_INFINITY);
    this.options.onChange();
  }

  private fail(error: Error): void {
    this.stop();
    this.options.onError(error);
  }
}
