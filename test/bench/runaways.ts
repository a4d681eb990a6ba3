import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ENDLESS, looping } from '../support/endless-loops.ts';
import { CLI, timeNode } from './measure.ts';

/** The most seconds that an endless loop adds to a round, over one that throws at once. */
export function slowestEndlessLoop() {
  const folder = mkdtempSync(join(tmpdir(), 'affect-arena-'));
  const play = (body, kind) => {
    writeFileSync(join(folder, 'bot.js'), looping(body));
    const args = [CLI, 'battle', join(folder, 'bot.js'), 'TrackFire', '--rounds', '1', '--seed', '1', '--json'];
    const { stdout, seconds } = timeNode(args, { oneCore: false });
    if (JSON.parse(stdout).faults.at(-1).kind !== kind) throw new Error(`${body} gave no ${kind} fault.`);
    return seconds;
  };
  try {
    const least = Math.min(...[1, 2, 3].map(() => play('throw 1', 'exception')));
    const timed = Object.values(ENDLESS).flatMap((bodies) => bodies.map((body) => [play(body, 'fuel') - least, body]));
    const [seconds, body] = timed.sort(([a], [b]) => b - a)[0];
    console.error(`The slowest was: ${body}`);
    return seconds;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
