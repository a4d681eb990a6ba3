import { readFileSync } from 'node:fs';
import { parseStudy, runScenario } from 'affect-arena/scenarios';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cli, scratchFolder } from '../../support/cli.ts';

const HEADER = 'name,openness,conscientiousness,extraversion,agreeableness,neuroticism';
const ROWS = ['Ada,10,22.5,30,40,12', 'Bo,20,18,25,30,20', 'Cy,30,35,20,20,28', 'Max,40,29,15,10,36'];
const PLAIN = [HEADER, ...ROWS].join('\n');
const EUROPEAN = PLAIN.replaceAll(',', ';').replace('.', ',');
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const [PEOPLE, CODES] = [fixture('people.csv'), fixture('codes.csv')];
const withHeader = (header) => [header, ...ROWS].join('\n');
const eachLine = (change) => PLAIN.split('\n').map(change).join('\n');
const studied = (text, options = {}) =>
  runScenario('crossroad', { study: parseStudy(text, 'study.csv'), minutes: 1, seed: 1, ...options });

test('a study has a respondent for each row', () => {
  const { respondents, gaps } = parseStudy(PLAIN);
  expect(respondents.map(({ name }) => name)).toEqual(['Ada', 'Bo', 'Cy', 'Max']);
  expect(respondents[0].scores).toEqual({
    openness: 10,
    conscientiousness: 22.5,
    extraversion: 30,
    agreeableness: 40,
    neuroticism: 12,
  });
  expect(gaps).toEqual([]);
});

test.each(
  Object.entries({
    'semicolons and decimal commas': EUROPEAN,
    tabs: PLAIN.replaceAll(',', '\t'),
    'quoted decimal commas': PLAIN.replace('22.5', '"22,5"'),
    'a byte-order mark and CRLF': `\ufeff${PLAIN.replaceAll('\n', '\r\n')}\r\n`,
    "Excel's sep line": `sep=;\n${EUROPEAN}`,
    'title rows': `Our study, spring term;;;;;\nOpenness, conscientiousness, extraversion, agreeableness, neuroticism\n;;;;;\n${EUROPEAN}`,
    'empty rows': PLAIN.replaceAll('\n', '\n,,,,,\n\n'),
    'spaces round cells': PLAIN.replaceAll(',', ' , '),
    'extra columns': eachLine((line, row) =>
      row === 0 ? `N,age,${line},Extra,` : `${row},19,${line},"late,\nagain",`,
    ),
    'reversed columns': eachLine((line) => line.split(',').reverse().join(',')),
    initials: withHeader('ID,O,C,E,A,N'),
    'wordy headings': withHeader(
      'Participant,Openness to Experience (0-48),NEO_C,extroversionScore,AGREE,Neuroticism T score',
    ),
    'the header again': `${HEADER}\n${ROWS[0]}\n${HEADER}\n${ROWS.slice(1).join('\n')}`,
  }),
)('a file with %s reads the same', (_, text) => {
  expect(parseStudy(text)).toEqual(parseStudy(PLAIN));
});

test.each([
  { text: withHeader(`${HEADER}\n,0-48,0-48,0-48,0-48,points`), ignored: ['line 2: "0-48"'] },
  {
    text: `${PLAIN}\n\nMean,25,26,22,25,24\nMax,40,35,30,40,36\nCollected in May, by post`,
    ignored: ['line 7: "Mean"', 'line 8: "Max"', 'line 9: "Collected in May"'],
  },
  { text: `${PLAIN}\nDee,,,,,\nSD,12,20,22,31,17`, ignored: ['line 6: "Dee"', 'line 7: "SD"'] },
  { text: `${PLAIN}\nDee;1;2;3;4;5`, ignored: ['line 6: "Dee;1;2;3;4;5"'] },
  { text: `Abe,12,20,22,31,17\n${PLAIN}`, ignored: ['line 1: "Abe"'] },
])('rows that are not read are named: $ignored', ({ text, ignored }) => {
  expect(parseStudy(text, 'a.csv')).toEqual({ ...parseStudy(PLAIN), ignored: ignored.map((row) => `a.csv, ${row}`) });
});

