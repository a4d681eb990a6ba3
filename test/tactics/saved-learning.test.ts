import { runBattle, Skirmishers, Surfer } from 'affect-arena';
import { defineTeam, restoreLearning, saveLearning, TacticalRobot } from 'affect-arena/bot';
import crc32 from 'crc-32';
import { expect, test } from 'vitest';

/** Plays `Bot` with `text` as its saved learning, and gives what it saves and prints. */
async function play(Bot, text, enemy) {
  const outcome = { saved: null, lines: [] };
  class Pupil extends Bot {
    *run() {
      if (text !== null) this.getDataFile('learning.txt').write(text);
      yield* super.run();
    }

    onBattleEnded() {
      super.onBattleEnded();
      outcome.saved = this.getDataFile('learning.txt').readText();
    }
  }
  const onLog = ({ text: line }) => outcome.lines.push(line);
  const contestants = [defineTeam({ name: 'Pupil', members: [{ bot: Pupil }] }), enemy];
  const result = await runBattle({ contestants, rounds: 1, seed: 'saved', onLog });
  expect(result.faults).toEqual([]);
  return { ...outcome, result };
}

class Idler extends TacticalRobot {
  *run() {
    restoreLearning(this);
    this.getDataFile('learning.txt').delete();
    yield* this.execute();
  }

  onBattleEnded() {
    saveLearning(this);
  }
}

const sealed = (...lines) => {
  const body = lines.map((line) => JSON.stringify(line)).join('\n');
  return `learning 1 ${(crc32.str(body) >>> 0).toString(16).padStart(8, '0')}\n${body}`;
};
const enemiesIn = (text) => Array.from(text.matchAll(/"enemy":"(\w+)"/g), ([, name]) => name);

test.each([Surfer, Skirmishers.members[0].bot])(
  'what %o saves is restored whole, and changes how it fights',
  async (Bot) => {
    const first = await play(Bot, null, 'AffectiveRobot');
    expect(JSON.parse(first.saved.split('\n')[1]).dodges.length).toBeGreaterThan(5);
    expect((await play(Idler, `${first.saved.replaceAll('\n', '\r\n')}\r\n`, 'SpinBot')).saved).toContain(
      first.saved.split('\n')[1],
    );
    expect((await play(Bot, first.saved, 'AffectiveRobot')).result).not.toEqual(first.result);
  },
);

test('damaged learning is refused whole, and the bot fights as if it had none', async () => {
  const fresh = await play(Surfer, null, 'Walls');
  const sound = JSON.parse(fresh.saved.split('\n')[1]);
  const damaged = [
    '',
    fresh.saved.slice(0, -40),
    fresh.saved.replace('Walls', 'Wills'),
    fresh.saved.replace('learning 1', 'learning 2'),
    sealed(sound, { ...sound, dodges: [[101, 0]] }),
    sealed(sound, { ...sound, tallies: [['circular', 1, null]] }),
  ];
  for (const text of damaged) {
    const { lines, result } = await play(Surfer, text, 'Walls');
    expect(lines).toEqual(['learning.txt is damaged, or from another version, so learning starts afresh.']);
    expect(result).toEqual(fresh.result);
  }
});

test('when the file is full, the enemies that were met longest ago are forgotten', async () => {
  const old = Array.from({ length: 25 }, (_, place) => `Old${place}`);
  const dodges = Array(600).fill([-50, 0, 1, 13]);
  const { saved } = await play(
    Surfer,
    sealed(...old.map((enemy) => ({ enemy, tallies: [], dodges, aims: [] }))),
    'Walls',
  );
  const kept = enemiesIn(saved);
  expect(saved.length).toBeLessThanOrEqual(150_000);
  expect(kept.length).toBeGreaterThan(10);
  expect(kept).toEqual(['Walls', ...old.slice(0, kept.length - 1)]);
  expect(kept).not.toContain('Old24');
});
