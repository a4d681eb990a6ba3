import { describe, expect, test } from 'vitest';
import { emotionStrength } from '../../src/entries/affect.ts';
import { alarmLevel, panics } from '../../src/team/feeling/panic.ts';
import { followingChance } from '../../src/team/politics/chances.ts';
import { axes, near, wait } from '../affect/near.ts';
import { COOL, NEUROTIC, tank } from './fixtures.ts';

const shot = (damage: number, energy: number) => ({ type: 'shotByEnemy', who: 'foe', damage, energy });
const dealt = () => ({ type: 'hitEnemy', who: 'foe', damage: 10, killed: false });

/** Six happenings, on turns 1, 21, ... 101. */
function run(personality, happening: (count: number) => object) {
  const { mind, feel, settings } = tank(personality);
  const seen = { peak: 0, changes: [], after120: {} };
  let panicking = false;
  for (let turn = 1; turn <= 500; turn++) {
    if (turn <= 101 && turn % 20 === 1) feel(happening((turn + 19) / 20));
    mind.tick();
    seen.peak = Math.max(seen.peak, alarmLevel(mind));
    if (panics(mind, panicking, settings) !== panicking) {
      panicking = !panicking;
      seen.changes.push(turn);
    }
    if (turn === 120) seen.after120 = { stress: mind.stress, ease: mind.ease, chance: followingChance(mind, settings) };
  }
  return seen;
}

describe.each([
  {
    kind: 'cool',
    personality: COOL,
    // biome-ignore lint/suspicious/noApproximativeNumericConstant: it is a mood, not a logarithm.
    baseline: [0.434, -0.366, 0.289],
    hit: [0.1583, 0.1002, 0.1135, -0.2832],
    later: [0.0176, 0.0389],
    barrage: [0.1966, 0.7621, 0.2118],
    panic: [],
    streak: [0.3882, 0.9965],
  },
  {
    kind: 'neutral',
    personality: {},
    baseline: [0, 0, 0],
    hit: [0.2638, 0.167, 0.1891, -0.3361],
    later: [0.0614, 0.0865],
    barrage: [0.4383, 0.537, 0.4262],
    panic: [],
    streak: [0.3241, 0.8972],
  },
  {
    kind: 'neurotic',
    personality: NEUROTIC,
    baseline: [-0.215, 0.456, -0.231],
    hit: [0.3694, 0.2337, 0.2648, -0.387],
    later: [0.1316, 0.1456],
    barrage: [0.7214, 0.3372, 0.6489],
    panic: [101, 334],
    streak: [0.2829, 0.8549],
  },
])('a $kind tank', ({ personality, baseline, hit, later, barrage, panic, streak }) => {
  test('starts in the mood of its personality', () => {
    expect(axes(tank(personality).mind.mood)).toEqual(near(...baseline));
  });

  test('feels a hit as strongly and as long as its personality says', () => {
    const { mind, feel } = tank(personality);
    feel(shot(16, 84));
    const felt = ['distress', 'fear', 'anger'].map((emotion) => mind.level(emotion));
    expect([...felt, mind.value('esteem', 'foe')]).toEqual(near(...hit));
    wait(mind, 40);
    expect([mind.value('fear', 'foe'), mind.stress]).toEqual(near(...later));
  });

  test('grows stressed and disloyal under a barrage, and panics only if neurotic', () => {
    const { after120, peak, changes } = run(personality, (count) => shot(10, 100 - 10 * count));
    expect([after120.stress, after120.chance, peak]).toEqual(near(...barrage));
    expect(changes).toEqual(panic);
  });

  test('grows easy and loyal on a streak', () => {
    const { after120 } = run(personality, dealt);
    expect([after120.ease, after120.chance]).toEqual(near(...streak));
  });
});