test('the command names the rows that it leaves out, and counts them', async () => {
  const folder = scratchFolder({ 'a.csv': `${PLAIN.replace('35', 'NA')}\nMean,25,26,22,25,24` });
  const { stdout, stderr } = await cli('scenario crossroad --study a.csv --skip-incomplete --minutes 1 --json', folder);
  expect(JSON.parse(stdout).runs[0].values).toMatchObject({
    respondents: 3,
    respondentsLeftOut: 1,
    otherRowsIgnored: 1,
  });
  expect(stderr).toMatch(/line 4: conscientiousness is missing; .*line 6: "Mean" is taken for a note or a summary/);
});

test.each([
  { where: 'first', text: PEOPLE, count: 9 },
  { where: 'last, and alone', text: `${PEOPLE.replace(/Average.*\n/g, '')}Average,2.6,3.4,3.6,3.4,3.7`, count: 7 },
  { where: 'above a row of means', text: `${PEOPLE}Mean,2.81,3.38,3.64,3.39,2.76`, count: 9 },
])('"Average" is a type when it comes $where', ({ text, count }) => {
  const types = parseStudy(text).respondents.map(({ type }) => type);
  expect(types).toHaveLength(count);
  expect(new Set(types)).toEqual(new Set(['Average', 'Reserved', 'Role model', 'Self-centred']));
});

test('in the column of types, "Average" is a summary if it holds the means of the rows above', () => {
  const { respondents, ignored } = parseStudy(
    'type,O,C,E,A,N\ncalm,1,2,3,4,2\ntense,2,2,4,2,5\nAverage,1.5,2,3.5,3,3.5',
  );
  expect(respondents).toHaveLength(2);
  expect(ignored).toEqual(['The study, line 4: "Average"']);
});

test.each([
  'O,C,E,A,N\n9,8,7,9,5\n6,9,10,4,7\n3,6,8,9,9',
  'O,C,E,A,N\n99,54,12,98,35\n71,97,40,66,9\n23,85,58,47,30',
  'O,C,E,A,N\n3.1,4,2,3.3,55\n2.5,3,4.4,1.9,80\n4.2,2.8,3,3.6,31',
  'O,C,E,A,N\n3,3,3,3,3\n3,3,3,3,1\n3,3,5,3,3',
])('honest scores at the end of a scale pass: %j', (text) => {
  expect(parseStudy(text).respondents).toHaveLength(3);
});

test('emotional stability is neuroticism upside down', async () => {
  const [usual, turned] = await Promise.all(
    [PLAIN, PLAIN.replace('neuroticism', 'Emotional stability')].map((text) => studied(text)),
  );
  expect(turned.tables.study.map(({ neuroticism }) => -neuroticism)).toEqual(
    usual.tables.study.map(({ neuroticism }) => neuroticism),
  );
});

test.each([
  { text: '', says: 'study.csv has no header' },
  { text: ROWS.join('\n'), says: 'study.csv has no header' },
  { text: HEADER, says: 'study.csv has 0 rows of scores' },
  { text: PLAIN.replace('agreeableness', 'height'), says: 'line 1: no column is headed agreeableness' },
  { text: withHeader('N,O,C,E,A,N'), says: 'line 1: "N" and "N" both look like neuroticism' },
  { text: `Title\n\n${PLAIN.replace('35', 'high')}`, says: 'line 6: "conscientiousness" is "high"' },
  { text: PLAIN.replace('22.5', '22,5'), says: 'line 2 has 7 cells, but the header has 6' },
  { text: PLAIN.replace('Bo', '"Bo'), says: 'line 3: a quoted cell does not end' },
  {
    text: PLAIN.replace('35', '99'),
    says: 'line 4: "conscientiousness" is 99, but all other scores run from 10 to 40',
  },
  { text: PLAIN.replace('35', '-9'), says: 'line 4: "conscientiousness" is -9' },
  { text: PLAIN.replace('22.5', '225'), says: 'line 2: "conscientiousness" is 225' },
  {
    text: CODES,
    says: 'line 3: "A" is 98, but all other scores run from 1.8 to 4.3, bar 1 more like it (next: 99 in study.csv, line 5)',
  },
  ...[
    [8, 9],
    [77, 88],
    [-8, -9],
    [-1, -9],
    [-99, 99],
    [999, 99],
    [36, 22],
  ].map(([one, other]) => ({
    text: CODES.replace('98', one).replace(',99,', `,${other},`),
    says: `line 3: "A" is ${one},`,
  })),
  { text: CODES.replace(/4\.1,1/, '97,1').replace('3.0,4', '99,4'), says: 'line 2: "A" is 97' },
  { text: CODES.split('\n').slice(0, 3).join('\n'), says: 'line 3: "A" is 98' },
  { text: PLAIN.replace('35', '98').replace('29', '99'), says: 'line 4: "conscientiousness" is 98' },
  { text: withHeader('name,O (0-36),C,E,A,N'), says: 'line 5: "O (0-36)" is 40, but its scale runs from 0 to 36' },
])('a bad file is refused: $says', ({ text, says }) => {
  expect(() => parseStudy(text, 'study.csv')).toThrow(
    expect.objectContaining({ name: 'InputError', message: expect.stringContaining(says) }),
  );
});

