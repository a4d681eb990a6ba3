import { expect, test } from 'vitest';
import { barChart } from '../../src/charts/bar-chart.ts';
import { differenceChart } from '../../src/charts/difference-chart.ts';
import { roomFor, shortLabel } from '../../src/charts/drawing.ts';
import { heatMap } from '../../src/charts/heat-map.ts';
import { lineChart } from '../../src/charts/line-chart.ts';

const textsIn = (svg) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);

test('an error bar is as long as its interval, and is cut at the end of the axis', () => {
  const bars = [50, 100].map((value) => ({ label: 'same', value, error: 10 }));
  const svg = barChart({ bars: [...bars, { label: 'sure', value: 1 }], axis: { title: 'x', min: 0, max: 100 } });
  const spans = [...svg.matchAll(/M([\d.]+) ([\d.]+)L([\d.]+) \2M/g)].map(([, from, , to]) => to - from);
  expect(spans).toHaveLength(2);
  expect(spans[0] / spans[1]).toBeCloseTo(2, 2);
  expect(textsIn(svg).filter((text) => text === 'same')).toHaveLength(2);
});

test('a heat map writes each value in its row and column, and leaves the rest blank', () => {
  const values = [[undefined, 77], [23]];
  const scale = { title: 'share', min: 0, max: 100 };
  const svg = heatMap({
    rows: ['r1', 'r2'],
    columns: ['c1', 'c2'],
    valueAt: (row, column) => values[row][column],
    scale,
  });
  const placeOf = (text) => new RegExp(`translate\\(([\\d.]+) ([\\d.]+)\\)[^>]*>${text}<`).exec(svg).slice(1);
  expect(placeOf('77')).toEqual([placeOf('c2')[0], placeOf('r1')[1]]);
  expect(placeOf('23')).toEqual([placeOf('c1')[0], placeOf('r2')[1]]);
});

test('a line chart shows its labels and titles as text', () => {
  const points = [0, 1].map((x) => [x, -x]);
  const lines = ['{a|b}', '<b>', '<b>'].map((name) => ({ name, points }));
  const texts = textsIn(lineChart({ series: lines, x: '{c|d}', y: 'a\nb' }));
  expect(texts).toEqual(expect.arrayContaining(['{a|b}', '{c|d}', 'a\\u000ab']));
  expect(texts.filter((text) => text === '&lt;b&gt;')).toHaveLength(2);
});

test('a long label keeps both its ends, and whole characters', () => {
  expect(shortLabel(`${'😀'.repeat(50)} (2)`)).toBe(`${'😀'.repeat(17)}…${'😀'.repeat(6)} (2)`);
});

test.each([360, 960])('at a width of %i, legend entries leave room for a wide font, above the lines', (width) => {
  const labels = ['Ada', 'a long name for a line', 'overcontrolled', 'undercontrolled', 'resilient', 'B'];
  const lines = labels.map((label) => ({
    name: label,
    points: [
      [0, 0],
      [1, 1],
    ],
  }));
  const svg = lineChart({ series: lines, x: 'x', y: 'y' }, { width });
  const places = labels.map((label) =>
    new RegExp(`translate\\(([\\d.]+) ([\\d.]+)\\)"[^>]*>${label}<`).exec(svg).slice(1).map(Number),
  );
  const gridTop = Math.min(...[...svg.matchAll(/d="M[\d.]+ ([\d.]+)L[^>]*#e3e6eb/g)].map(([, y]) => Number(y)));
  for (const [index, [x, y]] of places.entries()) {
    const [nextX, nextY] = places[index + 1] ?? [];
    if (nextY === y) expect(nextX - x).toBeGreaterThan(30 + roomFor([labels[index]], 12));
    expect(y + 14).toBeLessThan(gridTop);
  }
});

test('an axis of whole numbers has whole ticks, and any other keeps its fractions', () => {
  const fractions = (svg) => textsIn(svg).filter((text) => text.includes('.'));
  const line = (...points) => lineChart({ series: [{ name: 'a', points }], x: 'x', y: 'y' });
  expect(fractions(line([1, 0]))).toEqual([]);
  expect(fractions(line([0, 1], [1, 2]))).toEqual([]);
  expect(fractions(barChart({ bars: [{ label: 'a', value: 2 }], axis: { title: 'x' } }))).toEqual([]);
  expect(fractions(line([0, 0], [1, 0.5]))).toContain('0.3');
});

test('a chart of differences keeps every label whole, and as text', () => {
  const labels = Array.from(
    { length: 32 },
    (_, row) => `neuroticism=1 conscientiousness=${row} <b> manipulation=false`,
  );
  const marks = labels.map((_, row) => ({ difference: row, differenceInterval: row === 0 ? null : 1 }));
  const svg = differenceChart(labels, [{ title: 'x', series: [marks] }]);
  for (const label of labels) expect(svg).toContain(`>${label.replace('<b>', '&lt;b&gt;')}<`);
});
