import type { Plot } from '../core/simulation.ts';
import { drawSvg, PALETTE, roomFor, shortLabel, valueAxis } from './drawing.ts';

type Lines = Pick<Extract<Plot, { kind: 'lines' }>, 'series' | 'x' | 'y'>;

const DASHES = ['solid', 'dashed', 'dotted'];
/** In pixels. The marker's width includes the space before its text. */
const LEGEND = { fontSize: 12, rowHeight: 24, marker: 31, gap: 8, padding: 5 };

function legendRows(rooms: readonly number[], width: number): number {
  let [rows, used] = [1, 0];
  for (const room of rooms) {
    if (used > 0 && used + LEGEND.marker + room > width - 2 * LEGEND.padding) [rows, used] = [rows + 1, 0];
    used += LEGEND.marker + room + LEGEND.gap;
  }
  return rows;
}

/** A line chart as SVG, with a legend if there are several lines. Once the colours run out, lines are dashed. */
export function lineChart(
  { series: lines, x, y }: Lines,
  { width = 960, height = 400, labelOf = shortLabel } = {},
): string {
  const labels = lines.map(({ name }) => labelOf(name));
  const rooms = labels.map((label) => roomFor([label], LEGEND.fontSize));
  const legendHeight = lines.length > 1 ? LEGEND.rowHeight * legendRows(rooms, width) : 0;
  // echarts spaces the entries by its guess at the text's width, unless the text has a box.
  const entries = rooms.map((room, place) => ({
    name: String(place),
    textStyle: { width: room, backgroundColor: 'transparent' },
  }));
  const along = (axis: 0 | 1): number[] => lines.flatMap(({ points }) => points.map((point) => point[axis]));
  return drawSvg(width, height, {
    grid: { top: 16 + legendHeight, bottom: 48, left: 64, right: 24 },
    legend: {
      show: lines.length > 1,
      top: 0,
      padding: LEGEND.padding,
      itemGap: LEGEND.gap,
      data: entries,
      formatter: (place: string) => labels[Number(place)],
    },
    xAxis: { ...valueAxis({ title: x }, along(0)), scale: true },
    yAxis: { ...valueAxis({ title: y }, along(1)), scale: true, nameGap: 44 },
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