test('a row that lacks a score is refused, or on request left out and counted', async () => {
  const text = PLAIN.replace('35', 'NA');
  await expect(studied(text)).rejects.toThrow('study.csv, line 4: conscientiousness is missing');
  expect((await studied(text, { skipIncomplete: true })).runs[0].values).toMatchObject({
    respondents: 3,
    respondentsLeftOut: 1,
  });
});

test('without types, respondents drive as themselves, scaled by 1.1 times the largest z-score', async () => {
  const { study, drivers } = (await studied(PLAIN, { cars: 4 })).tables;
  expect(study[3].opennessZ).toBeCloseTo(1.3416, 4);
  expect(study[2].conscientiousness).toBeCloseTo(1 / 1.1, 12);
  expect(drivers.map(({ name, openness }) => [name, openness]).sort()).toEqual(
    study.map(({ name, openness }) => [name, openness]),
  );
});

test("with types, cars take each type's mean in turn, varied by up to 10%", async () => {
  const typed = eachLine((line, row) => `${line},${['Type', 'warm', 'Warm.', '__proto__', '__proto__'][row]}`);
  const { study, drivers } = (await studied(typed)).tables;
  expect(study).toMatchObject([
    { name: 'warm', respondents: 2, agreeablenessZ: expect.closeTo(0.8944, 4) },
    { name: '__proto__' },
  ]);
  for (const [car, { type, agreeableness }] of drivers.entries()) {
    expect(type).toBe(study[car % 2].name);
    expect(Math.abs(agreeableness / study[car % 2].agreeableness - 1)).toBeLessThanOrEqual(0.1);
  }
  expect(new Set(drivers.map(({ agreeableness }) => agreeableness)).size).toBe(30);
});

test('a published table of z-scores is scaled, but not standardised again', async () => {
  const { study } = (await studied('type;O;C;E;A;N\ncalm;0;0;0;0,55;−1\ntense;0;0;0;0;0,5', { zScores: true })).tables;
  expect(study[0]).toMatchObject({ agreeableness: expect.closeTo(0.5, 12), neuroticism: expect.closeTo(-1 / 1.1, 12) });
});

test('any damage to a file gives a study or an InputError', () => {
  const edit = fc.tuple(
    fc.nat(PLAIN.length),
    fc.nat(8),
    fc.string({ unit: fc.constantFrom(...',;"\n\r.-9e N'), maxLength: 4 }),
  );
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
      const text = edits.reduce((done, [at, cut, added]) => done.slice(0, at) + added + done.slice(at + cut), PLAIN);
      let scores = [];
      try {
        scores = parseStudy(text).respondents.flatMap((respondent) => Object.values(respondent.scores));
      } catch (error) {
        expect(error.name).toBe('InputError');
      }
      expect(scores.every(Number.isFinite)).toBe(true);
    }),
    { numRuns: 300, seed: 6 },
  );
});
