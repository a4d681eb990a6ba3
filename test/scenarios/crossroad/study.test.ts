import { parseStudy, runScenario } from 'affect-arena/scenarios';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const HEADER = 'name,openness,conscientiousness,extraversion,agreeableness,neuroticism';
const ROWS = ['Ada,10,22.5,30,40,12', 'Bo,20,18,25,30,20', 'Cy,30,35,20,20,28', 'Max,40,29,15,10,36'];
const PLAIN = [HEADER, ...ROWS].join('\n');
const EUROPEAN = PLAIN.replaceAll(',', ';').replace('.', ',');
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
    'a row of units': withHeader(`${HEADER}\n,0-48,0-48,0-48,0-48,points`),
    'the header again': `${HEADER}\n${ROWS[0]}\n${HEADER}\n${ROWS.slice(1).join('\n')}`,
    'summaries and a note below': `${PLAIN}\n\nMean,25,26,22,25,24\nMax,40,35,30,40,36\nCollected in May, by post`,
  }),
)('a file with %s reads the same', (_, text) => {
  expect(parseStudy(text)).toEqual(parseStudy(PLAIN));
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
