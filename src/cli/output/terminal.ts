import { printable, printableJson } from '../../core/printable.ts';

export { printable };

/** Prints a notice, which is no part of a command's result. */
export function notify(notice: string): void {
  console.error(printable(notice));
}

/** Prints one JSON value. */
export function printJson(value: unknown): void {
  console.log(printableJson(value));
}

/** The text as one word of a command that the reader is to type. */
export function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : JSON.stringify(text);
}
