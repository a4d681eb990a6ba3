import type { JSX } from 'preact';
import { readyOptions } from '../setup/options.tsx';
import type { Choice } from '../state.ts';
import { isEntrant } from './sparring.ts';

interface OpponentProps {
  /** The author's own entrant, which is among `contestants`. */
  readonly id: string;
  readonly contestants: readonly Choice[];
  onChoose(contestants: readonly Choice[]): void;
}

/** Picks a bundled or built opponent for a duel. Any other line-up is made in the set-up. */
export function Opponent({ id, contestants, onChoose }: OpponentProps): JSX.Element {
  const rival = contestants.length === 2 ? contestants.find((choice) => !isEntrant(choice, id)) : undefined;
  const chosen = rival !== undefined && ('bundled' in rival || 'built' in rival) ? JSON.stringify(rival) : '';
  return (
    <label class="opponent">
      <span class="muted">against</span>
      <select
        value={chosen}
        onChange={({ currentTarget }) => onChoose([{ custom: id }, JSON.parse(currentTarget.value)])}
      >
        {chosen === '' && <option value="">the set-up</option>}
        {readyOptions()}
      </select>
    </label>
  );
}
