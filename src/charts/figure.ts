import { escapeXml, FONT, INK, MUTED, roomFor } from './drawing.ts';

const MARGIN = 16;
const TITLE = { size: 16, height: 24, style: `font-weight="600" fill="${INK}"` };
const NOTE = { size: 13, height: 19, style: `fill="${MUTED}"` };

/** A chart as an SVG file: on white, under its title and its notes, which are wrapped to its width. */
export function figureSvg(chart: string, title: string, notes: readonly string[] = []): string {
  const [width, chartHeight] = ['width', 'height'].map((side) =>
    Number(new RegExp(`${side}="([\\d.]+)"`).exec(chart)?.[1]),
  ) as [number, number];
  let y = 2;
  const texts = [title, ...notes].flatMap((text, place) => {
    const { size, height, style } = place === 0 ? TITLE : NOTE;
    return wrapped(text, size, width - MARGIN).map((line) => {
      y += height;
      return `<text x="${MARGIN}" y="${y}" font-family="${FONT}" font-size="${size}" ${style}>${escapeXml(line)}</text>\n`;
    });
  });
  const top = y + 14;
  const box = `width="${width}" height="${chartHeight + top}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${box} viewBox="0 0 ${width} ${chartHeight + top}"><rect ${box} fill="#fff"/>
${texts.join('')}<g transform="translate(0 ${top})">${chart}</g></svg>\n`;
}

function wrapped(text: string, fontSize: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && roomFor([longer], fontSize) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
