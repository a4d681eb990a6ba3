import { closeSync, openSync, writeFileSync } from 'node:fs';
import type { LogLine } from '../../spec/outcome.ts';
import { printable } from './terminal.ts';

/** Where the lines that bots print go, or their notes. */
export interface Log<Line = LogLine> {
  add(line: Line): void;
  /** Forgets the lines so far, because the battle starts again. */
  restart(): void;
  /** Called after each round, and so at least once in a battle that was played. */
  flush(): void;
  close(): void;
}

const BUFFERED_CHARACTERS = 1 << 16;
const LINES_SHOWN = 200;
const CHARACTERS_SHOWN = 1000;

/** JSON Lines, written as they come. The file is not touched until the battle is under way. */
export class FileLog<Line> implements Log<Line> {
  private descriptor: number | undefined;
  private pending = '';

  constructor(
    private readonly path: string,
    private readonly fieldsOf: (line: Line) => object,
  ) {}

  add(line: Line): void {
    this.pending += `${printable(JSON.stringify(this.fieldsOf(line)))}\n`;
    if (this.pending.length > BUFFERED_CHARACTERS) this.flush();
  }

  restart(): void {
    this.pending = '';
    this.close();
  }

  flush(): void {
    this.descriptor ??= openSync(this.path, 'w');
    const { pending } = this;
    this.pending = '';
    writeFileSync(this.descriptor, pending);
  }

  close(): void {
    if (this.pending !== '') this.flush();
    if (this.descriptor !== undefined) closeSync(this.descriptor);
    this.descriptor = undefined;
  }
}

/** The first lines of each tank whose bot came from a file, for a person to read. */
export class TerminalLog implements Log {
  private readonly counts = new Map<string, number>();

  constructor(private readonly print: (line: string) => void) {}

  add({ round, turn, bot, text, bundled }: LogLine): void {
    let count = this.counts.get(bot) ?? 0;
    if (bundled || count > LINES_SHOWN) return;
    for (const line of text.split(/\r?\n/, LINES_SHOWN + 1 - count)) {
      const shown = line.length > CHARACTERS_SHOWN ? `${line.slice(0, CHARACTERS_SHOWN)}… (--log has the rest)` : line;
      this.print(
        ++count > LINES_SHOWN
          ? `${bot} has printed ${LINES_SHOWN} lines, and no more are shown. --log FILE writes them to a file.`
          : `${bot}, round ${round}, turn ${turn}: ${shown.replaceAll('\t', '  ')}`,
      );
    }
    this.counts.set(bot, count);
  }

  restart(): void {
    if (this.counts.size > 0)
      this.print(
        'The battle starts again, since a bot had to be stopped, weighed or left unwatched. Ignore the lines above.',
      );
    this.counts.clear();
  }

  flush(): void {}

  close(): void {}
}
