import { type Remote, wrap } from 'comlink';
import type { Kill } from '../../src/runtimes/guard.ts';
import type { Running, RunService } from './run-worker.ts';

/** A file's code that runs through this many checks is stuck. Counting them, not the time, forgives a sleeping laptop. */
const CHECK_EVERY_MS = 250;
const CHECKS_MISSED = 12;

/** A run's worker, and a watch for a file that hangs it. */
export class WatchedWorker {
  readonly #worker = new Worker(new URL('./run-worker.ts', import.meta.url), { type: 'module' });
  readonly service: Remote<RunService> = wrap(this.#worker);
  readonly #watchdog: ReturnType<typeof setInterval>;

  constructor(onStuck: (kill: Kill) => void, onError: (error: unknown) => void) {
    let running: Kill | null = null;
    let missed = 0;
    this.#worker.onerror = ({ message }) => onError(`The scenario's worker failed: ${message ?? 'it did not load'}.`);
    this.#worker.addEventListener('message', ({ data }: MessageEvent<Partial<Running>>) => {
      running = data.running ?? null;
      missed = 0;
    });
    this.#watchdog = setInterval(() => {
      if (running !== null && ++missed >= CHECKS_MISSED) onStuck(running);
    }, CHECK_EVERY_MS);
  }

  /** Whatever was asked of it is never answered. */
  stop(): void {
    clearInterval(this.#watchdog);
    this.#worker.terminate();
  }
}
