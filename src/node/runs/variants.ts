import { InputError } from '../../core/input-error.ts';
import type { Variation } from '../../spec/spec.ts';
import type { Fixture } from '../../tournament/schedule.ts';
import type { Contestant } from '../entrants/contestant.ts';
import type { BattleRunner, MeasuredBattle } from './battle-runner.ts';

/** New values for traits and settings, by name. A name such as `Jitters:neuroticism` is one member's. */
export type Values = Readonly<Record<string, Variation['value']>>;

/** A variant's values, as `name=value` pairs. */
export function labelOf(values: Values): string {
  const pairs = Object.entries(values).map(([name, value]) => `${name}=${value}`);
  return pairs.join(' ') || 'unchanged';
}

export function variantOf(original: Contestant, values: Values): Contestant {
  const variations = Object.entries(values).map(([key, value]): Variation => {
    const colon = key.lastIndexOf(':');
    return colon < 0 ? { name: key, value } : { member: key.slice(0, colon), name: key.slice(colon + 1), value };
  });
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