test.each([
  [
    { type: 'hitEnemy', who: 'foe', damage: 8, killed: true },
    [
      ['joy', 0.4],
      ['pride', 0.4],
      ['pride', 0.8],
    ],
  ],
  [{ type: 'hitMate', who: 'ann', damage: 8 }, [['remorse@ann', 0.75]]],
  [{ type: 'missed', power: 1.5 }, [['disappointment', 0.05]]],
  [
    { type: 'shotByMate', who: 'ann', damage: 8 },
    [
      ['distress', 0.4],
      ['anger@ann', 0.75],
    ],
  ],
  [
    { type: 'hitWall' },
    [
      ['distress', 0.1],
      ['remorse', 0.1],
    ],
  ],
  [
    { type: 'rammed', who: 'foe', byEnemy: true },
    [
      ['anger@foe', 0.2],
      ['fear@foe', 0.2],
    ],
  ],
  [{ type: 'rammed', who: 'ann', byEnemy: false }, [['anger@ann', 0.2]]],
  [{ type: 'rammedMate', who: 'ann' }, [['remorse@ann', 0.2]]],
  [
    { type: 'mateDied', who: 'ann' },
    [
      ['distress', 0.7],
      ['fear', 0.5],
    ],
  ],
  [{ type: 'mateHitEnemy', who: 'ann', damage: 8, killed: false, avenged: false }, [['gratitude@ann', 0.2]]],
  [{ type: 'mateHitEnemy', who: 'ann', damage: 8, killed: false, avenged: true }, [['gratitude@ann', 0.4]]],
  [{ type: 'mateHitEnemy', who: 'ann', damage: 8, killed: true, avenged: true }, [['gratitude@ann', 0.6]]],
  [{ type: 'energyLow' }, [['fear', 0.8]]],
  [{ type: 'targetWeak', who: 'foe' }, [['hope', 0.6]]],
  [{ type: 'leftAlone' }, [['relief', 0.5]]],
  [{ type: 'odds', balance: 0.4 }, [['hope', 0.2]]],
  [{ type: 'odds', balance: -0.4 }, [['fear', 0.2]]],
  [{ type: 'verdict', agreed: true }, [['hope', 0.2]]],
  [{ type: 'verdict', agreed: false }, [['disappointment', 0.15]]],
  [
    { type: 'won' },
    [
      ['joy', 1],
      ['pride', 0.6],
    ],
  ],
  [{ type: 'died' }, [['distress', 1]]],
  [{ type: 'adored', who: 'ann' }, [['love@ann', 1]]],
  [{ type: 'loathed', who: 'foe' }, [['hate@foe', 1]]],
])('%j is felt as %j', (happening, weights) => {
  const felt = tank({}, { loveAndHate: true })
    .feel(happening)
    .map(({ gauge, object, before, after }) => [
      object ? `${gauge}@${object}` : gauge,
      (after - before) / (1 - before) / emotionStrength(gauge),
    ]);
  expect(felt).toEqual(weights.map(([feeling, weight]) => [feeling, expect.closeTo(weight, 9)]));
});

test("an enemy's death turns the fear of it into relief", () => {
  const { mind, feel } = tank();
  mind.set('fear', 0.3, 'foe');
  mind.set('anger', 0.3, 'foe');
  feel({ type: 'enemyDied', who: 'foe' });
  const levels = ['joy', 'relief', 'fear', 'anger'].map((emotion) => mind.level(emotion));
  expect(levels).toEqual(near(0.6 * 0.5569, 0.6 * 0.2573, 0, 0));
});

test("a mate's hits raise esteem, and its misses and friendly fire lower it", () => {
  const after = (happening) => {
    const { mind, feel } = tank();
    feel({ who: 'ann', ...happening });
    return mind.value('esteem', 'ann');
  };
  const happenings = [{ type: 'mateHitEnemy', killed: true }, { type: 'mateMissed' }, { type: 'mateHitMate' }];
  expect(happenings.map(after)).toEqual(near(0.2 + 0.8 * 0.5 * 0.6 * 0.3997, 0.2 - 1.2 * 0.01, 0.2 - 1.2 * 0.15));
});

test.each([
  [true, 0.2432],
  [false, 0.2],
])("with contagion %s, a mate's fear of 0.8 takes 0.2 to %d", (contagion, fear) => {
  const { mind } = tank({ agreeableness: 0.5 }, { contagion });
  mind.set('fear', 0.2);
  mind.catchFeeling({ gauge: 'fear', value: 0.8 }, 'ann');
  expect(mind.level('fear')).toBeCloseTo(fear, 4);
});

test('the decay as printed leaves almost nothing after five turns', () => {
  const { mind } = tank({ neuroticism: 0.8 }, { printedDecay: true });
  mind.stimulate('joy', 0.5);
  const trace = [0, 1, 4].map((ticks) => {
    wait(mind, ticks);
    return mind.level('joy');
  });
  expect(trace).toEqual(near(0.4, 0.1472, 0.0027));
});

test.each([
  [{}, [true, true, true]],
  [{ emotions: false }, [false, false, true]],
  [{ mood: false }, [true, false, true]],
  [{ esteem: false }, [true, true, false]],
  [{ appraisalWeights: { 'shot by an enemy': 0 } }, [false, false, false]],
])('with the settings %j, whether a hit moves fear, mood and esteem is %j', (settings, moved) => {
  const { mind, feel } = tank({}, settings);
  feel(shot(16, 84));
  mind.tick();
  expect([mind.level('fear') > 0, mind.stress > 0, mind.value('esteem', 'foe') < -0.2]).toEqual(moved);
});
