import type { Pen } from '../../core/pen.ts';
import type { Creature } from './creature.ts';
import type { Habitat } from './habitat.ts';
import { coatOf } from './sketch.ts';
import { GAUGE_BOUND, type GaugeData, polesOf, TICKS_PER_SECOND } from './world.ts';

const LEFT = 604;
const TOP = 528;
const BOTTOM = 22;
const ROW = 20;
const BAR_MIDDLE = 750;
const PIXELS_PER_LEVEL = 6.2;
const BRIGHT = '#e8ecf2';
const DIM = '#98a2b3';

function write(pen: Pen, color: string, size: number, text: string, x: number, y: number, longest = 44): void {
  pen.setColor(color);
  pen.setFontSize(size);
  pen.drawString(text.length > longest ? `${text.slice(0, longest - 1)}…` : text, x, y);
}

function drawGauge(pen: Pen, creature: Creature, gauge: GaugeData, coat: string, y: number): void {
  const place = (level: number): number => BAR_MIDDLE + level * PIXELS_PER_LEVEL;
  const span = (from: number, to: number): void =>
    pen.fillRect(place(Math.min(from, to)), y, Math.abs(to - from) * PIXELS_PER_LEVEL, 9);
  const felt = polesOf(gauge).find(({ emotion }) => creature.emotions.includes(emotion));
  write(pen, DIM, 14, gauge.name, LEFT, y, 12);
  pen.setColor('#2a3240');
  span(gauge.negative ? -GAUGE_BOUND : 0, gauge.positive ? GAUGE_BOUND : 0);
  pen.setColor(felt ? coat : `${coat}88`);
  span(0, creature.mind.level(gauge.name));
  pen.setColor(BRIGHT);
  for (const { at } of polesOf(gauge)) pen.fillRect(place(at) - 0.75, y - 2, 1.5, 13);
  if (felt) write(pen, BRIGHT, 13, felt.emotion, place(GAUGE_BOUND) + 8, y, 11);
}

/** Beside the field: the gauges of as many creatures as fit, and the latest of the story. */
export function drawPanel(pen: Pen, { world, creatures, chronicle, tick }: Habitat): void {
  write(pen, BRIGHT, 20, world.name, LEFT, 564, 20);
  write(pen, DIM, 13, `${(tick / TICKS_PER_SECOND).toFixed(1)} s`, 836, 564);
  write(pen, DIM, 12.5, 'White marks are thresholds; tints show sight.', LEFT, 546, 60);
  let y = TOP;
  const shown = creatures.slice(0, Math.floor((TOP - BOTTOM) / ((world.gauges.length + 1.6) * ROW)));
  for (const [index, creature] of shown.entries()) {
    y -= ROW;
    write(pen, coatOf(index), 15, `${creature.name}: ${creature.doing ?? 'no goal'}`, LEFT, y, 32);
    for (const gauge of creature.gauges) {
      y -= ROW;
      drawGauge(pen, creature, gauge, coatOf(index), y);
    }
    y -= 0.6 * ROW;
  }
  for (const { seconds, creature, event, detail } of chronicle.recent.toReversed()) {
    y -= 0.9 * ROW;
    if (y < BOTTOM) return;
    write(pen, DIM, 13, `${seconds.toFixed(1)} s`, LEFT, y - 6);
    write(
      pen,
      BRIGHT,
      13,
      `${creature} ${event} ${/^(achieves|fails)$/.test(event) ? `“${detail}”` : detail}`,
      LEFT + 56,
      y - 6,
      36,
    );
  }
}
