/** A place in a bot's source, counted from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** Splits off the `file:line:column: ` that starts a compile error or a fault, if it is there. */
export function splitPlace(message: string): { readonly place?: Place; readonly rest: string } {
  const [start, file = '', line, column] = /^([^:\n]{1,300}):(\d{1,9}):(\d{1,9}): /.exec(message) ?? [];
  if (start === undefined) return { rest: message };
  return { place: { file, line: Number(line), column: Number(column) }, rest: message.slice(start.length) };
}
