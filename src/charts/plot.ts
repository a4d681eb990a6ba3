import type { Plot } from '../core/simulation.ts';
import { barChart } from './bar-chart.ts';
import { escapeXml, FONT, INK } from './drawing.ts';
import { heatMap } from './heat-map.ts';
import { lineChart } from './line-chart.ts';

const TITLE_HEIGHT = 40;

/** A plot as an SVG file: its chart on white, under its title. */
export function plotSvg(plot: Plot): string {
  const chart = chartOf(plot);
  const [width, height] = ['width', 'height'].map((side) =>
    Number(new RegExp(`${side}="([\\d.]+)"`).exec(chart)?.[1]),
  ) as [number, number];
  const box = `width="${width}" height="${height + TITLE_HEIGHT}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${box} viewBox="0 0 ${width} ${height + TITLE_HEIGHT}"><rect ${box} fill="#fff"/>
<text x="16" y="26" font-family="${FONT}" font-size="16" font-weight="600" fill="${INK}">${escapeXml(plot.title)}</text>
<g transform="translate(0 ${TITLE_HEIGHT})">${chart}</g></svg>\n`;
}

function chartOf(plot: Plot): string {
  if (plot.kind === 'bars') return barChart({ bars: plot.bars, axis: { title: plot.y } });
  if (plot.kind === 'lines') {
    return lineChart({
      lines: plot.series.map(({ name, points }) => ({ label: name, points })),
      x: { title: plot.x },
      y: { title: plot.y },
    });
  }
  const values = plot.cells.flat().filter((value) => value !== null);
  const min = values.reduce((a, b) => Math.min(a, b), 0);
  const max = values.reduce((a, b) => Math.max(a, b), min + 1);
  return heatMap({
    rows: plot.rows,
    columns: plot.columns,
    valueAt: (row, column) => plot.cells[row]?.[column] ?? undefined,
    scale: { title: plot.y, min, max },
    format: (value) => value.toFixed(max - min > 5 ? 0 : 2),
  });
}
