import { join } from 'node:path';
import { runBattle, startBattle } from 'affect-arena';
import { AdvancedRobot, Robot } from 'affect-arena/bot';
import * as node from 'affect-arena/node';
import { expect, test } from 'vitest';
import { record } from '../support/battles.ts';
import { scratchFolder } from '../support/cli.ts';
import { botRunning } from '../support/sandbox.ts';

test('robots that sleep through their long calls play as they do when they are watched, and so woken in every turn', async () => {
  const contestants = ['Walls', 'SpinBot', 'Crazy', 'Corners', 'Tracker', 'Target', 'MyFirstTeam'];
  const options = { contestants, rounds: 2, seed: 'sleep' };
  expect(await runBattle(options)).toEqual(await runBattle({ ...options, onRecord: () => {} }));
});

test('stepping gives the result of runBattle, and the frames of a recording', async () => {
  const options = { contestants: ['Walls', 'AffectiveRobot'], map: 'bunkers', rounds: 2, seed: 3 };
  const { recording } = await record(options);
  const battle = await startBattle(options);
  expect(battle.header).toEqual(recording.header);
  expect(battle.frame()).toMatchObject({ index: -1, round: 0 });
  const frames = [];
  while (battle.step()) frames.push(battle.frame());
  expect(battle.step()).toBe(false);
  expect(battle.result()).toEqual(await runBattle(options));
  expect(frames.length).toBe(recording.end);
  // A recording keeps eighths of a pixel, and whole points.
  const gist = ({ index, round, turn, decided, tanks, bullets, crates, scores }) => ({
    ...{ index, round, turn, decided, bullets: bullets.length, crates: crates.length },
    scores: scores.map(({ score }) => Math.round(score)),
    tanks: tanks.map(({ x, alive, readings, livery }) => [Math.round(8 * x), alive, readings.size, livery]),
  });
  for (let index = 0; index < frames.length; index += 37) {
    expect(gist(frames[index])).toEqual(gist(recording.frame(index)));
  }
  expect(frames[100].tanks[1].readings.size).toBeGreaterThan(0);
});

class Gunner extends Robot {
  *run() {
    while (true) yield* this.turnGunRight(20);
  }
  *onScannedRobot() {
    yield* this.fire(2);
  }
}
const GUNNER = `import { AdvancedRobot, Robot } from 'affect-arena/bot'; export default ${Gunner.toString().replace(/extends \S+/, 'extends Robot')}`;
const WANDERER = botRunning(
  `console.log(typeof process, typeof Date);
  while (this.getRoundNum() === 0) { yield* this.ahead(99 * Math.sin(Math.random() ** 1.5)); yield* this.turnLeft(50); }
  while (true);`,
  'Wanderer',
);

test('a class meets a trusted file as its own file would in the sandbox, fuel and all', async () => {
  const folder = scratchFolder({ 'gunner.js': GUNNER, 'wanderer.js': WANDERER });
  const wanderer = join(folder, 'wanderer.js');
  const printed = [];
  const settings = { rounds: 2, seed: 1 };
  const expected = await node.runBattle({ contestants: [join(folder, 'gunner.js'), wanderer], ...settings });
  expect(expected.faults).toMatchObject([{ kind: 'fuel', message: expect.stringMatching(/^wanderer\.js:5:/) }]);
  const options = { contestants: [Gunner, wanderer], ...settings, trusted: true };
  expect(await node.runBattle({ ...options, onLog: ({ text }) => printed.push(text) })).toEqual(expected);
  expect(printed[0]).toBe('undefined undefined');
  const battle = await node.startBattle(options);
  while (battle.step());
  expect(battle.result()).toEqual(expected);
  expect(Object.isFrozen(Robot.prototype)).toBe(false);
});

test("a stranger's file never runs in the caller's process", async () => {
  const file = join(scratchFolder({ 'bot.js': WANDERER }), 'bot.js');
  const refusal = { name: 'InputError', message: expect.stringContaining('add `trusted: true`') };
  await expect(node.runBattle({ contestants: [Gunner, file] })).rejects.toMatchObject(refusal);
  await expect(node.startBattle({ contestants: ['Walls', file] })).rejects.toMatchObject(refusal);
});

test("a class's queued events can be read between steps", async () => {
  const made = [];
  class Misser extends AdvancedRobot {
    *run() {
      made.push(this);
      for (;;) yield* this.fire(1);
    }
    *onBulletMissed() {
      for (;;) yield* this.fire(1);
    }
  }
  const battle = await startBattle({ contestants: [Misser, 'SittingDuck'], rounds: 1, seed: 1 });
  while (battle.step() && !made[0]?.getBulletMissedEvents().length);
  expect(made[0].getBulletMissedEvents()[0].getBullet().getPower()).toBe(1);
});
