import { expect, test } from 'vitest';
import { formatResults } from '../../src/formats/results-text.ts';

const HEADINGS =
  'Robot Name\t    Total Score    \tSurvival\tSurv Bonus\tBullet Dmg\tBullet Bonus\tRam Dmg * 2\tRam Bonus\t 1sts \t 2nds \t 3rds \t';

const row = (name, score) => ({
  name,
  score,
  survival: 1,
  lastSurvivorBonus: 2,
  bulletDamage: 3,
  bulletDamageBonus: 4,
  ramDamage: 5,
  ramDamageBonus: 6,
  firsts: 7,
  seconds: 8,
  thirds: 9,
});
const PARTS = '1\t2\t3\t4\t5\t6\t7\t8\t9\t';
const linesFor = (scores) => formatResults({ rounds: 2, results: scores.map((score) => row('A', score)) }).split('\n');

test("the text has Robocode's layout, and its halves round to even", () => {
  expect(formatResults({ rounds: 10, results: [row('Walls', 7000), row('Crazy', 1000)] }, '\r\n')).toBe(
    `Results for 10 rounds\r\n${HEADINGS}\r\n1st: Walls\t7000 (88%)\t${PARTS}\r\n2nd: Crazy\t1000 (12%)\t${PARTS}\r\n`,
  );
});

test('a tie takes its worst rank, and there is no percentage if nobody scored', () => {
  expect(formatResults({ rounds: 1, results: [row('B', 0), row('A', 0)] })).toBe(
    `Results for 1 round\n${HEADINGS}\n2nd: B\t0\t${PARTS}\n2nd: A\t0\t${PARTS}\n`,
  );
});

test('ranks are English ordinals', () => {
  const lines = linesFor(Array.from({ length: 112 }, (_, place) => 200 - place));
  expect([3, 4, 11, 12, 13, 20, 21, 22, 101, 112].map((rank) => lines[rank + 1].split(':')[0]).join(' ')).toBe(
    '3rd 4th 11th 12th 13th 20th 21st 22nd 101st 112th',
  );
});

test('a name cannot forge a cell or a row', () => {
  expect(formatResults({ rounds: 1, results: [row('A\t9\n1st: B', 5)] })).toContain('\n1st: A 9 1st: B\t5 (100%)\t');
});
