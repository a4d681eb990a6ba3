import { runBattle } from 'affect-arena';
import { AdvancedRobot } from 'affect-arena/bot';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DataFolder } from '../../src/api/data-folder.ts';
import { diskName, textOfDiskName } from '../../src/core/disk-names.ts';
import { work } from '../../src/core/work.ts';
import { duel } from '../support/battles.ts';

/** What `act` gives, when a robot does it in its first turn. */
async function tried(act) {
  let outcome = null;
  class Filer extends AdvancedRobot {
    run() {
      outcome = act(this);
    }
  }
  const { faults } = await duel(Filer);
  return faults[0]?.message ?? outcome;
}

test('the quota falls as it did on Robocode, as a file is written, replaced and added to', async () => {
  const left = await tried((bot) => {
    const file = bot.getDataFile('a');
    const steps = [() => {}, () => file.write('x'.repeat(1000)), () => file.write(new Uint8Array(500))];
    return [...steps, () => file.append('é'.repeat(50)), () => file.delete()].map((step) => {
      step();
      return bot.getDataQuotaAvailable();
    });
  });
  expect(left).toEqual([200_000, 199_000, 199_500, 199_400, 200_000]);
});

test('a write past the quota throws, and leaves the file as it was', async () => {
  const text = await tried((bot) => {
    bot.getDataFile('big').write(new Uint8Array(199_997));
    const file = bot.getDataFile('a');
    file.write('old');
    expect(() => file.write('news')).toThrow(/"a" needs 1 more bytes, but only 0 are left of the data quota/);
    expect(() => file.append('s')).toThrow(RangeError);
    return file.readText();
  });
  expect(text).toBe('old');
});

test('a missing file reads as null, and bytes are copied both ways', async () => {
  const seen = await tried((bot) => {
    const file = bot.getDataFile('b');
    const before = [file.exists(), file.length(), file.readBytes(), file.readText(), file.delete()];
    const bytes = Uint8Array.of(0, 255);
    file.write(bytes);
    bytes[0] = 1;
    file.readBytes()[1] = 1;
    bot.getDataFile('a').write('');
    return [...before, [...file.readBytes()], bot.getDataDirectory().list()];
  });
  expect(seen).toEqual([false, 0, null, null, false, [0, 255], ['a', 'b']]);
});

test.each([
  [(bot) => bot.getDataFile(7), 'name is a text'],
  [(bot) => bot.getDataFile('a').write({ wins: 1 }), 'JSON.stringify'],
  [(bot) => bot.getDataFile('').write('x'), 'cannot name a data file'],
  [(bot) => bot.getDataFile('x'.repeat(241)).write('x'), 'cannot name a data file'],
  [(bot) => bot.getDataFile('\ud800').write('x'), 'cannot name a data file'],
  [(bot) => ['a', 'A'].map((name) => bot.getDataFile(name).write('x')), 'differ only in case'],
  [(bot) => Array.from({ length: 2001 }, (_, name) => bot.getDataFile(`${name}`).write('')), 'may keep 2000'],
])('slip %# is a fault that names its cure', async (act, cure) => {
  expect(await tried(act)).toContain(cure);
});

test('copies of a bot share a folder through the rounds, and a namesake has its own', async () => {
  const counter = () =>
    class Counter extends AdvancedRobot {
      run() {
        this.getDataFile('count').append('x');
        this.out.println(this.getDataFile('count').length());
      }
    };
  const Counter = counter();
  const lines = [];
  const options = { contestants: [Counter, counter(), Counter], rounds: 2, onLog: ({ text }) => lines.push(text) };
  await runBattle(options);
  await runBattle(options);
  expect(lines.join('')).toBe('112324112324');
});

test('bytes that are appended one at a time all arrive, and each byte is paid for', () => {
  const folder = new DataFolder([['a', Uint8Array.of(9)]]);
  for (let byte = 0; byte < 100; byte++) folder.append('a', Uint8Array.of(byte));
  expect([...folder.read('a')]).toEqual([9, ...Array(100).keys()]);
  const before = work.done;
  folder.write('a', new Uint8Array(100_000));
  folder.read('a');
  expect(work.done - before).toBeGreaterThan(200_000);
});

test('any text becomes one plain name that every platform takes, and comes back', () => {
  const pieces = fc.constantFrom(...'. .. / \\ : % 41 * con NUL com1 a ö K ſ \0 ~ \u{1f600}'.split(' '), ' ');
  fc.assert(
    fc.property(fc.string({ unit: pieces, minLength: 1, maxLength: 4 }), (text) => {
      expect(diskName(text)).toMatch(/^(?!\.|(con|nul|com1) *(\.|$))[\w %.]*[\w]$/i);
      expect(textOfDiskName(diskName(text))).toBe(text);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
