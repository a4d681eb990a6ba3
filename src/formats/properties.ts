import { escapeValue } from 'properties-file/escape';
import { Properties, type PropertyNode } from 'properties-file/parser';
import { InputError, quote } from '../core/input-error.ts';
import { nearestName } from '../core/nearest-name.ts';

/** How to report on a file that is being parsed. */
export interface ParseOptions {
  /** The file's name, which starts each message. */
  readonly place?: string;
  /** Hears of lines that are ignored, as in Robocode, but look like mistakes. */
  readonly onNotice?: (notice: string) => void;
}

const MAX_NOTICES = 5;

/** The number that `text` spells with a decimal point, if any. `Number` alone would also take `''` and `0x10`. */
export function parseDecimal(text: string): number | undefined {
  const isDecimal = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) && Number.isFinite(Number(text));
  return isDecimal ? Number(text) : undefined;
}

/** A Java properties file with known keys. Its readers ignore stray spaces, and name the line of a bad value. */
export class PropertyFile<Key extends string> {
  private readonly keys: readonly string[];
  private readonly options: ParseOptions;
  private readonly lines: PropertyNode[];

  constructor(text: string, keys: readonly Key[], options: ParseOptions) {
    this.keys = keys;
    this.options = options;
    try {
      this.lines = new Properties(text).getProperties();
    } catch (error) {
      throw new InputError(`${this.place()} has ${(error as Error).message}. Write a backslash as \\\\.`);
    }
    this.noticeSlips();
  }

  /** The value exactly as written. */
  text(key: Key): string | undefined {
    return this.line(key)?.value;
  }

  integer(key: Key, fallback: number): number {
    const text = this.text(key)?.trim();
    if (text === undefined) return fallback;
    if (/^[+-]?\d{1,15}$/.test(text)) return Number(text);
    throw this.refusal(key, `it must be a whole number, such as ${fallback}`);
  }

  decimal(key: Key, fallback: number): number {
    const text = this.text(key)?.trim();
    const value = text === undefined ? fallback : parseDecimal(text);
    if (value !== undefined) return value;
    throw this.refusal(key, `it must be a number with a decimal point, such as ${fallback}`);
  }

  /** As in Java, only `true`, in any letter case, is true. */
  flag(key: Key): boolean {
    const text = this.text(key)?.trim() ?? '';
    if (!/^(true|false|)$/i.test(text)) {
      this.options.onNotice?.(
        `${this.place(this.line(key))}: ${key} is ${quote(text)}, which counts as false. Write true or false.`,
      );
    }
    return text.toLowerCase() === 'true';
  }

  /** The text of a list, which is refused if it was wrapped in a way that would lose its later items. */
  listText(key: Key): string {
    const line = this.line(key);
    if (line === undefined) return '';
    const text = line.value.trim();
    const next = this.lines[this.lines.indexOf(line) + 1];
    if (next !== undefined && this.isStray(next) && (text === '' || text.endsWith(',') || next.key.startsWith(','))) {
      throw new InputError(
        `${this.place(next)}: ${quote(next.key)} seems to continue ${key}. Join the lines, or end the one before with \\ and no space after it.`,
      );
    }
    return text;
  }

  /** The trimmed items between commas, without empty ones. */
  list(key: Key): string[] {
    return this.listText(key)
      .split(',')
      .map((item) => item.trim())
      .filter((item) => item !== '');
  }

  /** The error for a value that breaks `rule`. `part` is the offending part, if not the whole. */
  refusal(key: Key, rule: string, part?: string): InputError {
    const found = part === undefined ? `is ${quote(this.text(key))}` : `has ${quote(part)}`;
    const hint = this.text(key)?.includes('#') ? ' A comment needs a line of its own.' : '';
    return new InputError(`${this.place(this.line(key))}: ${key} ${found}, but ${rule}.${hint}`);
  }

  private line(key: string): PropertyNode | undefined {
    return this.lines.findLast((line) => line.key === key);
  }

  private place(line?: PropertyNode): string {
    const file = this.options.place ?? 'The file';
    return line === undefined ? file : `${file}, line ${line.startingLineNumber}`;
  }

  private isStray(line: PropertyNode): boolean {
    return line.separatorChar === undefined && !this.keys.includes(line.key);
  }

  private noticeSlips(): void {
    const { onNotice } = this.options;
    if (onNotice === undefined) return;
    const unset = this.keys.filter((key) => this.line(key) === undefined);
    const lastWord = (key: string): string => key.slice(key.lastIndexOf('.') + 1);
    let told = 0;
    for (const line of this.lines) {
      if (this.keys.includes(line.key)) continue;
      const word = nearestName(lastWord(line.key), unset.map(lastWord));
      const meant = unset.find((key) => lastWord(key) === word);
      if (meant === undefined && !this.isStray(line)) continue;
      const hint = meant === undefined ? '' : ` Did you mean ${meant}?`;
      onNotice(`${this.place(line)}: ${quote(line.key)} is not a setting, and is ignored.${hint}`);
      if (++told === MAX_NOTICES) return;
    }
  }
}

/** A properties file in ASCII, which Java reads as we do, with a line for each field of `keys` that has a value. */
export function formatProperties<Field extends string>(
  title: string,
  keys: Readonly<Record<Field, string>>,
  values: Partial<Record<NoInfer<Field>, string | number | boolean | null>>,
): string {
  const lines = (Object.keys(keys) as Field[]).map((field) => {
    const value = values[field] ?? null;
    return value === null ? '' : `${keys[field]}=${escapeValue(String(value), true)}\n`;
  });
  return `#${title}\n${lines.join('')}`;
}
