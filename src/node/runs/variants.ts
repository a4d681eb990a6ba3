import { InputError } from '../../core/input-error.ts';
import { labelOf, type Values } from '../../experiments/sweep.ts';
import type { Manifest } from '../../runtimes/runtime.ts';
import { membersReached } from '../../runtimes/variation.ts';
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

/** The last variation to reach a member holds. So the whole team's come first, then those by name, then those by place. */
function inOrder(original: Contestant, keys: readonly string[]): string[] {
  const rankOf = (key: string): number => {
    const { member } = targetOf(original, key);
    return member === undefined ? 0 : 1 + Number(/^\d+$/.test(member));
  };
  return keys.toSorted((one, other) => rankOf(one) - rankOf(other));
}

export function variationsOf(original: Contestant, values: Values): Variation[] {
  return inOrder(original, Object.keys(values)).map((key) => ({
    ...targetOf(original, key),
    value: values[key] as Variation['value'],
  }));
}

/** Refuses a name whose every member takes its value from other names, since its rows would pass for a null result. */
export function checkEachHolds(original: Contestant, { members }: Manifest, keys: readonly string[]): void {
  const targets = inOrder(original, keys).map((key) => {
    const target = targetOf(original, key);
    return { key, name: target.name, reached: membersReached(members, target) };
  });
  for (const [at, { key, name, reached }] of targets.entries()) {
    const rivals = targets
      .slice(at + 1)
      .filter((one) => one.name === name && one.reached.some((member) => reached.includes(member)));
    if (reached.every((member) => rivals.some((one) => one.reached.includes(member)))) {
      const others = rivals.map((one) => one.key).join(' and ');
      throw new InputError(`${key} would change nobody, as it is overridden by ${others}. Leave one out.`);
    }
  }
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
