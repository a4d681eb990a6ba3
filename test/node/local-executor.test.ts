import { runBattle } from 'affect-arena';
import { expect, onTestFinished, test } from 'vitest';
import { LocalExecutor } from '../../src/node/executors/local.ts';
import { Sandbox } from '../../src/node/executors/sandbox/sandbox.ts';
import { battleOf, bundleRunning } from '../support/specs.ts';

function closing(resource) {
  onTestFinished(() => resource.close());
  return resource;
}

test('a pool gives each battle its own result, and a refusal to the one that cannot be played', async () => {
  const pool = closing(new LocalExecutor({ jobs: 2 }));
  const rivalIn = (seed) => (seed === 30 ? 'Nobody' : 'Crazy');
  const seeds = Array.from({ length: 40 }, (_, seed) => seed);
  const played = seeds.map((seed) => pool.play(...battleOf(['Walls', rivalIn(seed)], { seed })));
  const expected = seeds.map((seed) => runBattle({ contestants: ['Walls', rivalIn(seed)], rounds: 1, seed }));
  const [outcomes, expectedOutcomes] = await Promise.all([Promise.allSettled(played), Promise.allSettled(expected)]);
  expect(outcomes).toEqual(expectedOutcomes);
  expect(outcomes[30].reason.name).toBe('InputError');
});

test('battles that are queued round a bot that has to be killed are neither blamed nor lost', async () => {
  const sandbox = closing(new Sandbox(false));
  const hog = await bundleRunning('const kept = []; while (true) kept.push(new Uint8Array(5e7).fill(1));');
  const honest = await bundleRunning('while (true) yield* this.fire(1);');
  const [before, guilty, ...after] = await Promise.all(
    [honest, hog, honest, honest].map((bot) => sandbox.play(...battleOf([bot, 'Walls']))),
  );
  expect(guilty.faults).toMatchObject([{ kind: 'memory' }]);
  expect(before.faults).toEqual([]);
  expect(after).toEqual([before, before]);
});

test('memory that each battle may take does not add up over battles', async () => {
  const pool = closing(new LocalExecutor({ jobs: 1 }));
  const heavy = await bundleRunning('this.kept = new Uint8Array(2e8).fill(1); while (true) yield* this.fire(1);');
  const results = await Promise.all([1, 2, 3].map((seed) => pool.play(...battleOf([heavy, 'Walls'], { seed }))));
  expect(results.flatMap(({ faults }) => faults)).toEqual([]);
});

test('closing a pool rejects the battles that are running, waiting or yet to come', async () => {
  const pool = new LocalExecutor({ jobs: 1 });
  const endless = () => pool.play(...battleOf(['Walls', 'Crazy'], { rounds: 1e6 }));
  const outcomes = Promise.allSettled([endless(), endless()]);
  await pool.close();
  expect(await outcomes).toMatchObject([{ status: 'rejected' }, { status: 'rejected' }]);
  await expect(endless()).rejects.toThrow('closed');
});

test.each([0, 1.5, 5000, '2'])('%j jobs are refused', (jobs) => {
  expect(() => new LocalExecutor({ jobs })).toThrow(/^jobs is .*from 1 to 1024/);
});
