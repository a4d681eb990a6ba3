import { printable } from '../../src/core/printable.ts';
import { fileStem } from '../ui/file-stem.ts';
import type { Choice, Setup, SliderTeam } from './setup.ts';

/** What the command line calls the user's own code. */
type OwnNames = readonly { readonly id: string; readonly name: string; readonly file?: string }[];

/** The name of a team's exported file, without its ending. Namesakes among `contestants` are numbered. */
export function teamStem(team: SliderTeam, contestants: readonly Choice[]): string {
  const stem = fileStem(team.name);
  const namesakes = new Set(contestants.filter((other) => 'personalities' in other && fileStem(other.name) === stem));
  const place = [...namesakes].indexOf(team);
  return place > 0 ? `${place + 1}-${stem}` : stem;
}

/** The command that plays a set-up whose built teams are spelled out: one line, for a Unix shell. */
export function commandFor(setup: Setup, own: OwnNames): string {
  const { contestants, width, height, rounds, seed, rules, map, ownMap } = setup;
  let needsFolder = false;
  const names = contestants.flatMap((choice) => {
    if ('bundled' in choice) return choice.bundled;
    if ('personalities' in choice) return `./${fileStem(teamStem(choice, contestants))}.ts`;
    const entrant = own.find(({ id }) => 'custom' in choice && id === choice.custom);
    if (entrant?.file !== undefined) return `./${entrant.file}`;
    needsFolder = true;
    return entrant?.name ?? [];
  });
  const words = [
    // A link can hold any name, which must not pass for a flag.
    ...names.map((name) => name.replace(/^-/, './-')),
    ...(needsFolder ? ['--bots', '.'] : []),
    ...(rules === 'rigid' ? ['--rules', rules] : []),
    ...(map === undefined ? ['--field', `${width}x${height}`] : []),
    ...(map === undefined ? [] : ['--map', typeof map === 'string' ? map : `./${ownMap?.name}`]),
    ...['--rounds', String(rounds), '--seed', seed],
  ];
  // An exported team has its settings in its file, but the command has no way to change another's.
  const varied = contestants.flatMap((choice, place) =>
    choice.variations && !('personalities' in choice) ? place + 1 : [],
  );
  const caveat = varied.length === 0 ? '' : `  # without what the set-up changed in contestant ${varied.join(', ')}`;
  return `npx affect-arena battle ${words.map(shellWord).join(' ')}${caveat}`;
}

function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_./-]+$/u.test(word)) return word;
  if (printable(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
  // A raw line break would end the comment that holds the command.
  return `$'${printable(word.replaceAll('\\', '\\\\').replaceAll("'", '\\047'))}'`;
}
