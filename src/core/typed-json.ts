import JSON5 from 'json5';
import { InputError } from './input-error.ts';

/** Reads JSON as people type it: with comments, trailing commas, single quotes and bare keys. */
export function parseTypedJson(text: string, file: string): unknown {
  try {
    return JSON5.parse(text);
  } catch (error) {
    const { message, lineNumber, columnNumber } = error as SyntaxError & { lineNumber: number; columnNumber: number };
    const cause = message.replace(/^JSON5: | at \d+:\d+$/g, '');
    throw new InputError(
      `${file}, line ${lineNumber}, column ${columnNumber}: ${cause}. It must be JSON: look for a missing comma, bracket or straight quote.`,
    );
  }
}
