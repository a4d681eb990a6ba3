import type { CustomSeriesRenderItem } from 'echarts';
import { printable } from '../core/printable.ts';
import { drawSvg, INK, labelAxis, MUTED, PALETTE, roomFor, valueAxis } from './drawing.ts';

/** A difference, with half the width of its interval. Nothing is drawn for null. */
export interface Mark {
  readonly difference: number | null;
  readonly differenceInterval: number | null;
}

/** One measure. Each of its series has a mark for each row: the first as dots, and the second as open squares. */
export interface Panel {
  readonly title: string;
  readonly series: readonly (readonly (Mark | undefined)[])[];
}

const FONT_SIZE = 13;
const PANELS_ACROSS = 3;
const PLOT_WIDTH = 780;
const GAP = 48;
const AXIS_HEIGHT = 60;
const LONGEST_TICK = 7;

/** Differences from 0 with their intervals, as SVG. It grows to hold every label whole. */
export function differenceChart(rows: readonly string[], panels: readonly Panel[]): string {
  const labels = rows.map(printable);
  const across = Math.min(PANELS_ACROSS, panels.length);
  const left = roomFor(labels, FONT_SIZE) + 8;
  const titlesRoom = roomFor(
    panels.map(({ title }) => printable(title)),
    12,
  );
  const step = Math.max(PLOT_WIDTH / across, titlesRoom);
  const height = rows.length * (rows.length > 8 && panels.every(({ series }) => series.length === 1) ? 20 : 30);
  const marksOf = (marks: Panel['series'][number]): number[][] =>
    marks.flatMap((mark, row) => {
      if (typeof mark?.difference !== 'number') return [];
      const { difference, differenceInterval } = mark;
      return [[row, difference, difference - (differenceInterval ?? 0), difference + (differenceInterval ?? 0)]];
    });
  return drawSvg(Math.ceil(left + across * step), Math.ceil(panels.length / across) * (height + AXIS_HEIGHT), {
    grid: panels.map((_, place) => ({
      left: left + (place % across) * step,
      top: Math.floor(place / across) * (height + AXIS_HEIGHT),
      width: step - GAP,
      height,
      outerBoundsMode: 'none',
    })),
    xAxis: panels.map(({ title, series }, gridIndex) => ({
      ...valueAxis({ title }, series.flatMap(marksOf).flat()),
      axisLabel: { color: MUTED, hideOverlap: true, formatter: tickLabel },
      ...{ gridIndex, nameGap: 26, nameTextStyle: { color: INK }, splitNumber: across === 1 ? 6 : 3 },
    })),
    yAxis: panels.map((_, gridIndex) => ({
      ...labelAxis(gridIndex % across === 0 ? labels : labels.map(() => ''), FONT_SIZE),
      ...{ gridIndex, inverse: true, axisLine: { onZero: true, lineStyle: { color: MUTED } } },
    })),
    series: panels.flatMap(({ series }, axis) =>
      series.map((marks, place) => ({
        ...{ type: 'custom', silent: true, xAxisIndex: axis, yAxisIndex: axis, encode: { y: 0, x: [1, 2, 3] } },
        data: marksOf(marks),
        renderItem: markOf(place, (place - (series.length - 1) / 2) * 11),
      })),
    ),
  });
}

/** A long one at the end of an axis would run into the next panel's. */
function tickLabel(value: number): string {
  const [plain, short] = [String(value), value.toExponential()];
  return plain.length > LONGEST_TICK && short.length < plain.length ? short : plain;
}

/** The series differ in shape as well as colour, for print in grey. */
function markOf(place: number, shift: number): CustomSeriesRenderItem {
  const color = PALETTE[place] as string;
  return (_, api) => {
    const [x = 0, low, high] = [1, 2, 3].map((column) => api.coord([api.value(column), api.value(0)])[0]);
    const y = (api.coord([0, api.value(0)])[1] as number) + shift;
    const style = { stroke: color, lineWidth: 1.5, fill: place === 0 ? color : '#fff' };
    const marker =
      place === 0
        ? ({ type: 'circle', shape: { cx: x, cy: y, r: 3.5 }, style } as const)
        : ({ type: 'rect', shape: { x: x - 3.5, y: y - 3.5, width: 7, height: 7 }, style } as const);
    return { type: 'group', children: [{ type: 'line', shape: { x1: low, x2: high, y1: y, y2: y }, style }, marker] };
  };
}
