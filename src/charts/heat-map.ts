import { color } from 'echarts/core';
import { clamp } from '../core/maths.ts';
import { printable } from '../core/printable.ts';
import { type Axis, drawSvg, FONT, INK, labelAxis, MUTED, roomFor, shortLabel } from './drawing.ts';

/** A table of values, coloured from orange through grey to blue. */
export interface HeatMap {
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  /** Gives nothing for a cell that stays blank. */
  valueAt(row: number, column: number): number | undefined;
  readonly scale: Required<Axis>;
  /** How a value is written in the key, and in cells that have room. Rounded to a whole number by default. */
  readonly format?: (value: number) => string;
  /** The pixels that the cells should fill across, if their number allows. */
  readonly width?: number | undefined;
}

interface Cell {
  readonly x: number;
  readonly y: number;
  readonly value: number;
}

/** Orange and blue stay apart for the colour-blind, and both darken away from the middle. */
const RAMP = ['#9c3d00', '#f0a35e', '#eceae6', '#7fb5dc', '#0b4a82'];
const STEPS = 10;
const SHADES = Array.from({ length: STEPS + 1 }, (_, step) => color.lerp(step / STEPS, RAMP));
const isDark = (shade: number): boolean => shade < 2 || shade > STEPS - 2;

const SMALLEST_WRITTEN_CELL = 22;
const SWATCH = 32;
const KEY_HEIGHT = 72;

/** A heat map as SVG, as large as its cells need. */
export function heatMap(map: HeatMap): string {
  const { scale, format = (value) => value.toFixed(0) } = map;
  const [rows, columns] = [map.rows.map(shortLabel), map.columns.map(shortLabel)];
  const side = clamp(Math.floor((map.width ?? 720) / Math.max(1, columns.length)), 12, 72);
  const fontSize = clamp(Math.floor(side / 2.2), 10, 14);
  const columnRoom = roomFor(columns, fontSize);
  const tilt = columnRoom <= side + 16 ? 0 : side < SMALLEST_WRITTEN_CELL ? 90 : 45;
  const overhang = tilt === 45 ? Math.ceil(columnRoom * Math.SQRT1_2) : 0;
  const left = roomFor(rows, fontSize);
  // A wide map is shown shrunk, and its key must still be read.
  const keyZoom = Math.max(1, (side * columns.length) / 800);
  const top = Math.round(KEY_HEIGHT * keyZoom) + (tilt === 90 ? columnRoom : Math.max(24, overhang + 8));
  const [width, height] = [side * columns.length, side * rows.length];

  const cellsByShade = SHADES.map((): Cell[] => []);
  for (const row of rows.keys()) {
    for (const column of columns.keys()) {
      const value = map.valueAt(row, column);
      if (value === undefined) continue;
      const shade = clamp(Math.round((STEPS * (value - scale.min)) / (scale.max - scale.min)), 0, STEPS);
      cellsByShade[shade]?.push({ x: left + column * side, y: top + row * side, value });
    }
  }
  const figures = (side < SMALLEST_WRITTEN_CELL ? [] : cellsByShade).flatMap((cells, shade) =>
    cells.map(({ x, y, value }) =>
      text(format(value), x + side / 2, y + side / 2, { fontSize, fill: isDark(shade) ? '#fff' : INK }),
    ),
  );
  return drawSvg(left + Math.max(width + overhang, SWATCH * SHADES.length) + 8, top + height + 8, {
    grid: { left, top, width, height, outerBoundsMode: 'none' },
    xAxis: { ...labelAxis(columns, fontSize, tilt === 45 ? -45 : tilt), position: 'top' },
    yAxis: { ...labelAxis(rows, fontSize), inverse: true },
    series: [paint(cellsByShade, side - (side < SMALLEST_WRITTEN_CELL ? 1 : 2))],
    graphic: [{ type: 'group', x: left, scaleX: keyZoom, scaleY: keyZoom, children: key(scale, format) }, ...figures],
  });
}

/** One path for each shade: echarts' own heat map makes an element of every cell, which is too much for 40,000. */
function paint(cellsByShade: readonly (readonly Cell[])[], side: number): object {
  const children = cellsByShade.map((cells, shade) => ({
    type: 'path',
    shape: { pathData: cells.map(({ x, y }) => `M${x + 1} ${y + 1}h${side}v${side}h${-side}z`).join('') },
    style: { fill: SHADES[shade] },
  }));
  return {
    type: 'custom',
    coordinateSystem: 'none',
    silent: true,
    data: [0],
    renderItem: () => ({ type: 'group', children }),
  };
}

function key({ title, min, max }: Required<Axis>, format: (value: number) => string): object[] {
  const swatches = SHADES.flatMap((fill, step) => [
    {
      type: 'rect',
      silent: true,
      shape: { x: step * SWATCH, y: 24, width: SWATCH, height: 12 },
      style: { fill },
    },
    text(format(min + ((max - min) * step) / STEPS), (step + 0.5) * SWATCH, 47, { fontSize: 11, fill: MUTED }),
  ]);
  return [text(title, 0, 10, { fontSize: 12, fill: MUTED, align: 'left' }), ...swatches];
}

function text(words: string, x: number, y: number, style: object): object {
  const centred = { text: printable(words), fontFamily: FONT, align: 'center', verticalAlign: 'middle' };
  return { type: 'text', silent: true, z: 9, x, y, style: { ...centred, ...style } };
}
