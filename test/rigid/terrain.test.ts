import { MAP_NAMES } from 'affect-arena';
import { expect, test } from 'vitest';
import { Space } from '../../src/bodies/space.ts';
import { entryShare } from '../../src/core/outline.ts';
import { randomStream } from '../../src/core/random.ts';
import { HULL_RADIUS, terrainOf } from '../../src/rules/arena-map.ts';
import { checkedMap } from '../../src/spec/map-check.ts';

/** The plain way: 0 inside, and else the least distance to any edge. */
function distanceTo(corners, point) {
  if (entryShare(corners, point, point) === 0) return 0;
  const gaps = corners.map((end, index) => {
    const start = corners.at(index - 1);
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    const share = Math.max(0, Math.min(1, ((point.x - start.x) * dx + (point.y - start.y) * dy) / (dx * dx + dy * dy)));
    return Math.hypot(start.x + share * dx - point.x, start.y + share * dy - point.y);
  });
  return Math.min(...gaps);
}

test.each(MAP_NAMES)('on %s, the indexed terrain answers as a search of every edge does', (name) => {
  const terrain = terrainOf(checkedMap(name));
  const shapes = [...terrain.obstacles, ...terrain.crates].map(({ corners }) => corners);
  const random = randomStream(name);
  const wrong = [];
  for (let trial = 0; trial < 2000; trial++) {
    const from = { x: 1400 * random() - 100, y: 1400 * random() - 100 };
    const length = trial % 2 === 0 ? 40 : 1500;
    const to = { x: from.x + length * (random() - 0.5), y: from.y + length * (random() - 0.5) };
    const limit = 200 * random();
    const distance = Math.min(...shapes.map((corners) => distanceTo(corners, from)));
    const entry = Math.min(...shapes.map((corners) => entryShare(corners, from, to)));
    const excess = terrain.roughClearance(from.x, from.y) - distance;
    const isRight =
      Math.abs(terrain.clearance(from.x, from.y) - distance) < 1e-9 &&
      Math.abs(terrain.clearance(from.x, from.y, limit) - Math.min(distance, limit)) < 1e-9 &&
      terrain.firstBlock(from, to) === entry &&
      terrain.isClear(from, to) === entry > 1 &&
      excess > -6 &&
      excess < (distance < HULL_RADIUS ? 6 : 0.5);
    if (!isRight) wrong.push({ from, to, limit });
  }
  expect(wrong).toEqual([]);
});

test('bodies that coast once they have parted go exactly where stepping takes them', () => {
  const track = (coasts) => {
    const space = new Space();
    const outline = { kind: 'rectangle', width: 36, height: 36 };
    const bodies = [0, 30].map((x) => space.add({ owner: x, outline, x, y: x / 3, mass: 10, drag: x / 300 }));
    return Array.from({ length: 40 }, (_, step) => {
      bodies[0].setAngle(step / 10);
      bodies[0].setVelocity(-8, step / 7);
      if (coasts && step > 3) space.coast();
      else space.step();
      return bodies.map(({ corners, velocity }) => ({ corners, velocity }));
    });
  };
  expect(track(true)).toEqual(track(false));
});
