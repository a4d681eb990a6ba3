import { expect, test } from 'vitest';
import { median } from '../../src/core/statistics.ts';
import { playRun } from '../../src/scenarios/run.ts';
import { EVACUATIONS, TOURS } from '../../src/studies/crowd/published.ts';
import { crowdStudy } from '../../src/studies/crowd/study.ts';

const ROWS = [...EVACUATIONS, ...TOURS];
const VALUES = {
  time: 'timeSeconds',
  groups: 'mostGroups',
  speed: 'speedMetresPerSecond',
  angle: 'angleDegrees',
  distance: 'distanceMetres',
};

/** The columns of a published row that the median of ten runs misses by more than our model is known to. */
function outOfBand(label, change = {}, count = 10) {
  const { parameters, figures } = ROWS.find((row) => row.label === label);
  const runs = Array.from({ length: count }, (_, run) =>
    playRun({ scenario: 'crowd', parameters: { ...parameters, ...change }, seed: `slice/${label}/${run}` }),
  );
  const ours = (value) => median(runs.map(({ values }) => values[value] ?? Infinity));
  const [timeShare, angle] = parameters.scene === 'evacuation' ? [0.15, 7] : [0.2, 5];
  const widths = {
    time: timeShare * figures.time,
    groups: 1,
    speed: 0.2 * figures.speed,
    angle,
    distance: 0.2 * figures.distance,
  };
  const missed = Object.keys(figures).filter(
    (column) => !(Math.abs(ours(VALUES[column]) - figures[column]) <= widths[column]),
  );
  if ('distance' in figures && ours(VALUES.distance) < 1.55 !== figures.distance < 1.55) missed.push('closeness');
  return runs.every(({ values }) => values.arrived === parameters.people) ? missed : [...missed, 'arrivals'];
}

test.each(['evacuation D, pink 100', 'evacuation F, neutral 50', 'goal seeking D1', 'goal seeking F7'])(
  '%s stays in its bands',
  (label) => {
    expect(outOfBand(label)).toEqual([]);
  },
);

test('a wrong personality leaves the bands', () => {
  expect(outOfBand('goal seeking D1', { profile: 'D7', seconds: 100 }, 1)).toEqual([
    'time',
    'angle',
    'distance',
    'closeness',
    'arrivals',
  ]);
});

test("if ours were the paper's, every figure would agree and every measured claim hold", async () => {
  const play = async (runs, take) => {
    for (const [place, { parameters }] of runs.entries()) {
      const { figures = {} } = ROWS.find((row) => row.parameters === parameters) ?? {};
      const values = Object.fromEntries(Object.entries(figures).map(([column, value]) => [VALUES[column], value]));
      take({ values: { ...values, arrived: parameters.people } }, place);
    }
  };
  const { rows } = await crowdStudy({ seed: 'test', quick: true, play });
  // Tables 7 and 8 have 18 rows of 3, Tables 5 and 6 have 16 of 5, and the text gives two correlations.
  expect(rows.filter(({ kind }) => kind === 'figure')).toHaveLength(18 * 3 + 16 * 5 + 2);
  expect(rows.filter(({ holds }) => !holds)).toMatchObject([{ measure: 'evacuation: speed deviation', holds: null }]);
  expect(new Set(rows.map(({ measure }) => measure)).size).toBe(rows.length);
});
