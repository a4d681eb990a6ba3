import {
  EMOTIONS,
  emotionStrength,
  exponential,
  Mind,
  moodDegree,
  moodOctant,
  TEMPERAMENTS,
} from 'affect-arena/affect';
import { expect, test } from 'vitest';
import { axes, near, wait } from './near.ts';

const personality = { openness: 0.4, conscientiousness: 0.8, extraversion: 0.6, agreeableness: 0.3, neuroticism: 0.4 };
const pad = (pleasure: number, arousal: number, dominance: number) => ({ pleasure, arousal, dominance });

function frightened(mood = {}) {
  const mind = new Mind({ gauges: { fear: { decay: exponential(40), pad: EMOTIONS.fear } }, mood });
  mind.set('fear', 0.5);
  return mind;
}

test("personality sets the baseline mood by Mehrabian's mapping, or as Rebelo et al. print it", () => {
  expect(axes(new Mind({ personality }).mood)).toEqual(near(0.227, 0.378, 0.5));
  const printed = new Mind({ personality, mood: { temperament: TEMPERAMENTS.rebeloPrinted } });
  expect(axes(printed.mood)).toEqual(near(0.379, -0.078, 0.364));
});

test('the mood of an extreme personality stays in range', () => {
  expect(new Mind({ personality: { openness: 1, agreeableness: 1, neuroticism: 1 } }).mood.arousal).toBe(1);
});

test('a fright drags the mood, which outlasts it and then returns', () => {
  const mind = frightened();
  wait(mind, 40);
  expect(axes(mind.mood)).toEqual(near(-0.076, 0.0712, -0.0511));
  wait(mind, 60);
  expect(axes(mind.mood)).toEqual(near(-0.095, 0.0891, -0.0638));
  expect([mind.stress, mind.ease]).toEqual(near(0.095, 0));
  wait(mind, 30_000);
  expect(moodOctant(mind.mood)).toBe('neutral');
});

test('without a pull the mood stays at its baseline', () => {
  const mind = frightened({ pull: 0 });
  wait(mind, 40);
  expect(mind.mood).toEqual(mind.baseline);
});

test('calming resets feelings and keeps the given share of the mood', () => {
  const mind = frightened();
  wait(mind, 40);
  mind.calm(0.5);
  expect([mind.level('fear'), mind.stress]).toEqual(near(0, 0.038));
});

test.each([
  [1, 1, 1, 'exuberant'],
  [1, 1, -1, 'dependent'],
  [1, -1, 1, 'relaxed'],
  [1, -1, -1, 'docile'],
  [-1, 1, 1, 'hostile'],
  [-1, 1, -1, 'anxious'],
  [-1, -1, 1, 'disdainful'],
  [-1, -1, -1, 'bored'],
  [-1, 0, 0, 'hostile'],
  [0, 0, 0, 'neutral'],
])('the mood (%d, %d, %d) is %s', (pleasure, arousal, dominance, octant) => {
  expect(moodOctant(pad(pleasure, arousal, dominance))).toBe(octant);
});

test('a mood is slight up to 0.5, moderate up to 1 and full beyond', () => {
  const moods = [pad(0.5, 0, 0), pad(0, 0.51, 0), pad(0, 0, -1), pad(1, 0.1, 0)];
  expect(moods.map(moodDegree)).toEqual(['slight', 'moderate', 'moderate', 'full']);
});

test.each(
  Object.entries({
    joy: 0.5569,
    hope: 0.333,
    relief: 0.2573,
    pride: 0.3367,
    gratitude: 0.3997,
    love: 0.216,
    distress: 0.4397,
    fear: 0.5641,
    disappointment: 0.3995,
    remorse: 0.4159,
    anger: 0.4728,
    hate: 0.3464,
  }),
)('the strength of %s is %d', (emotion, strength) => {
  expect(emotionStrength(emotion)).toBeCloseTo(strength, 4);
});
