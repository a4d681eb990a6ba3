import type { Cockpit } from './cockpit.ts';
import { asText } from './text.ts';

/** A tank's console. Its lines are tagged with the tank and the turn, so a line also ends when the turn does. */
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

  /** Prints without ending the line. */
  print(text: unknown): void {
    this.#cockpit.output.write(asText(text));
  }

  /** Prints as Java's `printf` does: `this.out.printf('%-10s %5.1f%n', name, energy)`. */
  printf(format: string, ...values: unknown[]): void {
    const { output } = this.#cockpit;
    output.write(output.formatted(String(format), values));
  }

  /** The same as `printf`. */
  format(format: string, ...values: unknown[]): void {
    this.printf(format, ...values);
  }

  /** Does nothing, since no line waits longer than its turn. */
  flush(): void {}
}
