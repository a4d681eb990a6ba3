import { BarChart, CustomChart, LineChart } from 'echarts/charts';
import { GraphicComponent, GridComponent, LegendComponent, MarkLineComponent } from 'echarts/components';
import { type EChartsCoreOption, format, init, use } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';
import { printable } from '../core/printable.ts';

export const INK = '#1c2430';
export const MUTED = '#5b6675';
const RULE = '#e3e6eb';
export const FONT = 'system-ui, Helvetica, Arial, sans-serif';
/** Okabe and Ito's colours, which stay apart for the colour-blind. */
export const PALETTE = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#000000'] as const;

const LONGEST_LABEL = 28;
/** Widths are estimated without the reader's font, which may be wider. */
const FONT_ALLOWANCE = 1.2;

/** A scale of numbers. An end that is left out fits the data. */
export interface Axis {
  readonly title: string;
  readonly min?: number;
  readonly max?: number;
}

/** Draws without a DOM. echarts escapes all text, and reads `{a|b}` as markup only in styles that have `rich`. */
export function drawSvg(width: number, height: number, option: EChartsCoreOption): string {
  use([
    BarChart,
    CustomChart,
    LineChart,
    GraphicComponent,
    GridComponent,
    LegendComponent,
    MarkLineComponent,
    SVGRenderer,
  ]);
  const chart = init(null, null, { renderer: 'svg', ssr: true, width, height });
  try {
    chart.setOption({ animation: false, color: [...PALETTE], textStyle: { fontFamily: FONT, color: INK }, ...option });
    return chart.renderToSVGString();
  } finally {
    chart.dispose();
  }
}

/** A name as a chart shows it: short, and on one line. A long one loses its middle, as names often differ at the end. */
export function shortLabel(text: string): string {
  const characters = [...printable(text)];
  if (characters.length > LONGEST_LABEL)
    characters.splice(LONGEST_LABEL - 11, characters.length - LONGEST_LABEL + 1, '…');
  return characters.join('');
}

/** The pixels to leave for the widest of these labels. */
export function roomFor(labels: readonly string[], fontSize: number): number {
  const widths = labels.map((label) => format.getTextRect(label, `${fontSize}px sans-serif`).width);
  return Math.ceil(FONT_ALLOWANCE * Math.max(0, ...widths)) + 16;
}

/** If all its `values` are whole numbers, so are its ticks. */
export function valueAxis({ title, min, max }: Axis, values: readonly number[]): object {
  return {
    type: 'value',
    name: printable(title),
    nameLocation: 'middle',
    nameGap: 30,
    nameTextStyle: { color: MUTED },
    min,
    max,
    minInterval: values.every(Number.isInteger) ? 1 : 0,
    axisLabel: { color: MUTED, hideOverlap: true },
    axisLine: { show: false },
    axisTick: { show: false },
    splitLine: { lineStyle: { color: RULE } },
  };
}

/** Its categories are the labels' places, so that equal labels stay apart. */
export function labelAxis(labels: readonly string[], fontSize: number, rotate = 0): object {
  return {
    type: 'category',
    data: labels.map((_, place) => String(place)),
    axisLabel: { interval: 0, color: INK, fontSize, rotate, formatter: (place: string) => labels[Number(place)] },
    axisLine: { show: false },
    axisTick: { show: false },
  };
}

/** Text as it may stand in an SVG element. */
export function escapeXml(text: string): string {
  return format.encodeHTML(printable(text));
}
