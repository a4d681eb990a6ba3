import { runScenario, shapesOf, startRun } from 'affect-arena/scenarios';
import { expect, test } from 'vitest';
import { PALETTE } from '../../../src/charts/drawing.ts';
import { shapesSvg } from '../../../src/charts/shapes-svg.ts';

async function talk(parameters = {}) {
  const { runs, tables } = await runScenario('dialogue', { seed: 1, ...parameters });
  return { ...runs[0].values, said: tables.transcript };
}

test('two calm speakers stay polite', async () => {
  expect(await talk({ firstAnger: 0 })).toMatchObject({ impoliteLines: 0, linesBeforePeace: 0, secondPeakAnger: 0 });
});

test('in a quarrel the casual speaker turns coarse and the formal one turns icy', async () => {
  const { said, linesBeforePeace } = await talk();
  expect(said.slice(-2).map(({ register }) => register)).toEqual(['coarse', 'frozen']);
  expect(linesBeforePeace).toBeNull();
});

test('a fond listener lets the same quarrel blow over', async () => {
  const { linesBeforePeace, firstFinalAnger } = await talk({
    secondLiking: 1,
    second: { agreeableness: 1 },
    lines: 30,
  });
  expect(linesBeforePeace).toBeGreaterThan(0);
  expect(firstFinalAnger).toBe(0);
});

test('a speaker with one register never leaves it', async () => {
  const { said } = await talk({ firstRange: 0, firstRegister: 'familiar' });
  expect(new Set(said.filter(({ speaker }) => speaker === 'Ada').map(({ register }) => register))).toEqual(
    new Set(['familiar']),
  );
});

test('a line is not repeated while an equal one is unused', async () => {
  const { said } = await talk({ firstAnger: 0, lines: 3 });
  expect(new Set(said.map(({ text }) => text.replace(/Ada|Basil/, ''))).size).toBe(3);
});

test('a cast lends its names, even two alike, and a bank its lines', async () => {
  const phrases = [{ intent: 'claim way', register: 'casual', anger: 0, text: 'Beep, {name}.' }];
  const { said } = await talk({ cast: [{ name: 'Max' }, { name: 'Max' }], topic: 'road', phrases, lines: 2 });
  expect(said.map(({ text }) => text)).toEqual(['Beep, Max (2).', 'Beep, Max.']);
});

test.each([
  [{ cast: [{ name: 'Solo' }] }, 'a dialogue needs 2'],
  [{ firstAnger: 2 }, 'firstAnger is 2, but it must be a number from 0 to 1'],
])('%j is refused', async (parameters, says) => {
  await expect(talk(parameters)).rejects.toThrow(says);
});

test('a bank without lines for the topic falls back on ours', async () => {
  const phrases = [{ intent: 'argue', register: 'casual', anger: 0, text: 'Hm.' }];
  expect(await talk({ topic: 'road', phrases })).toEqual(await talk({ topic: 'road' }));
});

test('Ada is blue and Basil orange, in the scene and in every plot', () => {
  const run = startRun({ scenario: 'dialogue', seed: '1' });
  while (run.step());
  const isBlue = (color) => Number.parseInt(color.slice(5, 7), 16) > Number.parseInt(color.slice(1, 3), 16);
  const scene = run.frame();
  const svg = shapesSvg(
    shapesOf((pen) => scene.draw(pen)),
    scene.width,
    scene.height,
  );
  const faces = [...svg.matchAll(/<ellipse[^>]* rx="52"[^>]*>/g)].map(([face]) => /#\w{6}/.exec(face)[0]);
  expect(faces.map(isBlue)).toEqual([true, false]);
  expect(PALETTE.slice(0, 2).map(isBlue)).toEqual([true, false]);
  for (const { series } of run.metrics().plots) expect(series.map(({ name }) => name)).toEqual(['Ada', 'Basil']);
});

test('the scene shows the whole of the latest line, and the inspector what it did', () => {
  const text = `${'very '.repeat(15)}${'w'.repeat(80)}`;
  const phrases = [{ intent: 'argue', register: 'consultative', anger: 0.6, fear: 0, text }];
  const run = startRun({ scenario: 'dialogue', parameters: { phrases }, seed: '1' });
  run.step();
  const scene = run.frame();
  const written = shapesOf(scene.draw).map((shape) => shape.text);
  expect(written.join('').replaceAll(' ', '')).toContain(text.replaceAll(' ', ''));
  expect(scene.actors.map(({ changes }) => changes)).toMatchObject([[], [{ gauge: 'anger', before: 0, after: 0.3 }]]);
});
