import { type Choice, setup } from '../state.ts';

/** Whether this is the custom entrant `id`. */
export function isEntrant(choice: Choice, id: string): boolean {
  return 'custom' in choice && choice.custom === id;
}

/** Whether the custom entrant `id` is in the set-up. */
export function isEntered(id: string): boolean {
  return setup.value.contestants.some((choice) => isEntrant(choice, id));
}

/** A guess from a bot's source or bundle, which serves only to pick a fair opponent. */
export function looksLikeTeam(code: string): boolean {
  return /\bdefine\w*Team\b/.test(code);
}

/** The set-up's contestants if `id` is among them, and otherwise `id` and a first opponent. */
export function contestantsWith(id: string, isTeam: boolean): readonly Choice[] {
  const { contestants } = setup.value;
  if (isEntered(id)) return contestants;
  // A lone contestant is the opponent of a bot that was renamed or deleted.
  return [
    { custom: id },
    ...(contestants.length === 1 ? contestants : [{ bundled: isTeam ? 'MyFirstTeam' : 'Walls' }]),
  ];
}
