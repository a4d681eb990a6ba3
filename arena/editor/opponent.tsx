import { catalogue } from 'affect-arena';
import type { JSX } from 'preact';
import type { Choice } from '../state.ts';
import { isEntrant } from './sparring.ts';

interface OpponentProps {
  /** The author's own entrant, which is among `contestants`. */
  readonly id: string;
  readonly contestants: readonly Choice[];
  onChoose(contestants: readonly Choice[]): void;
}

/** Picks a bundled opponent for a duel. Any other line-up is made in the set-up. */
export function Opponent({ id, contestants, onChoose }: OpponentProps): JSX.Element {
  const rival = contestants.length === 2 ? contestants.find((choice) => !isEntrant(choice, id)) : undefined;
  const name = rival !== undefined && 'bundled' in rival ? rival.bundled : '';
  return (
    <label class="opponent">
      <span class="muted">against</span>
      <select
        value={name}
        onChange={({ currentTarget }) => onChoose([{ custom: id }, { bundled: currentTarget.value }])}
      >
        {name === '' && <option value="">the set-up</option>}
        {catalogue.map((entry) => (
          <option key={entry.name} value={entry.name}>
            {entry.name}
          </option>
        ))}
      </select>
    </label>
  );
}
