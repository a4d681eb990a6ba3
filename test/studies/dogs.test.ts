import { expect, test } from 'vitest';
import { playRun } from '../../src/scenarios/run.ts';
import { dogsStudy } from '../../src/studies/dogs/study.ts';
import { bark, trace } from '../../src/studies/dogs/trace.ts';

test("Fido's fear follows the paper's trace, and then decays to rest", () => {
  expect(trace('Fido', 'fear', 4, bark).levels.slice(0, 9)).toEqual([-1, -2, -3, -4, -3, -2, -1, 0, 0]);
});

test.each([
  ['Fido', 'fear', 4, 'on at 3, off at 6'],
  ['Fido', 'fear', 6, 'on at 3, off at 10'],
  ['Max', 'fear', 4, 'never'],
  ['Max', 'fear', 6, 'never'],
  ['Max', 'anger', 4, 'on at 2, off at 13'],
  ['Max', 'anger', 6, 'on at 2, off at 23'],
  ['Fido', 'anger', 4, 'never'],
  ['Fido', 'anger', 6, 'on at 5, off at 9'],
  ['Fido', 'hunger', 0, 'on at 40'],
])("by its threshold and rate, %s's %s after %d stimuli is %s", (name, gauge, stimuli, crossings) => {
  const provoke = (dog, other) => dog.mind.stimulate('anger', -1, other.name);
  expect(trace(name, gauge, stimuli, gauge === 'fear' ? bark : provoke).crossings).toBe(crossings);
});

test('the scenes take their course, and only the timid dog flees', async () => {
  const fleers = [];
  const play = async (runs, take) => {
    for (const [place, run] of runs.entries()) {
      const metrics = playRun(run);
      if (run.scenario === 'dogs')
        fleers.push(['Max', 'Fido'].filter((dog) => metrics.values[`${dog}.fleeSeconds`] > 0));
      take(metrics, place);
    }
  };
  const { rows } = await dogsStudy({ seed: 'slice', quick: true, play });
  expect(fleers).toEqual([...Array(5).fill(['Fido']), ...Array(5).fill(['Max'])]);
  expect(rows).toHaveLength(13);
  // The dogs' barks differ too little for five runs to show it.
  expect(rows.filter(({ holds, measure }) => !holds && !measure.startsWith('barks'))).toEqual([]);
});
