import { InputError } from 'affect-arena';
import { firstLeaderOf, type Setup, settingsOf } from './setup.ts';

/** The set-up's numbers, with their labels and ranges. */
export const NUMBERS = {
  width: { label: 'Width', min: 100, max: 5000 },
  height: { label: 'Height', min: 100, max: 5000 },
  rounds: { label: 'Rounds', min: 1, max: 10_000_000 },
} as const;

/** Refuses what the form lets a user type but no battle takes, in the form's own words. Teams must be spelled out. */
export function checkSetup(setup: Setup): void {
  const [complaint] = complaintsAbout(setup);
  if (complaint !== undefined) throw new InputError(complaint);
}

function* complaintsAbout(setup: Setup): Generator<string> {
  if (setup.contestants.length === 0) yield 'Nobody is in the set-up. Add a contestant.';
  for (const [place, choice] of setup.contestants.entries()) {
    if ('personalities' in choice) {
      if (choice.name.trim() === '') yield `Contestant ${place + 1} is a team with no name. Give it one.`;
      const nameless = choice.personalities.findIndex(({ name }) => name.trim() === '');
      if (nameless >= 0) yield `Member ${nameless + 1} of ${choice.name} has no name. Give it one.`;
      if (firstLeaderOf(choice) >= choice.personalities.length)
        yield `The first leader of ${choice.name} has been removed. Choose another.`;
    }
    const empty = choice.variations?.find(({ value }) => value === '');
    if (empty !== undefined) yield `Contestant ${place + 1} has no value for ${empty.name}. Type a number.`;
  }
  const settings = settingsOf(setup);
  for (const [field, { label, min, max }] of Object.entries(NUMBERS)) {
    const value = settings[field as keyof typeof NUMBERS];
    if (Number.isInteger(value) && value >= min && value <= max) continue;
    const found = Number.isNaN(value) ? 'empty' : value;
    yield `${label} is ${found}. Type a whole number from ${min} to ${max.toLocaleString('en')}.`;
  }
  if (setup.seed === '') yield 'The seed is empty. Type any text, or press New seed.';
}
