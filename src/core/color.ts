import { clamp } from './maths.ts';
import { work } from './work.ts';

/** A colour as `'#rrggbb'` or `'#rrggbbaa'`. */
export type Color = string;

function hexByte(value: number): string {
  work.done += 30;
  return clamp(Math.round(value) || 0, 0, 255)
    .toString(16)
    .padStart(2, '0');
}

/** A colour from its parts, each from 0 to 255. */
function rgb(red: number, green: number, blue: number, alpha?: number): Color;
/** A colour from one number: `0xrrggbb`, or `0xaarrggbb` if it has alpha. */
function rgb(packed: number, hasAlpha?: boolean): Color;
function rgb(red: number, green?: number | boolean, blue?: number, alpha?: number): Color {
  if (blue === undefined) return rgb((red >> 16) & 255, (red >> 8) & 255, red & 255, green ? red >>> 24 : undefined);
  return `#${hexByte(red)}${hexByte(green as number)}${hexByte(blue)}${alpha === undefined ? '' : hexByte(alpha)}`;
}

/** Java's named colours, and `rgb` for `new Color(…)`. */
export const Color = Object.freeze({
  BLACK: '#000000',
  BLUE: '#0000ff',
  CYAN: '#00ffff',
  DARK_GRAY: '#404040',
  GRAY: '#808080',
  GREEN: '#00ff00',
  LIGHT_GRAY: '#c0c0c0',
  MAGENTA: '#ff00ff',
  ORANGE: '#ffc800',
  PINK: '#ffafaf',
  RED: '#ff0000',
  WHITE: '#ffffff',
  YELLOW: '#ffff00',
  rgb,
});

/** `color` as lower-case hex. It may also be `0xrrggbb`, `'#rgb'`, or the name of one of Java's colours in any letter case. */
export function checkedColor(color: Color | number | null | undefined): Color | null {
  if (color === null || color === undefined) return null;
  work.done += 100;
  if (Number.isInteger(color)) return rgb(color as number);
  const text = String(color).toLowerCase();
  if (/^#([\da-f]{6}|[\da-f]{8})$/.test(text)) return text;
  if (/^#[\da-f]{3}$/.test(text)) return text.replace(/[\da-f]/g, '$&$&');
  const named: unknown = Color[text.toUpperCase() as keyof typeof Color];
  if (typeof named === 'string') return named;
  throw new TypeError(`"${text.slice(0, 40)}" is not a colour. Use '#rrggbb', Color.RED or Color.rgb(255, 0, 0).`);
}
