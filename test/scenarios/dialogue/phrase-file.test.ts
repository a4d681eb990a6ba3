import { readFileSync } from 'node:fs';
import { PHRASES } from 'affect-arena/affect';
import { parsePhraseBank } from 'affect-arena/scenarios';
import Papa from 'papaparse';
import { expect, test } from 'vitest';

const HEADER = 'intent,register,anger,text\n';

test('a CSV file gives its lines', () => {
  const lines = parsePhraseBank(readFileSync(new URL('fixtures/pirates.csv', import.meta.url), 'utf8'));
  expect(lines).toHaveLength(5);
  expect(lines[2]).toEqual({
    intent: 'argue',
    register: 'familiar',
    anger: 0.5,
    fear: 0.15,
    text: 'Belay that, ye "café" sailor!',
  });
});

test('our own bank survives both formats', () => {
  expect(parsePhraseBank(Papa.unparse(PHRASES), 'ours.csv')).toEqual(PHRASES);
  expect(parsePhraseBank(JSON.stringify(PHRASES), 'ours.JSON')).toEqual(PHRASES);
});

test("a spreadsheet's title, semicolons, capitals, decimal commas, percentages and empty rows are understood", () => {
  const text =
    'Class 7b, insults\r\n\r\nText;Notes;Anger;Fear;Register;Intent\r\n;;;;;\r\nOi, you;by Sam;0,5;25 %;Coarse;Claim_way\r\n';
  expect(parsePhraseBank(text)).toEqual([
    { intent: 'claim way', register: 'coarse', anger: 0.5, fear: 0.25, text: 'Oi, you' },
  ]);
});

test.each([
  [`${HEADER}\nargue,casual,7,Hi`, 'a.csv, row 3: anger is 7, but it must be a number from 0 to 1'],
  [`${HEADER}argue,casual,,Hi`, 'row 2: anger is missing'],
  [`${HEADER}argue,posh,0,Hi`, 'register is "posh", but it must be one of coarse,'],
  [`${HEADER}argue,casual,0,Hi {nmae}`, 'the only blanks are {name} and {target}'],
  [`${HEADER}argue,casual,0,Hi, you`, 'row 2 has more cells than the header'],
  [`${HEADER}argue,casual,0,"Hi\nargue,casual,0,Ho`, 'row 2: a quoted cell does not end'],
  [`${HEADER}argue,casual,0,\u001b[2J`, 'it must be one line of 1 to 160 characters'],
  ['intent,register,anger,anger,text\n', 'two columns called "anger"'],
  [`argue,casual,0,Hi\n${HEADER}order,casual,0,Go`, 'row 1 is a line, but it stands above the header'],
  ['intent,register,anger,fear,text\nintent,register,fear,anger,text\nargue,casual,0,1,Hi', 'row 2: intent is'],
  [HEADER, 'a.csv is empty'],
  ['', 'a.csv has no header'],
])('%j is refused', (text, says) => {
  expect(() => parsePhraseBank(text, 'a.csv')).toThrow(says);
});

test('broken JSON is refused', () => {
  expect(() => parsePhraseBank('[{', 'a.json')).toThrow('a.json, line 1, column 3');
});
