import { catalogue } from 'affect-arena';
import type { JSX } from 'preact';
import { linkedTeams } from '../model/current-setup.ts';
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
  const known = groups();
  const isKnown = known.some(([, entries]) => entries.some(([, other]) => isSame(other, entrant)));
  const linked = [...linkedTeams.value, ...(entrant === undefined || isKnown ? [] : [entrant])]
    .filter((one, place, all) => all.findIndex((other) => isSame(one, other)) === place)
    .map((one): Entry => ['name' in one ? one.name : 'bundled' in one ? one.bundled : '', one]);
  const listed = [['From the link', linked] as const, ...known].filter(([, entries]) => entries.length > 0);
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
