import type { Plot } from '../core/simulation.ts';
import { barChart } from './bar-chart.ts';
import { figureSvg } from './figure.ts';
import { heatMap } from './heat-map.ts';
import { lineChart } from './line-chart.ts';

/** Of a heat map's width; the rest is for its labels. */
const CELLS_SHARE = 0.75;

/** A plot as an SVG file: its chart on white, under its title. */
export function plotSvg(plot: Plot): string {
  return figureSvg(chartSvg(plot), plot.title);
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
