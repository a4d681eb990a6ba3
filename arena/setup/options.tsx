import { catalogue } from 'affect-arena';
import type { JSX } from 'preact';
import { builtTeams } from './built-teams.ts';
import type { Choice } from './setup.ts';

/** An entry of a list of contestants. Its value is the choice as JSON. */
export function option(choice: Choice, name: string): JSX.Element {
  const value = JSON.stringify(choice);
  return (
    <option key={value} value={value}>
      {name}
    </option>
  );
}

/** The entries for the built teams, and for the bundled teams and bots. */
export function readyOptions(): JSX.Element {
  const built = [...builtTeams.value].map(([id, { name }]) => option({ built: id }, name || '?'));
  const bundled = (teams: boolean): JSX.Element[] =>
    catalogue
      .filter(({ entrant }) => (typeof entrant !== 'function') === teams)
      .map(({ name }) => option({ bundled: name }, name));
  return (
    <>
      {built.length > 0 && <optgroup label="Built with sliders">{built}</optgroup>}
      <optgroup label="Teams">{bundled(true)}</optgroup>
      <optgroup label="Bots">{bundled(false)}</optgroup>
    </>
  );
}
