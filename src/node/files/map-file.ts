import { parseMap } from '../../formats/map-text.ts';
import type { SettingsInput } from '../../spec/settings.ts';
import { readDataText } from './input-files.ts';

const MAX_MAP_MEGABYTES = 1;

/** The path of a map, unless it is given by name or as data. */
export function mapFileOf(map: SettingsInput['map']): string | undefined {
  return typeof map === 'string' && /[./\\]/.test(map) ? map : undefined;
}

/** Reads a map that is given by its path. Names and data pass through. */
export function resolveMap(map: SettingsInput['map']): SettingsInput['map'] {
  const file = mapFileOf(map);
  return file === undefined ? map : parseMap(readDataText(file, MAX_MAP_MEGABYTES), file);
}
