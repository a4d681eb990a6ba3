import { existsSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { battleId, provenanceOf } from '../../src/node/runs/provenance.ts';
import { loadBattle } from '../../src/node/runs/replay.ts';
import { Store, storePath } from '../../src/node/runs/store.ts';
import { CLI, run, scratchFolder } from '../support/cli.ts';

const bundles = [{ hash: 'abc', file: 'a.ts', code: 'nul \0, half \ud800', maps: [] }];
const spec = { behaviorVersion: 0, contestants: [{ hash: 'abc' }, { bundled: 'Walls' }], settings: { seed: '1' } };
const id = battleId(spec, bundles);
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
  expect(await loadBattle(folder, id)).toEqual({ spec, bundles, result, provenance: provenanceOf(spec, bundles) });
  expect(() => new Store(folder, 'write')).toThrow('in use by another run');
  writer.close();
  new Store(folder, 'write').close();
});

test('a battle of another behaviour version is not reused', () => {
  const store = new Store(filledStore(), 'read');
  const ids = [spec, { ...spec, behaviorVersion: 1 }].map((one) => battleId(one, bundles));
  expect(ids.map((id) => store.resultOf(id))).toEqual([result, undefined]);
  expect(() => store.battle('nope')).toThrow('has no battle "nope"');
  store.close();
});

test.runIf(process.platform === 'linux')('no file stays open once a store is closed or refused', async () => {
  const folder = filledStore();
  const openFiles = () =>
    readdirSync('/proc/self/fd')
      .map((descriptor) => `/proc/self/fd/${descriptor}`)
      .filter((link) => existsSync(link) && readlinkSync(link).startsWith(folder));
  const writer = new Store(folder, 'write');
  expect(openFiles()).not.toEqual([]);
  await loadBattle(folder, id);
  await expect(loadBattle(folder, 'nope')).rejects.toThrow('has no battle');
  expect(() => new Store(folder, 'write')).toThrow('in use');
  writer.close();
  expect(openFiles()).toEqual([]);
  for (const spoil of [(bytes) => bytes.fill(0xff, 4096, 8192), () => 'my notes\n'.repeat(99)]) {
    editing(spoil)(storePath(folder));
    expect(() => new Store(folder, 'write')).toThrow('is damaged');
    expect(openFiles()).toEqual([]);
  }
});

test("without libsql's native part, --out is refused in words", async () => {
  const folder = scratchFolder({
    'omit.cjs': `const Module = require('node:module');
      const { require: load } = Module.prototype;
      Module.prototype.require = function (name) { return load.call(this, name.replace('@libsql/', '@libsql/absent-')); };`,
  });
  const args = ['--require', './omit.cjs', CLI, 'tournament', 'Walls', 'Crazy', '--out', 'out'];
  const { code, stderr } = await run(process.execPath, args, { cwd: folder });
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^.* needs the package libsql.* Install .*\n$/)]);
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
  ['of 0.1.0 with a ruined row', executing("DROP INDEX battles_by_seed; UPDATE battles SET json = '{'"), 'is damaged'],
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
  await expect(loadBattle(folder, id)).rejects.toThrow('does not match its checksum');
});
