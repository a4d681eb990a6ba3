import { originalPositionFor, type TraceMap } from '@jridgewell/trace-mapping';

/** The name under which a bundle's code shows in stacks. */
export const SCRIPT_NAME = 'affect-arena-bot.js';

const FRAME = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`, 'g');

/** The author's `file:line:column` for each frame of a stack that is the author's own, innermost first. */
export function placesInStack(maps: readonly TraceMap[], stack: string): string[] {
  return [...stack.matchAll(FRAME)]
    .flatMap(([, line, column]) => originalPlace(maps, Number(line), Number(column) - 1) ?? [])
    .filter((place) => !place.includes('node_modules/'));
}

/** Where in its bundled script each error was first thrown, for WebKit, whose stacks do not say. */
export const throwSites = new WeakMap<object, { readonly line: number; readonly column: number }>();

/** The author's `file:line:column` of the `throw` of `error`, if it has one. The first of `maps` undoes only the metering. */
export function placesOfThrow(maps: readonly TraceMap[], error: object): string[] {
  const site = throwSites.get(error);
  const place = site && originalPlace(maps.slice(1), site.line, site.column);
  return place === undefined || place.includes('node_modules/') ? [] : [place];
}

/** Where the author wrote a method of the bundle whose code this is. */
export function placeOfMethod(
  maps: readonly TraceMap[],
  code: string,
  method: object,
  name: string,
): string | undefined {
  const source = Function.prototype.toString.call(method);
  const start = code.indexOf(source);
  if (start < 0) return undefined;
  return placeAtOffset(maps, code, start + Math.max(0, source.slice(0, name.length + 2).indexOf(name)));
}

/** The author's place for the character at `offset` in a bundle's code. */
export function placeAtOffset(maps: readonly TraceMap[], code: string, offset: number): string | undefined {
  const lines = code.slice(0, offset).split('\n');
  return originalPlace(maps, lines.length, (lines.at(-1) as string).length);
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
