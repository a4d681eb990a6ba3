import { InputError } from '../../core/input-error.ts';
import { labelOf, type Values } from '../../experiments/sweep.ts';
import type { Variation } from '../../spec/spec.ts';
import type { Fixture } from '../../tournament/schedule.ts';
import type { Contestant } from '../entrants/contestant.ts';
import type { BattleRunner, MeasuredBattle } from './battle-runner.ts';

/** What a name such as `Jitters:neuroticism` varies, and in whom. */
export function targetOf(original: Contestant, key: string): Omit<Variation, 'value'> {
  const colon = key.lastIndexOf(':');
  const [member, name] = [key.slice(0, colon), key.slice(colon + 1)];
  // A lone bot's tank takes the name of its variant.
  return colon < 0 || (!original.isTeam && member === original.name) ? { name } : { member, name };
}

export function variationsOf(original: Contestant, values: Values): Variation[] {
  return Object.entries(values).map(([key, value]) => ({ ...targetOf(original, key), value }));
}

export function variantOf(original: Contestant, values: Values): Contestant {
  const variations = variationsOf(original, values);
  const name = `${original.name} (${labelOf(values)})`;
  const tanks = original.isTeam ? original.tanks : [name];
  return { ...original, name, tanks, spec: { ...original.spec, name, variations } };
}

/** Variants are measured against each other battle by battle, so none may forfeit: a kill ends the run. */
export async function playAll(runner: BattleRunner, fixtures: readonly Fixture[]): Promise<MeasuredBattle[]> {
  const battles = await runner.play(fixtures);
  const killed = battles.at(-1)?.faults.find(({ forfeits }) => forfeits);
  if (killed === undefined) return battles;
  throw new InputError(`${killed.bot} had to be stopped. ${killed.message}`);
}
