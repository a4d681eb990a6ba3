import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { Space } from '../../src/bodies/space.ts';
import { randomStream, uniform } from '../../src/core/random.ts';

const circle = (radius) => ({ kind: 'circle', radius });
const box = (width, height = width) => ({ kind: 'rectangle', width, height });
const polygon = (...corners) => ({ kind: 'polygon', corners: corners.map(([x, y]) => ({ x, y })) });

function play(space, steps, each = () => {}) {
  for (let step = 0; step < steps; step++) {
    each();
    space.step();
  }
}

/** Spinning crates driven about a small room. */
function scrum(seed) {
  const random = randomStream(seed);
  const space = new Space();
  space.enclose(200, 200, 'wall');
  const crates = [30, 75, 120, 165].flatMap((x) =>
    [50, 150].map((y) => space.add({ owner: 'crate', outline: box(30), x, y, mass: 1, spins: true, angle: random() })),
  );
  for (let spell = 0; spell < 10; spell++) {
    for (const crate of crates) crate.setVelocity(uniform(random, -8, 8), uniform(random, -8, 8));
    play(space, 10);
  }
  return crates.map(({ x, y, angle }) => ({ x, y, angle }));
}

afterEach(() => vi.restoreAllMocks());

test.each([1, 40])('a free body moves by its velocity each step, at scale %d', (scale) => {
  const space = new Space(scale);
  const ball = space.add({ owner: 'ball', outline: circle(1), x: 1, y: 2, mass: 1 });
  ball.setVelocity(0.25, -0.5);
  play(space, 4);
  expect([ball.x, ball.y, ball.velocity.x]).toEqual([expect.closeTo(2), expect.closeTo(0), expect.closeTo(0.25)]);
});

test('a body driven at a wall slides along it, and the contact names both', () => {
  const space = new Space();
  const tank = space.add({ owner: 'tank', outline: box(36), x: 370, y: 50, mass: 1 });
  space.enclose(400, 400, 'wall');
  play(space, 20, () => tank.setVelocity(5, 5));
  expect(Math.abs(tank.x - 382)).toBeLessThan(0.5);
  expect([tank.y, tank.angle]).toEqual([expect.closeTo(150), 0]);
  expect(space.contacts()).toMatchObject([{ a: { owner: 'tank' }, b: { owner: 'wall' }, normal: { x: 1 } }]);
});

test('a body with a mass is pushed, and a removed one is neither met nor hit', () => {
  const space = new Space();
  const tank = space.add({ owner: 'tank', outline: box(36), x: 0, y: 0, mass: 5 });
  const crate = space.add({ owner: 'crate', outline: box(30), x: 40, y: 0, mass: 1, drag: 0.5 });
  play(space, 20, () => tank.setVelocity(4, 0));
  expect(crate.x).toBeGreaterThan(80);
  expect(space.contacts()).toHaveLength(1);
  space.remove(crate);
  expect(space.contacts()).toEqual([]);
  expect(space.castRay({ x: 500, y: 0 }, { x: 0, y: 0 }).body).toBe(tank);
});

test('turning and moving a body changes what it overlaps', () => {
  const space = new Space();
  const post = space.add({ owner: 'post', outline: circle(5), x: 0, y: 40 });
  const plank = space.add({ owner: 'plank', outline: box(100, 10), x: 0, y: 0, mass: 1 });
  expect(space.overlaps(plank)).toEqual([]);
  plank.setAngle(Math.PI / 2);
  expect(space.overlaps(plank).map(({ b }) => b)).toEqual([post]);
  plank.moveTo(30, 0);
  expect(space.overlaps(plank)).toEqual([]);
});

test.each([polygon([0, 0], [30, 0], [0, 30]), polygon([0, 30], [30, 0], [0, 0])])(
  'a polygon keeps its corners, whichever way round they run',
  (outline) => {
    const space = new Space();
    space.add({ owner: 'wedge', outline, x: 100, y: 100, angle: Math.PI / 2 });
    expect(space.castRay({ x: 0, y: 110 }, { x: 200, y: 110 }).x).toBeCloseTo(80);
    expect(space.castRay({ x: 200, y: 110 }, { x: 0, y: 110 }).x).toBeCloseTo(100);
  },
);

test('a ray gives the nearest body that stops it', () => {
  const space = new Space();
  space.add({ owner: 'far', outline: box(20), x: 100, y: 0 });
  space.add({ owner: 'near', outline: box(20), x: 50, y: 0 });
  const cast = (x, y, toX, stops) => space.castRay({ x, y }, { x: toX, y }, stops);
  expect(cast(0, 0, 200)).toMatchObject({ body: { owner: 'near' }, x: 40, y: 0, distance: 40 });
  expect(cast(0, 0, 200, ({ owner }) => owner === 'far').distance).toBe(90);
  expect(cast(50, 0, 200).distance).toBe(0);
  expect([cast(0, 0, 39), cast(0, 11, 200), cast(111, 0, 200)]).toEqual([undefined, undefined, undefined]);
});

test('a ray meets a circle on its rim, and misses one that it passes', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 359 }), fc.integer({ min: -40, max: 40 }), (degrees, aside) => {
      const space = new Space();
      space.add({ owner: 'pillar', outline: circle(20.5), x: 0, y: 0 });
      const [c, s] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
      const at = (along) => ({ x: along * c - aside * s, y: along * s + aside * c });
      const hit = space.castRay(at(-1000), at(1000));
      expect(hit === undefined).toBe(Math.abs(aside) > 20);
      if (hit === undefined) return;
      expect(Math.abs(Math.hypot(hit.x, hit.y) - 20.3)).toBeLessThan(0.21);
      expect(hit.distance).toBeLessThan(1000);
    }),
  );
});

test('a scrum stays in its room and repeats exactly, whatever ran in between', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const first = scrum(seed);
      scrum(seed + 1);
      expect(scrum(seed)).toEqual(first);
      expect(first.every(({ x, y }) => x > 0 && x < 200 && y > 0 && y < 200)).toBe(true);
    }),
    { numRuns: 5 },
  );
});

test('matter-js uses none of the maths that differs between platforms, and prints nothing', () => {
  const spies = ['sin', 'cos', 'acos', 'atan2', 'pow', 'random'].map((name) => vi.spyOn(Math, name));
  spies.push(vi.spyOn(console, 'warn'));
  scrum(1);
  expect(spies.map((spy) => spy.mock.calls.length)).toEqual(spies.map(() => 0));
});
