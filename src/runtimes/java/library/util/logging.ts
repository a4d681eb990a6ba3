import { machine } from '../../vm/machine.ts';
import { JavaObject } from '../../vm/object.ts';
import { paidText } from '../../vm/text.ts';
import { defineClass } from '../../vm/type.ts';
import { textOf } from '../../vm/values.ts';
import { consoleStream } from '../io/print-stream.ts';
import { Throwable } from '../lang/throwable.ts';
import { addOverloads } from '../overloads.ts';
import type { Supplier } from './functions.ts';

class Level extends JavaObject {
  constructor(
    private readonly name = '',
    readonly rank = 0,
  ) {
    super();
  }
  getName$(): string {
    return this.name;
  }
  override toString$(): string {
    return this.name;
  }
  intValue$(): number {
    return this.rank;
  }
}
defineClass('java.util.logging.Level', Level);

// biome-ignore format: a table
const RANKS = {
  OFF: 0x7fff_ffff, SEVERE: 1000, WARNING: 900, INFO: 800, CONFIG: 700, FINE: 500, FINER: 400, FINEST: 300, ALL: -0x8000_0000,
};
const newLoggers = (): Map<string, Logger> => new Map();

/** As with Java's default settings, it prints to the console, and nothing below `INFO`. */
class Logger extends JavaObject {
  static readonly getLogger$String = (name: string): Logger => {
    const loggers = machine().own(newLoggers);
    if (!loggers.has(name)) loggers.set(name, new Logger(name));
    return loggers.get(name) as Logger;
  };
  static readonly getGlobal$ = (): Logger => Logger.getLogger$String('global');
  static readonly getAnonymousLogger$ = (): Logger => new Logger();

  private level: Level | null = null;

  constructor(private readonly name: string | null = null) {
    super();
  }
  getName$(): string | null {
    return this.name;
  }
  getLevel$(): Level | null {
    return this.level;
  }
  setLevel$Level(level: Level | null): void {
    this.level = level;
  }
  isLoggable$Level({ rank }: Level): boolean {
    return rank >= (this.level?.rank ?? RANKS.INFO);
  }
  /** `detail` is an exception, or the values of `{0}` and so on. */
  log$Level$String(level: Level, message: string | Supplier<string> | null, detail?: unknown): void {
    if (!this.isLoggable$Level(level) || level.rank < RANKS.INFO) return;
    const values = Array.isArray(detail) ? detail : detail === undefined ? [] : [detail];
    const text = textOf(message instanceof JavaObject ? (message as Supplier<string>).get$() : message);
    const filled = text.replace(/\{(\d)\}/g, (mark, index) =>
      index in values ? paidText(textOf(values[index])) : mark,
    );
    consoleStream().println$String(`${level.getName$()}: ${filled}`);
    if (detail instanceof Throwable) detail.printStackTrace$();
  }
}
addOverloads(Logger.prototype, {
  log$Level$String:
    'log$Level$Supplier log$Level$String$Throwable log$Level$String$Object log$Level$String$ObjectArray',
});
for (const [name, rank] of Object.entries(RANKS)) {
  const level = Object.freeze(new Level(name, rank)) as Level;
  function log(this: Logger, message: string): void {
    this.log$Level$String(level, message);
  }
  Object.assign(Level, { [`$${name}`]: level });
  Object.assign(Logger.prototype, { [`${name.toLowerCase()}$String`]: log, [`${name.toLowerCase()}$Supplier`]: log });
}
defineClass('java.util.logging.Logger', Logger);
