import { InputError, quote } from '../../core/input-error.ts';
import type { Parameters } from '../parameters.ts';
import type { Scenario } from '../scenario.ts';
import { checkedWorld } from './check-world.ts';
import { Habitat } from './habitat.ts';
import { withPersonalitiesSwapped } from './personality.ts';
import { sceneOf } from './scene.ts';
import { TICKS_PER_SECOND, type WorldSpec } from './world.ts';
import { formatWorld, parseWorld } from './world-file.ts';
import { dogs } from './worlds/dogs.ts';
import { lamps } from './worlds/lamps.ts';
import { mice } from './worlds/mice.ts';

export type { World, WorldSpec } from './world.ts';
export { formatWorld, parseWorld } from './world-file.ts';

const WORLDS = { dogs, mice, lamps };

/** A copy of a bundled world, to change as you like. */
export function bundledWorld(name: keyof typeof WORLDS): WorldSpec {
  const names = Object.keys(WORLDS);
  if (!names.includes(name))
    throw new InputError(`The world is ${quote(name)}, but it must be one of ${names.join(', ')}.`);
  // Through JSON, so that parts which the world uses twice can be changed apart.
  return JSON.parse(JSON.stringify(WORLDS[name]));
}

const parameters = {
  seconds: { kind: 'number', about: 'simulated seconds', default: 120, min: 1, max: 3600 },
  swap: { kind: 'switch', about: "give the first two creatures each other's personalities" },
  world: {
    kind: 'data',
    about: 'a world of your own, in place of this one',
    endings: ['.json', '.jsonc', '.json5'],
    parse: parseWorld,
    check: checkedWorld,
  },
} as const satisfies Parameters;

function scenarioOf(name: keyof typeof WORLDS, about: string): Scenario<typeof parameters> {
  const ownWorld = { ...parameters.world, example: () => formatWorld(WORLDS[name]) };
  return {
    name,
    about,
    source: 'Padgham & Taylor 1997',
    parameters: { ...parameters, world: ownWorld },
    stepsPerSecond: 1.5 * TICKS_PER_SECOND,
    start({ seconds, swap, world = checkedWorld(WORLDS[name]) }, seed) {
      const ticks = Math.round(seconds * TICKS_PER_SECOND);
      const habitat = new Habitat(swap ? withPersonalitiesSwapped(world) : world, seed, ticks);
      return { step: () => habitat.step(), frame: () => sceneOf(habitat), metrics: () => habitat.metrics() };
    },
  };
}

/** Dog World, and the two other worlds of the same paper. */
export const dogWorlds: readonly Scenario[] = [
  scenarioOf('dogs', 'Fierce Max, timid Fido and one bowl of food'),
  scenarioOf('mice', 'A bold mouse, a timid mouse and one wheel'),
  scenarioOf('lamps', 'A child lamp plays until a ball bursts, and its parent comforts it'),
];
