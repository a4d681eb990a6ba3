import { expect, test } from 'vitest';
import { check, claim, claimOfEvery, figure, tally, traceFigure, unmeasured } from '../../src/studies/judge.ts';

const ONE_TO_FORTY = Array.from({ length: 40 }, (_, run) => run + 1);

test.each([
  { printed: { about: 100 }, agree: [85, 100, 115], miss: [84.9, 115.1, -100] },
  { printed: { about: -20 }, agree: [-23, -20, -17], miss: [-24, 20] },
  { printed: { least: 5, most: 7 }, agree: [5, 6, 7], miss: [4.9, 7.5, 11] },
  { printed: { most: 90 }, agree: [0, 90], miss: [91, Infinity] },
  { printed: { least: 0.98 }, agree: [0.98, 1], miss: [0.97] },
  { printed: { oneRun: 0.13, places: 2 }, agree: [0.13, 0.134, 0.126], miss: [0.136, 0.12] },
])('$printed agrees with $agree, and not with $miss', ({ printed, agree, miss }) => {
  const agrees = (ours) => figure('x', printed, [ours, ours, ours]).holds;
  expect([...agree, ...miss, Number.NaN].filter(agrees)).toEqual(agree);
});

test('a value or a range is compared with the median of our runs', () => {
  expect(figure('x', { least: 5, most: 7 }, [6, 11, 12])).toMatchObject({ paper: '5 to 7', ours: 11, holds: false });
  expect(figure('x', { about: 10 }, [1, 10, 1000])).toMatchObject({ kind: 'figure', ours: 10, holds: true });
});

test('a figure from one run must lie within the central 90% of ours, however near it is', () => {
  const agrees = (oneRun, runs = ONE_TO_FORTY) => figure('x', { oneRun, places: 0 }, runs).holds;
  expect([1, 2, 39, 40].map((paper) => agrees(paper))).toEqual([false, true, true, false]);
  expect(agrees(100, [101, 102, 103])).toBe(false);
});

test('a figure is missed if a run has no value, or there are no runs', () => {
  expect(figure('x', { most: 90 }, [1, 1, Number.NaN])).toMatchObject({ ours: null, holds: false });
  expect(figure('x', { oneRun: 1, places: 0 }, [])).toMatchObject({ ours: null, holds: false });
});

test('every point of a trace must agree', () => {
  const agrees = (ours) => traceFigure('x', [-3, -4], ours).holds;
  expect([[-3, -4], [-3, -3], [-3]].map(agrees)).toEqual([true, false, false]);
});

test.each([
  { value: 3, interval: 2, holds: ['over', 'not'] },
  { value: -3, interval: 2, holds: ['under', 'not'] },
  { value: 3, interval: 3, holds: [] },
  { value: 0, interval: 0, holds: [] },
  { value: 3, interval: Number.NaN, holds: [] },
  { value: 51, interval: 2, limit: 50, holds: [] },
  { value: 47, interval: 2, limit: 50, holds: ['under', 'not'] },
])('a claim needs its whole interval on one side: $value ± $interval', ({ limit, holds, ...effect }) => {
  expect(['over', 'under', 'not'].filter((side) => claim('x', 'y', effect, side, limit).holds)).toEqual(holds);
});

test('a claim about every run is missed by one that differs', () => {
  // Clopper and Pearson's lower bound for 10 of 10 is 0.6915.
  expect(claimOfEvery('x', 'y', Array(10).fill(true))).toMatchObject({
    band: expect.stringMatching(/^69 to 100%/),
    holds: true,
  });
  expect([[true, true, false], []].map((runs) => claimOfEvery('x', 'y', runs).holds)).toEqual([false, false]);
});

test('the tally counts each kind apart, and an unmeasured claim as missed', () => {
  const rows = [
    ...[10, 20, 30].map((ours) => figure('x', { about: 10 }, [ours])),
    claim('x', 'y', { value: 2, interval: 1 }),
    unmeasured('x', 'y', 'No data.'),
    check('x', '-', 1, 'exactly 1', true),
  ];
  expect(tally(rows)).toBe('Figures: 1 of 3 agree. Claims: 1 of 2 hold. Checks: 1 of 1 pass.');
  expect(tally(rows.slice(0, 1))).toBe('Figures: 1 of 1 agree. Claims: none. Checks: none.');
});
