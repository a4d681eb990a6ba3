import { battleSpec } from 'affect-arena';
import { expect, test } from 'vitest';
import { mean, sum } from '../../src/core/statistics.ts';
import { Sandbox } from '../../src/node/executors/sandbox/sandbox.ts';

test("each tank's measures agree with its own notes and the scores, and taking them changes nothing", async () => {
  const spec = battleSpec([{ bundled: 'MyFirstTeam' }, { bundled: 'PaperTeam' }], { seed: 1, rounds: 2 });
  const sandbox = new Sandbox(true);
  const notes = [];
  const plain = await sandbox.play(spec, [], { onNote: (note) => notes.push(note) });
  const { measures, ...result } = await sandbox
    .play(spec, [], { measures: ['behaviour'] })
    .finally(() => sandbox.close());
  expect(result).toEqual(plain);

  const tanks = measures.behaviour.slice(5);
  const total = (measure) => 2 * sum(tanks.map((tank) => tank[measure]));
  const all = (kind) => notes.filter(({ note }) => note.kind === kind);
  const reckonings = all('reckoning').map(({ note }) => note);
  expect(total('score')).toBeCloseTo(result.results.find(({ name }) => name === 'PaperTeam').score, 0);
  expect(total('survival')).toBe(100 * reckonings.filter(({ died }) => !died).length);
  expect(total('verdicts')).toBe(all('following').length);
  expect(total('referendums')).toBe(all('referendum').length);
  expect(total('panics')).toBe(all('panic').filter(({ note }) => note.on).length);
  expect(total('pleasure')).toBeCloseTo(sum(reckonings.map(({ mood }) => mood.pleasure)));
  // Each of the five enemies counts, and one that has stirred no feeling is at the standard -0.2.
  const felt = reckonings.flatMap(({ opinions }) => opinions.flatMap(({ mate, esteem }) => (mate ? [] : esteem)));
  expect(felt.length).toBeLessThan(5 * reckonings.length);
  expect(5 * total('enemyEsteem')).toBeCloseTo(sum(felt) - 0.2 * (5 * reckonings.length - felt.length));
  // A bullet can still hit after its owner has died, which that tank never learns.
  expect(total('friendlyFire')).toBeGreaterThanOrEqual(sum(reckonings.map(({ conduct }) => conduct.mateDamage)) - 1e-6);
  const rates = [...new Set(all('following').map(({ bot }) => bot))].map((name) =>
    mean(all('following').flatMap(({ bot, note }) => (bot === name ? 100 * note.follows : []))),
  );
  expect(sum(tanks.map(({ followed = 0 }) => followed))).toBeCloseTo(sum(rates));
  expect(measures.behaviour[0]).not.toHaveProperty('range');
});

test('elections, oustings, lies found and shunnings are counted from the notes', async () => {
  const spec = battleSpec([{ bundled: 'BadLeaderTeam' }, { bundled: 'TurncoatTeam' }], { seed: 1, rounds: 2 });
  const sandbox = new Sandbox(true);
  const notes = [];
  await sandbox.play(spec, [], { onNote: ({ note }) => notes.push(note) });
  const { measures } = await sandbox.play(spec, [], { measures: ['behaviour'] }).finally(() => sandbox.close());
  const totals = ['elections', 'oustings', 'liesFound', 'shunnings'].map(
    (measure) => 2 * sum(measures.behaviour.map((tank) => tank[measure])),
  );
  const count = (kind) => notes.filter((note) => note.kind === kind).length;
  expect(totals).toEqual([count('election'), notes.filter(({ ousted }) => ousted).length, count('lie'), count('shun')]);
  expect(Math.min(...totals)).toBeGreaterThan(0);
});
