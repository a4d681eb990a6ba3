import { originalPositionFor, type TraceMap } from '@jridgewell/trace-mapping';

/** The name under which a bundle's code shows in stacks. */
export const SCRIPT_NAME = 'affect-arena-bot.js';

const FRAME = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`, 'g');

/** Finds the author's `file:line:column` for the innermost frame of a stack that is the author's own. */
export function placeInStack(maps: readonly TraceMap[], stack: string): string | undefined {
  for (const [, line, column] of stack.matchAll(FRAME)) {
    const place = originalPlace(maps, Number(line), Number(column) - 1);
    if (place !== undefined && !place.includes('node_modules/')) return place;
  }
  return undefined;
}

/** `line` counts from 1 and `column` from 0, as in source maps; the result counts both from 1, as editors do. */
export function originalPlace(maps: readonly TraceMap[], line: number, column: number): string | undefined {
  let position = { source: '', line, column };
  for (const map of maps) {
    const original = originalPositionFor(map, position);
    if (original.line === null) return undefined;
    position = { ...original, source: decodeURIComponent(original.source ?? '') };
  }
  return position.source.startsWith('api:') ? undefined : `${position.source}:${position.line}:${position.column + 1}`;
}
