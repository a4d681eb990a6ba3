import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shapesOf } from '../../../src/core/pen.ts';
import { checkedWorld } from '../../../src/scenarios/dogs/check-world.ts';
import { Habitat } from '../../../src/scenarios/dogs/habitat.ts';
import { bundledWorld } from '../../../src/scenarios/dogs/index.ts';
import { withPersonalitiesSwapped } from '../../../src/scenarios/dogs/personality.ts';
import { playRun, startRun } from '../../../src/scenarios/run.ts';

const play = (scenario, parameters = {}, seed = 'test') => playRun({ scenario, parameters, seed });

test("the paper's trace also arises unscripted, when Max barks at Fido over the bowl", () => {
  const [fear] = play('dogs').plots;
  const levels = fear.series.find(({ name }) => name === 'Fido').points.map(([, level]) => level);
  expect(levels.join(' ')).toContain('0 -1 -2 -3 -4 -3 -2 -1 0');
});

test('swapping changes the two personalities and nothing else', () => {
  const world = checkedWorld(bundledWorld('dogs'));
  const [max, fido] = world.creatures;
  expect(withPersonalitiesSwapped(world)).toEqual({
    ...world,
    creatures: [
      { ...max, personality: fido.personality },
      { ...fido, personality: max.personality },
    ],
  });
  expect(() => withPersonalitiesSwapped({ ...world, creatures: [max] })).toThrow('swap needs two creatures');
});

test('a dog without the concern for food is never angry, and so nobody flees', () => {
  const world = bundledWorld('dogs');
  for (const dog of world.creatures) dog.personality.concerns = ['stimulation'];
  expect(play('dogs', { world }).values).toMatchObject({ 'Max.calls': 0, 'Fido.calls': 0, 'Fido.fleeSeconds': 0 });
});

test('the timid mouse hides more than the bold one, whichever it is', () => {
  const [usual, swapped] = [play('mice').values, play('mice', { swap: true }).values];
  expect(usual['Pip.hideSeconds']).toBeGreaterThan(usual['Nib.hideSeconds'] + 10);
  expect(swapped['Nib.hideSeconds']).toBeGreaterThan(swapped['Pip.hideSeconds'] + 10);
});

test('the wheel holds one mouse at a time', () => {
  const habitat = new Habitat(checkedWorld(bundledWorld('mice')), 'wheel', 480);
  const runners = new Set();
  while (habitat.step()) runners.add(habitat.creatures.filter(({ using }) => using?.name === 'wheel').length);
  expect(runners).toEqual(new Set([0, 1]));
});

test('a ball bursts on its fifth use, and comfort shortens the sadness', () => {
  const sadness = (world) => {
    const habitat = new Habitat(checkedWorld(world), 'lamps', 480);
    while (habitat.step());
    const burst = habitat.things.filter(({ isGone }) => isGone);
    expect(new Set(burst.map(({ uses }) => uses))).toEqual(new Set([5]));
    const { emotions } = habitat.metrics().tables;
    const { seconds, onsets } = emotions.find(({ creature, emotion }) => creature === 'Child' && emotion === 'sad');
    return seconds / onsets;
  };
  const world = bundledWorld('lamps');
  const cold = { ...world, appraisals: world.appraisals.filter(({ id }) => id !== 'comforted') };
  expect(sadness(world)).toBeLessThan(sadness(cold));
});

test('at top speed, nobody leaves the world or sinks into an obstacle', () => {
  fc.assert(
    fc.property(fc.constantFrom('dogs', 'mice', 'lamps'), fc.nat(), (name, seed) => {
      const world = checkedWorld(bundledWorld(name));
      for (const creature of world.creatures) creature.speed = 4;
      const habitat = new Habitat(world, String(seed), 240);
      const isAstray = (one) =>
        !(one.x > 0 && one.x < world.width && one.y > 0 && one.y < world.height) ||
        habitat.ground.castRay(one, one, ({ owner }) => owner !== one && owner?.data.body === 'fixed') !== undefined;
      while (habitat.step()) expect([...habitat.creatures, ...habitat.things].filter(isAstray)).toEqual([]);
    }),
    { numRuns: 12 },
  );
});

test('a long run keeps its plots short, and a brief fright still shows in them', () => {
  const [fear] = play('dogs', { seconds: 600 }).plots;
  const { points } = fear.series[1];
  expect(points).toHaveLength(480);
  expect(Math.min(...points.map(([, level]) => level))).toBeLessThanOrEqual(-4);
});

test('a frame tells who barks, and why a feeling changed', () => {
  const run = startRun({ scenario: 'dogs', parameters: {}, seed: 'frame' });
  while (run.frame().actors[1].facts.goal !== 'flee' && run.step());
  const scene = run.frame();
  expect(scene.actors).toMatchObject([
    { name: 'Max', says: 'Woof!', facts: { goal: 'drive off', suspended: 'eat' } },
    { name: 'Fido', changes: [{ row: 'barked at', object: 'Max', after: -3 }] },
  ]);
  expect(shapesOf(scene.draw).map(({ text }) => text)).toContain('Fido: hungry, afraid');
});
