import { catalogue } from 'affect-arena';
import type { JSX } from 'preact';
import { SOURCES } from '../model/entrants.ts';
import { builtTeams } from '../model/teams.ts';
import { toldApart } from '../ui/names.ts';
import { type Choice, type Entrant, entrantOf, isSame } from './setup.ts';

interface EntrantListProps {
  readonly label: string;
  readonly chosen: Choice | undefined;
  /** What it shows when nobody is chosen. */
  readonly otherwise?: string;
  onChoose(entrant: Entrant): void;
}

type Entry = readonly [name: string, entrant: Entrant];

const bundled = (teams: boolean): Entry[] =>
  catalogue
    .filter(({ entrant }) => (typeof entrant !== 'function') === teams)
    .map(({ name }) => [name, { bundled: name }]);

/** Everyone who can fight, under headings. */
function groups(): [heading: string, entries: readonly Entry[]][] {
  const teams = [...builtTeams.value];
  const teamNames = toldApart(teams.map(([, { name }]) => name.trim() || 'Untitled'));
  return [
    ...SOURCES.map(({ heading, entrants }): [string, Entry[]] => [
      heading,
      entrants.value.map(({ id, name }) => [name, { custom: id }]),
    ]),
    ['Built with sliders', teams.map(([built], place) => [teamNames[place] as string, { built }])],
    ['Teams', bundled(true)],
    ['Bots', bundled(false)],
  ];
}

/** A menu of entrants. Choosing one makes nothing, so it is safe to arrow through. */
export function EntrantList({ label, chosen, otherwise, onChoose }: EntrantListProps): JSX.Element {
  const entrant = chosen && entrantOf(chosen);
  const listed = groups().filter(([, entries]) => entries.length > 0);
  if (entrant !== undefined && !listed.some(([, entries]) => entries.some(([, other]) => isSame(other, entrant)))) {
    const name = 'name' in entrant ? entrant.name : 'bundled' in entrant ? entrant.bundled : '';
    listed.unshift(['From the link', [[name, entrant]]]);
  }
  return (
    <select
      aria-label={label}
      value={JSON.stringify(entrant) ?? ''}
      onChange={({ currentTarget }) => onChoose(JSON.parse(currentTarget.value))}
    >
      {entrant === undefined && <option value="">{otherwise}</option>}
      {listed.map(([heading, entries]) => (
        <optgroup key={heading} label={heading}>
          {entries.map(([name, value]) => (
            <option key={JSON.stringify(value)} value={JSON.stringify(value)}>
              {name}
            </option>
          ))}
        </optgroup>
      ))}
    </select>
  );
}
