import { parseTypedJson } from '../core/typed-json.ts';
import type { ArenaMap } from '../rules/arena-map.ts';
import { checkedMap } from '../spec/map-check.ts';

/** Reads a map's file. Throws an `InputError` that starts with `file` if it is unsound. */
export function parseMap(text: string, file: string): ArenaMap {
  const data = parseTypedJson(text, file);
  // A text would be taken for a bundled map's name.
  return checkedMap(typeof data === 'string' ? null : data, file);
}
