import { expect, test } from 'vitest';
import { Crowd } from '../../../src/scenarios/crowd/crowd.ts';
import { Measures } from '../../../src/scenarios/crowd/measures.ts';

const FIRST = { x: 9, y: 9 };
const LAST = { x: 1, y: 9 };
// A cohesion of 3 reaches 1.2 m.
const TIGHT = { cohesion: 3, speed: 1, wander: 0 };

/** Groups whose members stand at these distances along the line y = 2. */
function crowdOf(groups, { isSociable = true, routes = [], gaits = [TIGHT] } = {}) {
  const parties = groups.map((xs, index) => ({
    places: xs.map((x) => ({ x, y: 2 })),
    route: routes[index] ?? [FIRST, LAST],
  }));
  const kinds = gaits.map((gait) => ({ name: 'someone', gait }));
  return new Crowd({ side: 10, goals: [FIRST, LAST], isSociable, parties }, kinds, Math.PI / 2, 'groups');
}

function settled(crowd, steps = 1) {
  for (let step = 0; step < steps; step++) crowd.settle();
  return crowd.groups.map(({ members }) => members.map(({ number }) => number));
}

test('someone beyond the reach and its margin leaves after a full second, with the same gait and goal', () => {
  const crowd = crowdOf([[1, 1, 1, 3]]);
  expect(settled(crowd, 9)).toEqual([[1, 2, 3, 4]]);
  expect(settled(crowd)).toEqual([[1, 2, 3], [4]]);
  expect(crowd.groups[1]).toMatchObject({ gait: TIGHT, goal: FIRST });
});

test('someone within the margin stays', () => {
  expect(settled(crowdOf([[1, 1, 1, 2.8]]), 30)).toEqual([[1, 2, 3, 4]]);
});

test('coming back starts the second afresh', () => {
  const crowd = crowdOf([[1, 1, 1, 3]]);
  settled(crowd, 9);
  crowd.everyone[3].x = 2;
  settled(crowd);
  crowd.everyone[3].x = 3;
  expect(settled(crowd, 9)).toEqual([[1, 2, 3, 4]]);
});

test.each([
  ['a lone person joins a group within its reach', [[3.1], [2, 2]], {}, [[2, 3, 1]]],
  ['a lone person out of reach stays alone', [[3.3], [2, 2]], {}, [[1], [2, 3]]],
  [
    'a lone person joins the nearer of two groups',
    [[2, 2], [3.5, 3.5], [3]],
    {},
    [
      [1, 2],
      [3, 4, 5],
    ],
  ],
  ['of two lone people the later joins the earlier', [[2], [3]], {}, [[1, 2]]],
  ['nobody joins a group with another goal', [[2, 2], [3]], { routes: [[LAST]] }, [[1, 2], [3]]],
  ['nobody joins in an evacuation', [[2], [3]], { isSociable: false }, [[1], [2]]],
])('%s', (_, groups, options, expected) => {
  expect(settled(crowdOf(groups, options))).toEqual(expected);
});

test('one member turns the whole group to the next goal, but they leave the last one by one', () => {
  const crowd = crowdOf([[1, 2]]);
  Object.assign(crowd.everyone[0], { x: 8.1, y: 9 });
  settled(crowd);
  expect(crowd.everyone[1].group.goal).toBe(LAST);
  Object.assign(crowd.everyone[0], { x: 1.9, y: 9 });
  expect(settled(crowd)).toEqual([[2]]);
});

test("a group has the mean of its members' gaits, and speeds are drawn about it", () => {
  const gaits = [TIGHT, { cohesion: 0, speed: 0.5, wander: 1 }];
  const crowd = crowdOf([Array(200).fill(1)], { gaits });
  expect(crowd.groups[0].gait).toEqual({ cohesion: 1.5, speed: 0.75, wander: 0.5 });
  const speeds = crowd.everyone.map(({ desiredSpeed }) => desiredSpeed);
  expect([Math.min(...speeds), Math.max(...speeds)]).toEqual([expect.closeTo(0.65, 2), expect.closeTo(0.85, 2)]);
});

test('distances are taken within groups, between members and to the centre', () => {
  const measures = new Measures(crowdOf([[1, 2, 3], [9]]));
  measures.record();
  expect(measures.metrics().values).toMatchObject({
    distanceMetres: 4 / 3,
    distanceToCentreMetres: 2 / 3,
    mostGroups: 2,
  });
});
