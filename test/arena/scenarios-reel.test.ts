import fc from 'fast-check';
import { expect, test } from 'vitest';
import { glide } from '../../arena/scenarios/glide.ts';
import { HISTORY_STEPS, Reel } from '../../arena/scenarios/reel.ts';
import { Scout } from '../../arena/scenarios/scout.ts';
import { shapesOf } from '../../src/entries/scenarios.ts';

const SPEC = { scenario: 'crossroad', parameters: { cars: 8, minutes: 2 }, seed: 'reel' };

function wound(reel, step, followed) {
  while (reel.windTo(step, followed) < step);
  return reel;
}

test('a step looks the same, and its actor has the same past, however it is reached', () => {
  const step = fc.integer({ min: 0, max: 480 });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 3 }), step, (detours, last) => {
      const reel = new Reel(SPEC);
      for (const stop of [...detours, last]) wound(reel, stop, 'Car 1');
      const direct = wound(new Reel(SPEC), last, 'Car 1');
      expect(reel.still()).toEqual(direct.still());
      expect(reel.portrait()).toEqual(direct.portrait());
      expect(reel.portrait().past).toHaveLength(Math.min(last, HISTORY_STEPS) + 1);
    }),
    { seed: 1, numRuns: 12 },
  );
});

test('a scout finds the length of a run, and where speech begins', () => {
  const spec = { scenario: 'dogs', parameters: { seconds: 15 }, seed: '1' };
  const scout = new Scout(spec);
  const surveys = [scout.survey()];
  while (!surveys.at(-1).isOver) surveys.push(scout.survey());
  expect(surveys.at(-1).steps).toBe(60);
  const [{ index }] = surveys.flatMap(({ marks }) => marks);
  const isSpokenAt = (step) =>
    wound(new Reel(spec), step, null)
      .still()
      .figures.some(({ says }) => says);
  expect([isSpokenAt(index - 1), isSpokenAt(index)]).toEqual([false, true]);
});

test('shapes glide between steps, unless they jump or their number changes', () => {
  const dots = (...xs) =>
    shapesOf((pen) => {
      for (const x of xs) pen.fillRect(x, 0, 2, 2);
    });
  expect(glide(dots(0, 100), dots(10, 400))(0.5)).toEqual(dots(5, 400));
  expect(glide(dots(0, 20), dots(10))(0.5)).toEqual(dots(10));
});
