import { readFileSync, writeFileSync } from 'node:fs';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { battleId } from '../../src/node/contests/battle-id.ts';
import { loadBattle, replayBattle } from '../../src/node/contests/replay.ts';
import { Store, storePath } from '../../src/node/contests/store.ts';
import { scratchFolder } from '../support/cli.ts';

const bundles = [{ hash: 'abc', file: 'a.ts', code: 'nul \0, half \ud800', maps: [] }];
const spec = { behaviorVersion: 0, contestants: [{ hash: 'abc' }, { bundled: 'Walls' }], settings: { seed: '1' } };
const result = { turns: 123456 };

function filledStore() {
  const folder = scratchFolder();
  const store = new Store(folder, 'write');
  store.save(spec, bundles, result);
  store.close();
  return folder;
}

test('a battle comes back whole, even while a writer is at work; a second writer is refused until it is done', async () => {
  const folder = filledStore();
  const writer = new Store(folder, 'write');
  expect(await loadBattle(folder, battleId(spec))).toEqual({ spec, bundles, result });
  expect(() => new Store(folder, 'write')).toThrow('in use by another tournament');
  writer.close();
  new Store(folder, 'write').close();
});

test('a battle of another behaviour version is neither reused nor replayed', async () => {
  const folder = filledStore();
  const store = new Store(folder, 'read');
  expect([store.resultOf(spec), store.resultOf({ ...spec, behaviorVersion: 1 })]).toEqual([result, undefined]);
  await expect(replayBattle(store.battle(battleId(spec)))).rejects.toThrow('behaviour version 0');
  expect(() => store.battle('nope')).toThrow('has no battle "nope"');
  store.close();
});

const executing = (sql) => (path) => {
  const database = new Database(path);
  database.exec(sql);
  database.close();
};
const editing = (edit) => (path) => writeFileSync(path, edit(readFileSync(path)));

test.each([
  ['from a newer version', executing('PRAGMA user_version = 2'), 'newer version'],
  ["that is another program's", executing('PRAGMA application_id = 7'), 'not a store'],
  ['that is not SQLite', editing(() => 'my notes\n'.repeat(99)), 'is damaged'],
  ['that was cut short', editing((bytes) => bytes.subarray(0, 9000)), 'is damaged'],
  ['with a ruined page', editing((bytes) => bytes.fill(0xff, 4096, 8192)), 'is damaged'],
])('a store %s is refused, and left as it is', (_, spoil, message) => {
  const folder = filledStore();
  spoil(storePath(folder));
  const before = readFileSync(storePath(folder));
  for (const _ of ['the lock is let go', 'so the message stays'])
    expect(() => new Store(folder, 'write')).toThrow(message);
  expect(readFileSync(storePath(folder)).equals(before)).toBe(true);
});

test.each([0x39, 0xff, 0])('a score whose digit has turned into the byte %i is noticed', async (byte) => {
  const folder = filledStore();
  editing((bytes) => bytes.fill(byte, bytes.indexOf('123456'), bytes.indexOf('123456') + 1))(storePath(folder));
  await expect(loadBattle(folder, battleId(spec))).rejects.toThrow('does not match its checksum');
});
