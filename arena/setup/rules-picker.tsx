import { signal } from '@preact/signals';
import { type ArenaMap, checkedMap, MAP_NAMES, type RuleSet } from 'affect-arena';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { problem, setup, showError } from '../state.ts';
import { takeTextFile } from '../ui/text-file.ts';

const MAX_MAP_MEGABYTES = 1;
const OWN = 'own';
const CHOOSE = 'choose';

/** The last map that was read from a file. It stays on the list while another is tried. */
export const ownMap = signal<{ readonly name: string; readonly map: ArenaMap } | null>(null);

/** A map sets the field's size. */
function choose(rules: RuleSet, map?: string | ArenaMap): void {
  const { width, height } = map === undefined ? setup.value : checkedMap(map);
  setup.value = { ...setup.value, rules, map, width, height };
}

async function readMap(chooser: HTMLInputElement): Promise<void> {
  const file = await takeTextFile(chooser, MAX_MAP_MEGABYTES);
  if (file === null) return;
  const map = (await import('../../src/formats/map-text.ts')).parseMap(file.text, file.name);
  ownMap.value = { name: file.name, map };
  problem.value = null;
  choose('rigid', map);
}

/** Chooses the rules and the map. */
export function RulesPicker(): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const { rules = 'classic', map = '' } = setup.value;
  const shown = typeof map === 'string' ? map : OWN;
  const onMap = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    const { value } = currentTarget;
    if (value === CHOOSE) {
      currentTarget.value = shown;
      chooser.current?.click();
    } else if (value === '') choose(rules);
    else choose('rigid', value === OWN ? ownMap.value?.map : value);
  };
  return (
    <div class="line">
      <label>
        Rules
        <select
          aria-label="Rules"
          value={rules}
          onChange={({ currentTarget }) => choose(currentTarget.value as RuleSet)}
        >
          <option>classic</option>
          <option>rigid</option>
        </select>
      </label>
      <label>
        Map
        <select aria-label="Map" value={shown} onChange={onMap}>
          <option value="">an empty field</option>
          {MAP_NAMES.map((name) => (
            <option key={name}>{name}</option>
          ))}
          {ownMap.value !== null && <option value={OWN}>{ownMap.value.name}</option>}
          <option value={CHOOSE}>from a file…</option>
        </select>
      </label>
      <input
        ref={chooser}
        type="file"
        accept=".json,.jsonc,.json5"
        aria-label="Map file"
        hidden
        onChange={({ currentTarget }) => readMap(currentTarget).catch(showError)}
      />
    </div>
  );
}
