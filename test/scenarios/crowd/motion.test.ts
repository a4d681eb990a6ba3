import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomStream } from '../../../src/core/random.ts';
import { Markers, scatterMarkers } from '../../../src/scenarios/crowd/markers.ts';
import { Group, Person } from '../../../src/scenarios/crowd/people.ts';

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** One step of someone at (5, 5) whose goal lies along +x. Markers and the mate are placed relative to them. */
function stepAmong(offsets, { cohesion = 0, wander = 0, blindSide = 1, mate = undefined } = {}) {
  const place = ([x, y]) => ({ x: 5 + x, y: 5 + y });
  const group = new Group({ cohesion, speed: 1, wander }, Math.PI / 2, [place([4, 0])]);
  const person = new Person(1, undefined, 1, group, place([0, 0]));
  group.admit(person);
  if (mate) group.admit(new Person(2, undefined, 1, group, place(mate)));
  person.blindSide = blindSide;
  const markers = new Markers(10, offsets.map(place));
  markers.share([person]);
  person.walk(markers);
  return person;
}

const AHEAD = [0.5, 0];
const LEFT = [0, 0.5];
const BEHIND = [-0.5, 0];

test('markers ahead, to the left and behind give a full step at 26.565°', () => {
  const person = stepAmong([AHEAD, LEFT, BEHIND]);
  expect(person.motionX).toBeCloseTo(0.3333, 4);
  expect(person.motionY).toBeCloseTo(0.1667, 4);
  expect((person.angle * 180) / Math.PI).toBeCloseTo(26.565, 3);
  expect(distance(person, { x: 5, y: 5 })).toBeCloseTo(0.1, 12);
});

test('little free space slows a person down', () => {
  expect(stepAmong([[0.1, 0]]).speed).toBeCloseTo(0.1 * Math.PI, 12);
});

test.each([[[]], [[BEHIND]], [[[0, 0]]], [[[1.01, 0]]]])('someone with the markers %j stands still', (offsets) => {
  expect(stepAmong(offsets)).toMatchObject({ x: 5, y: 5, speed: 0, angle: 0 });
});

test.each([
  { wander: 0.6, blindSide: 1, motionY: -0.5 },
  { wander: 0.6, blindSide: -1, motionY: 0.5 },
  { wander: 0.4, blindSide: 1, motionY: 0 },
])('with wander $wander on side $blindSide, markers at ±45° pull by $motionY', ({ motionY, ...options }) => {
  const markers = [0.5, -0.5].map((y) => [0.5, y]);
  expect(stepAmong(markers, options).motionY).toBeCloseTo(motionY, 12);
});

test('cohesion pulls towards the group, through shunned markers too', () => {
  const person = stepAmong([AHEAD, [0.3, 0.4]], { cohesion: 2, wander: 1, mate: [0, 3] });
  expect(person.motionX).toBeCloseTo(0.5 + (2 / 50) * 0.4 * 0.3, 12);
  expect(person.motionY).toBeCloseTo((2 / 50) * 0.4 * 0.4, 12);
});

const points = scatterMarkers(6, randomStream('markers'));

test('every 2 m square has 64 markers, and no two are within 0.1 m', () => {
  const squares = points.map(({ x, y }) => 3 * Math.floor(y / 2) + Math.floor(x / 2));
  expect(Array.from({ length: 9 }, (_, square) => squares.filter((at) => at === square).length)).toEqual(
    Array(9).fill(64),
  );
  expect(points.some((a) => points.some((b) => a !== b && distance(a, b) < 0.1))).toBe(false);
});

test('each marker goes to the nearest person within 1 m, at the walls too, call after call', () => {
  const markers = new Markers(6, points);
  const metres = fc.oneof(
    fc.integer({ min: -1500, max: 7500 }).map((millimetres) => millimetres / 1000),
    fc.integer({ min: 0, max: 12 }).map((halves) => halves / 2),
  );
  fc.assert(
    fc.property(fc.array(fc.record({ x: metres, y: metres }), { maxLength: 40, size: 'max' }), (people) => {
      markers.share(people);
      const found = Array.from(markers.xs, () => []);
      people.forEach(({ firstMarker, endMarker }, index) => {
        for (const marker of markers.owned.subarray(firstMarker, endMarker)) found[marker].push(index);
      });
      const expected = Array.from(markers.xs, (x, marker) => {
        const distances = people.map((person) => distance(person, { x, y: markers.ys[marker] }));
        const least = Math.min(...distances);
        return least < 1 ? [distances.indexOf(least)] : [];
      });
      expect(found.join(';')).toBe(expected.join(';'));
    }),
    { seed: 1, numRuns: 60 },
  );
});
