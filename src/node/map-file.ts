import { checkedMap } from '../battle/map-check.ts';
import type { SettingsInput } from '../battle/settings.ts';
import { parseTypedJson } from '../core/typed-json.ts';
import { readText } from './input-files.ts';

const MAX_MAP_MEGABYTES = 1;

/** Reads a map that is given by its path. Names and data pass through. */
export function resolveMap(map: SettingsInput['map']): SettingsInput['map'] {
  if (typeof map !== 'string' || !/[./\\]/.test(map)) return map;
  const data = parseTypedJson(readText(map, MAX_MAP_MEGABYTES), map);
  // A text would be taken for a bundled map's name.
  return checkedMap(typeof data === 'string' ? null : data, map);
}
