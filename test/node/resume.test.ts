import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadBattle, replayBattle, runTournament } from 'affect-arena/node';
import { expect, onTestFinished, test } from 'vitest';
import { battleId, FIRST_RELEASE, thisBuild } from '../../src/node/runs/provenance.ts';
import { Store } from '../../src/node/runs/store.ts';
import { BEHAVIOR_VERSION, HOSTING_VERSION } from '../../src/spec/spec.ts';
import { cli, scratchFolder } from '../support/cli.ts';
import { csvRows } from '../support/csv.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const CLASS = join(FIXTURES, 'released-class');
const battlesIn = (out) => csvRows(readFileSync(join(out, 'battles.csv')));
const RELEASED_BATTLES = battlesIn(join(FIXTURES, 'released-tournament'));
const releasedId = (...names) =>
  RELEASED_BATTLES.find(({ name1, name2 }) => names.includes(name1) && names.includes(name2)).battle;

function releasedFolder() {
  const out = scratchFolder();
  cpSync(join(FIXTURES, 'released-tournament'), out, { recursive: true });
  return out;
}

async function hold(out, entrants, rounds = 2) {
  const notices = [];
  const onNotice = (notice) => notices.push(notice);
  const result = await runTournament({ entrants, out, battles: 1, rounds, seed: 1, jobs: 1, onNotice });
  return { result, notices: notices.join('\n') };
}

/** Until the test ends, this process takes itself for a build in which that code is different. */
function retune(name) {
  const { fingerprints } = thisBuild();
  const real = fingerprints[name];
  fingerprints[name] = 'retuned';
  onTestFinished(() => Object.assign(fingerprints, { [name]: real }));
}

/** Stores a battle again with some changes, and gives its id. */
function forge(out, { spec, bundles, result }) {
  const store = new Store(out, 'write');
  store.save(spec, bundles, result);
  store.close();
  return battleId(spec, bundles);
}

test('a folder of version 0.1.0 resumes with the battles that are provably the same, and loses no result', async () => {
  const out = releasedFolder();
  const bundled = ['Walls', 'Crazy', 'Surfer'];
  const same = bundled.filter(
    (name) => BEHAVIOR_VERSION === 1 && thisBuild().fingerprints[name] === FIRST_RELEASE.fingerprints[name],
  );
  const reusable = RELEASED_BATTLES.filter(({ name1, name2 }) => same.includes(name1) && same.includes(name2));
  const { notices } = await hold(out, [CLASS, ...bundled]);
  expect(notices).toContain(`played again: ${15 - reusable.length}, because of`);
  expect(notices).toContain(`a change to the hosting of bots from files (version 1, now ${HOSTING_VERSION})`);
  const ids = battlesIn(out).map(({ battle }) => battle);
  expect(RELEASED_BATTLES.filter(({ battle }) => ids.includes(battle))).toEqual(reusable);
  for (const { battle, name1, score1, name2, score2 } of RELEASED_BATTLES) {
    const { results } = (await loadBattle(out, battle)).result;
    const scores = Object.fromEntries(results.map(({ name, score }) => [name, String(score)]));
    expect(scores).toEqual({ [name1]: score1, [name2]: score2 });
  }
  expect((await hold(out, [CLASS, ...bundled])).notices).toMatch(/: 15\. Battles played: 0\.$/);
});

test.each([
  ['Walls', 'Crazy'],
  ['Pacer', 'Clumsy'],
])('the battle of %s and %s that version 0.1.0 stored replays', async (...names) => {
  const stored = await loadBattle(releasedFolder(), releasedId(...names));
  expect(stored.provenance.hosting).toBe(names[0] === 'Walls' ? undefined : 1);
  expect((await replayBattle(stored)).results).toEqual(stored.result.results);
});

test('a battle that version 0.1.0 stored with its tactics keeps its result, and is not replayed with ours', async () => {
  const stored = await loadBattle(releasedFolder(), releasedId('Surfer', 'Tactician'));
  await expect(replayBattle(stored)).rejects.toThrow(
    /Stored: Surfer 326, Tactician 14 in 574 turns.*the library code that Tactician uses; the code of Surfer/s,
  );
});

test.each([
  ['Walls', 'the code of Walls'],
  ['bestTarget', 'the library code that Tactician uses'],
])('a change to %s replays only the battles that use it', async (name, reason) => {
  const out = scratchFolder();
  const entrants = ['Walls', 'Crazy', join(CLASS, 'Tactician.ts')];
  expect((await hold(out, entrants, 1)).notices).toBe('');
  retune(name);
  expect((await hold(out, entrants, 1)).notices).toBe(
    `Battles taken from the store in ${out}: 1. Battles played: 2.
Stored battles that were played again: 2, because of a change to ${reason}.`,
  );
});

test.each(['memory', 'hang'])('a stored %s kill is played again, and forfeits nobody', async (kind) => {
  const out = scratchFolder();
  const first = await hold(out, ['Walls', 'Crazy']);
  const stored = await loadBattle(out, battlesIn(out)[0].battle);
  forge(out, { ...stored, result: { ...stored.result, faults: [{ bot: 'Walls', kind, round: 1, turn: 1 }] } });
  expect(await hold(out, ['Walls', 'Crazy'])).toEqual({
    result: first.result,
    notices: 'Stored battles that were played again: 1, because of a bot that had to be killed.',
  });
});

test('replay shows a battle of other rules if it agrees, and else the stored result and what has changed', async () => {
  const out = releasedFolder();
  const stored = await loadBattle(out, releasedId('Walls', 'Crazy'));
  const spec = { ...stored.spec, behaviorVersion: 0 };
  const agreeing = await cli(['replay', out, forge(out, { ...stored, spec }), '--json']);
  expect([agreeing.code, JSON.parse(agreeing.stdout), agreeing.stderr]).toEqual([0, stored.result, '']);

  retune('Walls');
  const result = { ...stored.result, results: stored.result.results.map((row) => ({ ...row, score: row.score + 1 })) };
  const id = forge(out, { ...stored, spec, result });
  const [replay, arena] = await Promise.all([
    cli(['replay', out, id, '--json']),
    cli(['arena', out, '--battle', id, '--no-open']),
  ]);
  expect(JSON.parse(replay.stdout)).toEqual(result);
  for (const { code, stderr } of [replay, arena]) {
    expect(code).toBe(2);
    expect(stderr).toMatch(/Stored: Walls 249, Crazy 5 in .*\n +Now: +Walls 248, Crazy 4 in/);
    expect(stderr).toContain(`since: the rules (version 0, now ${BEHAVIOR_VERSION}); the code of Walls.`);
  }
});
