import type { CustomSeriesRenderItem } from 'echarts';
import { type Axis, drawSvg, INK, labelAxis, MUTED, roomFor, shortLabel, valueAxis } from './drawing.ts';

/** One bar. */
export interface Bar {
  readonly label: string;
  readonly value: number;
  /** Half the width of its error bar, which is cut at the ends of the axis. */
  readonly error?: number | null;
  /** Written to the right of the chart. */
  readonly note?: string;
}

/** Horizontal bars, from the top down. */
export interface BarChart {
  readonly bars: readonly Bar[];
  readonly axis: Axis;
  /** A value that is marked with a dashed line. */
  readonly reference?: number;
  readonly width?: number;
}

const BAR_COLOR = '#7fb5dc';
const MARGIN = 8;
const AXIS_HEIGHT = 48;

/** A bar chart as SVG, as tall as its bars need. */
export function barChart({ bars, axis, reference, width = 960 }: BarChart): string {
  const rowHeight = Math.round(Math.max(16, Math.min(44, 520 / bars.length)));
  const fontSize = rowHeight < 20 ? 11 : 14;
  const labels = bars.map(({ label }) => shortLabel(label));
  const notes = bars.map(({ note = '' }) => shortLabel(note));
  const within = (value: number): number => Math.max(axis.min ?? -Infinity, Math.min(axis.max ?? Infinity, value));
  const errors = bars.flatMap(({ value, error }, place) =>
    error === undefined || error === null ? [] : [[place, within(value - error), within(value + error)]],
  );
  const values = bars.map(({ value }) => value);
  return drawSvg(width, AXIS_HEIGHT + MARGIN + rowHeight * bars.length, {
    grid: { top: AXIS_HEIGHT, bottom: MARGIN, left: roomFor(labels, fontSize), right: roomFor(notes, fontSize) + 8 },
    // On top, where a reader of a long chart begins.
    xAxis: { ...valueAxis(axis, [...values, ...errors.flat()]), position: 'top' },
    yAxis: [labels, notes].map((texts) => ({ ...labelAxis(texts, fontSize), inverse: true })),
    series: [
      {
        type: 'bar',
        silent: true,
        data: values,
        barWidth: '64%',
        itemStyle: { color: BAR_COLOR, borderRadius: 2 },
        markLine: {
          silent: true,
          symbol: 'none',
          label: { show: false },
          lineStyle: { color: MUTED, type: 'dashed' },
          data: reference === undefined ? [] : [{ xAxis: reference }],
        },
      },
      {
        type: 'custom',
        silent: true,
        z: 9,
        data: errors,
        encode: { y: 0, x: [1, 2] },
        renderItem: errorBar(rowHeight / 6),
      },
    ],
  });
}

function errorBar(cap: number): CustomSeriesRenderItem {
  return (_, api) => {
    const [low, y = 0] = api.coord([api.value(1), api.value(0)]);
    const [high] = api.coord([api.value(2), api.value(0)]);
    const pathData = `M${low} ${y - cap}v${2 * cap}M${low} ${y}H${high}M${high} ${y - cap}v${2 * cap}`;
    return { type: 'path', shape: { pathData }, style: { stroke: INK, lineWidth: 1.5, fill: 'none' } };
  };
}
