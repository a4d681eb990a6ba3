import { clamp } from '../core/maths.ts';
import { Pen } from '../core/pen.ts';
import { work } from '../core/work.ts';
import type { FaultKind } from './fault.ts';
import { javaFormatter } from './java-format.ts';
import { frozenCopy } from './plain-data.ts';
import type { Note, TankContext } from './tank-context.ts';
import { asText, lineOf } from './text.ts';

const COST_PER_LINE = 200;
const LONGEST_LINE = 1000;
const MAX_LINES_PER_ROUND = 10_000;
const MAX_CHARACTERS_PER_ROUND = 1_000_000;
const MAX_NOTES_PER_TURN = 100;
const MAX_SHAPES_PER_TURN = 5000;
const MAX_DEBUG_PROPERTIES = 100;
const LONGEST_PROPERTY = 200;
const MAX_READINGS = 200;
const LARGEST_READING = 1e12;

interface Owner {
  readonly context: TankContext;
  readonly percept: { readonly world: { readonly time: number } };
  report(kind: FaultKind, message: string): void;
}

/**
 * What a bot prints, announces and draws, within limits. Values are turned into text or copied whether or not anyone
 * listens, because that runs the bot's code, and listening must not change a battle.
 */
export class Output {
  readonly pen: Pen;
  readonly formatted = javaFormatter({ textOf: asText });
  /** What has been written since the last line ended. */
  private openLine: string | null = null;
  private lines = 0;
  private characters = 0;
  private notes = 0;
  private notesTurn = 0;
  private hasComplained = false;

  constructor(private readonly owner: Owner) {
    const { listener, display } = owner.context;
    this.pen = new Pen(
      listener.watching
        ? (shape) => {
            if (display.drawing.length < MAX_SHAPES_PER_TURN) display.drawing.push(shape);
          }
        : null,
    );
  }

  startRound(): void {
    this.lines = this.characters = this.notes = 0;
    this.hasComplained = false;
  }

  print(values: readonly unknown[]): void {
    work.done += COST_PER_LINE;
    const start = this.openLine ?? '';
    this.openLine = null;
    if (this.lines >= MAX_LINES_PER_ROUND || this.characters >= MAX_CHARACTERS_PER_ROUND) {
      this.complain(`Printed over ${MAX_LINES_PER_ROUND} lines or ${MAX_CHARACTERS_PER_ROUND} characters in one round`);
      return;
    }
    const text = shortened(start + lineOf(values), LONGEST_LINE);
    this.lines++;
    this.characters += text.length;
    this.owner.context.listener.log?.(text);
  }

  write(text: string): void {
    work.done += COST_PER_LINE + (text.length >> 2);
    const lines = text.split('\n', MAX_LINES_PER_ROUND + 2);
    const rest = lines.pop();
    for (const line of lines) this.print([line]);
    const start = this.openLine ?? '';
    if (rest !== '' && start.length <= LONGEST_LINE) this.openLine = shortened(start + rest, LONGEST_LINE);
  }

  endTurn(): void {
    if (this.openLine !== null) this.print([]);
  }

  announce(note: Note): void {
    work.done += COST_PER_LINE;
    const { time } = this.owner.percept.world;
    this.notes = time === this.notesTurn ? this.notes + 1 : 1;
    this.notesTurn = time;
    if (this.notes > MAX_NOTES_PER_TURN) {
      this.complain(`Announced over ${MAX_NOTES_PER_TURN} notes in one turn`);
      return;
    }
    const copy = frozenCopy(note, 'The note');
    if (typeof copy?.kind !== 'string') throw new TypeError("A note needs a kind, as in announce({ kind: 'ambush' }).");
    this.owner.context.listener.note?.(copy);
  }

  setDebugProperty(key: string, value: unknown): void {
    const { listener, display } = this.owner.context;
    if (!listener.watching) return;
    const properties = display.debugProperties;
    const name = shortened(asText(key), LONGEST_PROPERTY);
    if (value === null || value === undefined) properties.delete(name);
    else if (properties.size < MAX_DEBUG_PROPERTIES || properties.has(name)) {
      properties.set(name, shortened(asText(value), LONGEST_PROPERTY));
    }
  }

  setReading(key: string, value: number): void {
    const { listener, display } = this.owner.context;
    if (!listener.watching && !listener.keepsReadings) return;
    if (typeof key !== 'string' || key.length > LONGEST_PROPERTY || !Number.isFinite(value)) return;
    const { readings } = display;
    if (readings.size < MAX_READINGS || readings.has(key))
      readings.set(key, clamp(value, -LARGEST_READING, LARGEST_READING));
  }

  private complain(excess: string): void {
    if (!this.hasComplained) this.owner.report('chatter', `${excess}; the rest were dropped. Say less, or less often.`);
    this.hasComplained = true;
  }
}

/** Slicing a long text would keep all of it alive, so the part is copied. */
function shortened(text: string, length: number): string {
  return text.length > length ? `${[...text.slice(0, length)].join('')}…` : text;
}
