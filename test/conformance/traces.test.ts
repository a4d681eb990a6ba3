import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { readTrace, replay, traceFiles } from './replay.ts';

const files = traceFiles(fileURLToPath(new URL('fixtures', import.meta.url)));
const traceNamed = (name) => readTrace(files.find((file) => file.name.startsWith(name)).path);

test.each(files)('$name plays as it did in Robocode', ({ path }) => {
  expect(replay(readTrace(path))).toBeNull();
});

const firstEvent = (trace, type) =>
  trace.rounds[0].turns
    .flatMap((turn) => turn.robots.flatMap((robot) => robot.events))
    .find((event) => event.type === type);

test.each([
  {
    what: 'a position',
    change: (trace) => (trace.rounds[0].turns[40].robots[0].x += 1e-5),
    place: 'turn 40, robots, 0, x',
  },
  {
    what: 'a bullet',
    change: (trace) => (trace.rounds[0].turns.find((turn) => turn.bullets.length).bullets[0].y += 1e-5),
    place: 'bullets, 0, y',
  },
  { what: 'an event', change: (trace) => (firstEvent(trace, 'BulletHit').energy += 1e-5), place: 'events' },
  {
    what: 'a total',
    change: (trace) => (trace.rounds[0].totals[0].bulletDamage += 1e-5),
    place: 'totals, 0, bulletDamage',
  },
  { what: 'a result', change: (trace) => trace.results[0].score++, place: 'results, 0, score' },
  { what: 'the length of a round', change: (trace) => trace.rounds[0].turns.pop(), place: 'isOver' },
])('a trace with $what changed does not match', ({ change, place }) => {
  const trace = traceNamed('kill-001');
  change(trace);
  expect(replay(trace)).toContain(place);
});
