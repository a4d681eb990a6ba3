import { Contact, SKIRMISHING } from 'affect-arena/bot';
import { expect, test } from 'vitest';
import { Marks } from '../../src/team/feeling/marks.ts';
import { MoodEffects } from '../../src/team/feeling/mood-effects.ts';
import { tank } from './fixtures.ts';

const at = (name, x, y, energy = 100) => new Contact({ name, x, y, energy, time: 0, heading: 0, velocity: 0 });

/** A tank in the middle of the field, with a mate on each side, and an enemy to the north that is a little nearer than one to the south. */
function scene(overrides = {}, self = at('me', 600, 600)) {
  const { mind, settings } = tank({}, overrides);
  const [north, south] = [at('north', 600, 900), at('south', 600, 260)];
  const mates = [at('ann', 300, 600), at('bob', 920, 600)];
  const enemies = [north, south];
  const find = (name) => [...mates, ...enemies].find((contact) => contact.name === name);
  const situation = { self, mates, enemies, find, time: 0, field: { width: 1200, height: 1200 } };
  const navigator = { stance: { ...SKIRMISHING }, drive() {} };
  const fighter = { mind, settings, tactics: { situation, navigator } };
  const marks = new Marks();
  const riskAt = (x, y) => navigator.extraRisk(x, y, situation);
  return { mind, settings, navigator, north, marks, riskAt, moodEffects: new MoodEffects(fighter, marks) };
}

test('with feelings at rest it shoots at the nearer enemy, unless the plan names the other', () => {
  expect(scene().moodEffects.target(null).name).toBe('north');
  expect(scene().moodEffects.target('south').name).toBe('south');
});

test('anger draws its fire', () => {
  const { mind, moodEffects } = scene();
  mind.set('anger', 0.8, 'south');
  expect(moodEffects.target(null).name).toBe('south');
});

test.each([
  { esteem: 0.9, gratitude: 0, target: 'south' },
  { esteem: -0.9, gratitude: 0, target: 'north' },
  { esteem: -0.9, gratitude: 0.9, target: 'south' },
])('with esteem $esteem and gratitude $gratitude for a mate who fears south, it shoots at $target', (row) => {
  const { mind, moodEffects } = scene();
  mind.set('esteem', row.esteem, 'ann');
  mind.set('gratitude', row.gratitude, 'ann');
  moodEffects.hear('ann', { gauge: 'fear', object: 'south', value: 0.8 });
  expect(moodEffects.target(null).name).toBe(row.target);
});

test('fear makes it keep further off, and fall back behind the mate that it thinks best of', () => {
  const { mind, settings, navigator, north, moodEffects } = scene();
  mind.set('fear', 0.6, 'north');
  mind.set('esteem', 0.9, 'bob');
  moodEffects.move('defensive', north, 0);
  expect(navigator.stance.preferredRange).toBeGreaterThan(settings.safeRange);
  expect(navigator.stance.pull).toBeGreaterThan(0);
  expect(navigator.anchor.x).toBeGreaterThan(920);
  expect(navigator.anchor.y).toBeLessThan(600);
});

test('hope presses a weaker enemy, but not a stronger one', () => {
  const rangeAgainst = (energy) => {
    const { mind, navigator, moodEffects } = scene();
    mind.set('hope', 0.5);
    moodEffects.move('defensive', at('north', 600, 900, energy), 0);
    return navigator.stance.preferredRange;
  };
  expect(rangeAgainst(120)).toBe(scene().settings.safeRange);
  expect(rangeAgainst(10)).toBeLessThan(0.7 * rangeAgainst(120));
});

test.each([
  [100, 'attackRange'],
  [5, 'safeRange'],
])('an opportunist unhurt for %i turns keeps its %s', (turns, range) => {
  const { settings, navigator, north, moodEffects } = scene();
  moodEffects.move('opportunistic', north, turns);
  expect(navigator.stance.preferredRange).toBe(settings[range]);
});

test.each([
  ['tactical', true],
  ['opportunistic', false],
  ['defensive', false],
])('in the %s play, it is %s that a tank keeps apart from its mates', (play, keepsApart) => {
  const { north, moodEffects, riskAt } = scene();
  moodEffects.move(play, north, 0);
  expect(riskAt(400, 600) > riskAt(600, 600)).toBe(keepsApart);
});

test('in any play it keeps clear of a mate that it shuns', () => {
  const { north, moodEffects, riskAt } = scene();
  moodEffects.shun('ann');
  moodEffects.move('defensive', north, 0);
  expect(riskAt(500, 600)).toBeGreaterThan(riskAt(700, 600));
});

test.each([
  { damage: 16, feeling: 0.5, fallsBack: true },
  { damage: 2, feeling: 0.5, fallsBack: false },
  { damage: 2, feeling: 0, fallsBack: true },
])('after hits of $damage felt at $feeling, it is $fallsBack that a wounded tank falls back', (row) => {
  const { settings, navigator, north, marks, moodEffects } = scene({ emotions: false }, at('me', 600, 600, 30));
  for (let hit = 0; hit < 3; hit++) marks.add('north', row.damage, row.feeling);
  moodEffects.move('defensive', north, 0);
  expect(navigator.stance.preferredRange > settings.safeRange).toBe(row.fallsBack);
});

test('it keeps clearer of a feared enemy that has hit hard than of one that has hit softly', () => {
  const riskNear = (damage) => {
    const { mind, north, marks, moodEffects, riskAt } = scene();
    mind.set('fear', 0.6, 'north');
    marks.add('north', damage, 1);
    moodEffects.move('defensive', north, 0);
    return riskAt(600, 800);
  };
  expect(riskNear(16) / riskNear(2)).toBeCloseTo(8);
});
