import type { Plot } from '../core/simulation.ts';
import { barChart } from './bar-chart.ts';
import { escapeXml, FONT, INK } from './drawing.ts';
import { heatMap } from './heat-map.ts';
import { lineChart } from './line-chart.ts';

const TITLE_HEIGHT = 40;
/** Of a heat map's width; the rest is for its labels. */
const CELLS_SHARE = 0.75;

/** A plot as an SVG file: its chart on white, under its title. */
export function plotSvg(plot: Plot): string {
  const chart = chartSvg(plot);
  const [width, height] = ['width', 'height'].map((side) =>
    Number(new RegExp(`${side}="([\\d.]+)"`).exec(chart)?.[1]),
  ) as [number, number];
  const box = `width="${width}" height="${height + TITLE_HEIGHT}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${box} viewBox="0 0 ${width} ${height + TITLE_HEIGHT}"><rect ${box} fill="#fff"/>
<text x="16" y="26" font-family="${FONT}" font-size="16" font-weight="600" fill="${INK}">${escapeXml(plot.title)}</text>
<g transform="translate(0 ${TITLE_HEIGHT})">${chart}</g></svg>\n`;
}

/** A plot's chart alone, on no background. Only lines take the height: the others are as tall as their rows need. */
export function chartSvg(plot: Plot, size: { readonly width?: number; readonly height?: number } = {}): string {
  if (plot.kind === 'bars') return barChart({ bars: plot.bars, axis: { title: plot.y }, ...size });
  if (plot.kind === 'lines') return lineChart(plot, size);
  const values = plot.cells.flat().filter((value) => value !== null);
  const min = values.reduce((a, b) => Math.min(a, b), 0);
  const max = values.reduce((a, b) => Math.max(a, b), min + 1);
  return heatMap({
    width: size.width && size.width * CELLS_SHARE,
    rows: plot.rows,
    columns: plot.columns,
    valueAt: (row, column) => plot.cells[row]?.[column] ?? undefined,
    scale: { title: plot.y, min, max },
    format: (value) => value.toFixed(max - min > 5 ? 0 : 2),
  });
}
