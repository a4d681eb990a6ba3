import { type Axis, drawSvg, PALETTE, shortLabel, valueAxis } from './drawing.ts';

/** One line through its points, in their order. */
export interface Line {
  readonly label: string;
  readonly points: readonly (readonly [x: number, y: number])[];
}

/** Lines over common axes. */
export interface LineChart {
  readonly lines: readonly Line[];
  readonly x: Axis;
  readonly y: Axis;
  readonly width?: number;
  readonly height?: number;
}

const DASHES = ['solid', 'dashed', 'dotted'];

/** A line chart as SVG, with a legend if there are several lines. Once the colours run out, lines are dashed. */
export function lineChart({ lines, x, y, width = 960, height = 400 }: LineChart): string {
  const labels = lines.map(({ label }) => shortLabel(label));
  const legendHeight = lines.length > 1 ? 24 * Math.ceil((labels.join('').length * 7 + lines.length * 45) / width) : 0;
  return drawSvg(width, height, {
    grid: { top: 16 + legendHeight, bottom: 48, left: 64, right: 24 },
    legend: { show: lines.length > 1, top: 0, formatter: (place: string) => labels[Number(place)] },
    xAxis: { ...valueAxis(x), scale: true },
    yAxis: { ...valueAxis(y), scale: true, nameGap: 44 },
    series: lines.map(({ points }, place) => ({
      type: 'line',
      silent: true,
      name: String(place),
      data: points,
      symbol: points.length === 1 ? 'circle' : 'none',
      lineStyle: { width: 2, type: DASHES[Math.floor(place / PALETTE.length) % DASHES.length] },
    })),
  });
}
