import { SingleBar } from 'cli-progress';
import { notify } from './terminal.ts';

const QUIET_MILLISECONDS = 500;

/** A bar on a terminal's standard error, which appears only if the work turns out to be long. */
export class Progress {
  private readonly startedAt = performance.now();
  private readonly total: number;
  private readonly unit: string;
  private bar: SingleBar | null = null;

  constructor(total: number, unit: string) {
    this.total = total;
    this.unit = unit;
  }

  update(done: number): void {
    if (this.bar !== null) {
      this.bar.update(done);
    } else if (performance.now() - this.startedAt > QUIET_MILLISECONDS) {
      const format = `{bar} {value} of {total} ${this.unit}, {eta_formatted} left`;
      const look = { barCompleteChar: '█', barIncompleteChar: '░', barsize: 30 };
      // `linewrap` leaves the terminal's settings alone, so that Ctrl-C needs no clean-up.
      this.bar = new SingleBar({ format, ...look, clearOnComplete: true, etaBuffer: 1000, linewrap: true });
      this.bar.start(this.total, done);
    }
  }

  /** Prints a line over the bar, which comes back with its next update. */
  print(line: string): void {
    if (this.bar !== null && process.stderr.isTTY) {
      process.stderr.cursorTo(0);
      process.stderr.clearLine(0);
    }
    notify(line);
  }

  stop(): void {
    this.bar?.stop();
  }
}
