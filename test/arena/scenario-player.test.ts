import fc from 'fast-check';
import { expect, test } from 'vitest';
import { glide } from '../../arena/scenarios/glide.ts';
import { Lookahead } from '../../arena/scenarios/lookahead.ts';
import { HISTORY_STEPS, ScenarioPlayer } from '../../arena/scenarios/scenario-player.ts';
import { shapesOf } from '../../src/entries/scenarios.ts';

const SPEC = { scenario: 'crossroad', parameters: { cars: 8, minutes: 2 }, seed: 'player' };

function wound(player, step, followed) {
  while (player.windTo(step, followed) < step);
  return player;
}

test('a step looks the same, and its actor has the same past, however it is reached', () => {
  const step = fc.integer({ min: 0, max: 480 });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 3 }), step, (detours, last) => {
      const player = new ScenarioPlayer(SPEC);
      for (const stop of [...detours, last]) wound(player, stop, 'Car 1');
      const direct = wound(new ScenarioPlayer(SPEC), last, 'Car 1');
      expect(player.snapshot()).toEqual(direct.snapshot());
      expect(player.details()).toEqual(direct.details());
      expect(player.details().past).toHaveLength(Math.min(last, HISTORY_STEPS) + 1);
    }),
    { seed: 1, numRuns: 12 },
  );
});

test('a lookahead finds the length of a run, and where speech begins', () => {
  const spec = { scenario: 'dogs', parameters: { seconds: 15 }, seed: '1' };
  const lookahead = new Lookahead(spec);
  const surveys = [lookahead.survey()];
  while (!surveys.at(-1).isOver) surveys.push(lookahead.survey());
  expect(surveys.at(-1).steps).toBe(60);
  const [{ index }] = surveys.flatMap(({ marks }) => marks);
  const isSpokenAt = (step) =>
    wound(new ScenarioPlayer(spec), step, null)
      .snapshot()
      .actors.some(({ says }) => says);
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
