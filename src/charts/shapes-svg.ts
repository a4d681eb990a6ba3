import type { Shape } from '../core/pen.ts';
import { escapeXml, FONT } from './drawing.ts';

const BACKGROUND = '#0e131b';

/** What a pen drew, as an SVG picture of this size. */
export function shapesSvg(shapes: readonly Shape[], width: number, height: number): string {
  const box = `width="${width}" height="${height}"`;
  const head = `<svg xmlns="http://www.w3.org/2000/svg" ${box} viewBox="0 0 ${width} ${height}" font-family="${FONT}" stroke-linecap="round" stroke-linejoin="round">`;
  return [
    head,
    `<rect ${box} fill="${BACKGROUND}"/>`,
    ...shapes.map((shape) => element(shape, height)),
    '</svg>\n',
  ].join('\n');
}

const short = (value: number): number => Math.round(value * 100) / 100;

/** A pen's y runs up, and SVG's down. */
function element({ kind, color, x, y, width, height, text, size, points }: Shape, top: number): string {
  const paint = kind.startsWith('filled') ? `fill="${color}"` : `fill="none" stroke="${color}" stroke-width="${size}"`;
  const [across, down] = [Math.abs(width), Math.abs(height)];
  switch (kind) {
    case 'line':
      return `<path d="M${short(x)} ${short(top - y)}l${short(width)} ${short(-height)}" ${paint}/>`;
    case 'rect':
    case 'filledRect':
      return `<rect x="${short(Math.min(x, x + width))}" y="${short(top - Math.max(y, y + height))}" width="${short(across)}" height="${short(down)}" ${paint}/>`;
    case 'oval':
    case 'filledOval':
      return `<ellipse cx="${short(x + width / 2)}" cy="${short(top - y - height / 2)}" rx="${short(across / 2)}" ry="${short(down / 2)}" ${paint}/>`;
    case 'path':
    case 'filledPath':
      return `<polyline points="${points.map((value, place) => short(place % 2 === 0 ? value : top - value)).join(' ')}" ${paint}/>`;
    default: {
      const anchor = kind === 'centredText' ? ' text-anchor="middle" dominant-baseline="central"' : '';
      return `<text x="${short(x)}" y="${short(top - y)}" font-size="${size}" fill="${color}"${anchor}>${escapeXml(text)}</text>`;
    }
  }
}
