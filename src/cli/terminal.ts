/** Spells out control characters, so that a name or message can neither move the cursor nor reorder the line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, escapeCharacter);
}

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Prints a notice, which is no part of a command's result. */
export function notify(notice: string): void {
  console.error(printable(notice));
}

/** Prints one JSON value. `JSON.stringify` leaves some control characters raw, and a terminal would obey them. */
export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2).split('\n').map(printable).join('\n'));
}
