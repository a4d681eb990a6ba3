import { SingleBar } from 'cli-progress';
import { notify } from './terminal.ts';

const QUIET_MILLISECONDS = 500;
const PIPED_LINES = 10;

/** A bar on a terminal's standard error, which appears only if the work turns out to be long. */
export class Progress {
  private startedAt = performance.now();
  private done = 0;
  private readonly inLines: boolean;
  private linesPrinted = 0;
  private bar: SingleBar | null = null;

  /** With `evenIfPiped`, a standard error that is no terminal gets a plain line at each tenth of the work. */
  constructor(
    private total: number,
    private unit: string,
    { evenIfPiped = false } = {},
  ) {
    this.inLines = evenIfPiped && !process.stderr.isTTY;
  }

  /** Another total or unit, or a count that falls, starts a new bar. */
  update(done: number, total = this.total, unit = this.unit): void {
    if (total !== this.total || unit !== this.unit || done < this.done) {
      this.stop();
      [this.total, this.unit, this.linesPrinted, this.startedAt] = [total, unit, 0, performance.now()];
    }
    this.done = done;
    if (this.inLines) {
      const due = Math.floor((PIPED_LINES * done) / this.total);
      if (due > this.linesPrinted) notify(`${done} of ${this.total} ${this.unit}`);
      this.linesPrinted = due;
    } else if (this.bar !== null) {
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
    this.bar = null;
  }
}
