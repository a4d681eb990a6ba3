import { MAP_NAMES, type RuleSet } from 'affect-arena';
import type { JSX } from 'preact';
import { changeSetup, setup } from '../model/current-setup.ts';
import { MAP_FILE, openFile } from '../open-file.ts';
import { FileButton } from '../ui/file-button.tsx';
import { settingsOf } from './setup.ts';

const OWN = 'own';

/** Chooses the rules and the map. */
export function RulesPicker(): JSX.Element {
  const { ownMap } = setup.value;
  const { rules = 'classic', map = '' } = settingsOf(setup.value);
  return (
    <div class="line">
      <label>
        Rules
        <select
          aria-label="Rules"
          value={rules}
          onChange={({ currentTarget }) => changeSetup({ rules: currentTarget.value as RuleSet, map: undefined })}
        >
          <option>classic</option>
          <option>rigid</option>
        </select>
      </label>
      <label class="map">
        Map
        <select
          aria-label="Map"
          value={typeof map === 'string' ? map : OWN}
          onChange={({ currentTarget: { value } }) =>
            changeSetup({ map: value === OWN ? ownMap?.map : value || undefined })
          }
        >
          <option value="">an empty field</option>
          {MAP_NAMES.map((name) => (
            <option key={name}>{name}</option>
          ))}
          {ownMap !== undefined && <option value={OWN}>{ownMap.name}</option>}
        </select>
      </label>
      <FileButton label="Map file" {...MAP_FILE} onPick={(file) => openFile(file, MAP_FILE)}>
        Open…
      </FileButton>
    </div>
  );
}
