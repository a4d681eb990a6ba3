import { type Painter, shortened } from '../painter.ts';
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

function drawGauge(paint: Painter, creature: Creature, gauge: GaugeData, coat: string, y: number): void {
  const place = (level: number): number => BAR_MIDDLE + level * PIXELS_PER_LEVEL;
  const span = (color: string, from: number, to: number): void =>
    paint.box(color, place(Math.min(from, to)), y, Math.abs(to - from) * PIXELS_PER_LEVEL, 9);
  const felt = polesOf(gauge).find(({ emotion }) => creature.emotions.includes(emotion));
  paint.text(shortened(gauge.name, 12), LEFT, y, 14, DIM);
  span('#2a3240', gauge.negative ? -GAUGE_BOUND : 0, gauge.positive ? GAUGE_BOUND : 0);
  span(felt ? coat : `${coat}88`, 0, creature.mind.level(gauge.name));
  for (const { at } of polesOf(gauge)) paint.box(BRIGHT, place(at) - 0.75, y - 2, 1.5, 13);
  if (felt) paint.text(shortened(felt.emotion, 11), place(GAUGE_BOUND) + 8, y, 13, BRIGHT);
}

/** Beside the field: the gauges of as many creatures as fit, and the latest of the story. */
export function drawPanel(paint: Painter, { world, creatures, chronicle, tick }: Habitat): void {
  paint.text(shortened(world.name, 20), LEFT, 564, 20, BRIGHT);
  paint.text(`${(tick / TICKS_PER_SECOND).toFixed(1)} s`, 836, 564, 13, DIM);
  paint.text('White marks are thresholds; tints show sight.', LEFT, 546, 12.5, DIM);
  let y = TOP;
  const shown = creatures.slice(0, Math.floor((TOP - BOTTOM) / ((world.gauges.length + 1.6) * ROW)));
  for (const [index, creature] of shown.entries()) {
    y -= ROW;
    paint.text(shortened(`${creature.name}: ${creature.doing ?? 'no goal'}`, 32), LEFT, y, 15, coatOf(index));
    for (const gauge of creature.gauges) {
      y -= ROW;
      drawGauge(paint, creature, gauge, coatOf(index), y);
    }
    y -= 0.6 * ROW;
  }
  for (const { seconds, creature, event, detail } of chronicle.recent.toReversed()) {
    y -= 0.9 * ROW;
    if (y < BOTTOM) return;
    paint.text(`${seconds.toFixed(1)} s`, LEFT, y - 6, 13, DIM);
    const what = /^(achieves|fails)$/.test(event) ? `“${detail}”` : detail;
    paint.text(shortened(`${creature} ${event} ${what}`, 36), LEFT + 56, y - 6, 13, BRIGHT);
  }
}
