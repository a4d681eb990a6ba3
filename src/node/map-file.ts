import type { SettingsInput } from '../battle/settings.ts';
import { parseMap } from '../formats/map-text.ts';
import { readText } from './input-files.ts';

const MAX_MAP_MEGABYTES = 1;

/** Reads a map that is given by its path. Names and data pass through. */
export function resolveMap(map: SettingsInput['map']): SettingsInput['map'] {
  if (typeof map !== 'string' || !/[./\\]/.test(map)) return map;
  return parseMap(readText(map, MAX_MAP_MEGABYTES), map);
}
