import type { Cockpit } from './cockpit.ts';

/** A tank's console. Its lines are tagged with the tank and the turn. */
export class RobotConsole {
  readonly #cockpit: Cockpit;

  /** @internal */
  constructor(cockpit: Cockpit) {
    this.#cockpit = cockpit;
  }

  /** Prints a line. */
  println(text: unknown = ''): void {
    this.#cockpit.output.print([text]);
  }

  /** Prints a line in which each `%s`, `%d` or `%.2f` stands for the next value. */
  printf(format: string, ...values: unknown[]): void {
    this.#cockpit.output.print([String(format).replace(/(%n|\n)$/, ''), ...values]);
  }
}
