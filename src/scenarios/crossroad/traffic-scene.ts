import { hypot } from '../../core/maths.ts';
import type { Point } from '../../core/outline.ts';
import { sum } from '../../core/statistics.ts';
import { faded, INK, Painter, shortened } from '../painter.ts';
import type { Actor, Scene } from '../scenario.ts';
import type { Duellist } from './duel.ts';
import type { Wait } from './junction.ts';
import { CENTRE, JUNCTION_RADIUS, LANE_WIDTH, loopLine, onArm, placeOf, stopLine, wayAcross } from './layout.ts';
import { ASPHALT, beside, colorAt, drawCar, drawMeter, FAINT, HEAT, HEIGHT, PANEL, WIDTH } from './look.ts';
import type { Motorist } from './motorist.ts';
import { ARMS } from './priority.ts';
import type { Account } from './tally.ts';
import type { Traffic } from './traffic.ts';

const TURNS = ['', 'right', 'straight on', 'left'] as const;
const COURTESY_SECONDS = 3;
const MOST_LEGEND_ROWS = 8;
const VERGE = '#121c1c';
const KERB = '#465264';

/** What a scene needs to know besides the traffic. */
export interface Legend {
  readonly title: string;
  /** In the order of their colours. */
  readonly types: readonly string[];
}

function recentCourtesy({ lastCourtesy, seconds }: Traffic): Traffic['lastCourtesy'] {
  return lastCourtesy !== undefined && seconds - lastCourtesy.at < COURTESY_SECONDS ? lastCourtesy : undefined;
}

function wordsOf(traffic: Traffic, driver: Motorist): string | undefined {
  const duel = traffic.standoff?.duel;
  const remark = duel?.remarks.at(-1);
  if (remark !== undefined) return remark.speaker === driver ? remark.text : undefined;
  const courtesy = recentCourtesy(traffic);
  return courtesy?.by === driver ? courtesy.words : undefined;
}

function duelFacts(side: Duellist | undefined): Record<string, string> {
  return side === undefined
    ? {}
    : { anger: side.anger.toFixed(2), fear: side.fear.toFixed(2), concession: side.concession.toFixed(2) };
}

/** The road as it is now. */
export function trafficScene(traffic: Traffic, legend: Legend): Scene {
  const { road, junction, tally, seconds } = traffic;
  const actors = road.cars.map((car): Actor => {
    const { driver, yields } = tally.accounts[car.index] as Account;
    const { x, y, length } = placeOf(car);
    const wait = junction.waitOf(car);
    const facts = {
      type: driver.type,
      politeness: driver.politeness.toFixed(2),
      doing:
        wait === undefined
          ? `${Math.round(car.speed * 3.6)} km/h`
          : `waiting for ${Math.floor(seconds - wait.since)} s`,
      'next turn': TURNS[car.turn],
      yields: String(yields),
      ...duelFacts(traffic.standoff?.duel?.sides.find((side) => side.driver === driver)),
    };
    const { name, mind, changes } = driver;
    return { name, x, y, radius: length / 2 + 2, mind, changes, facts, says: wordsOf(traffic, driver) };
  });
  const draw = (paint: Painter): void => {
    const colorOf = ({ type }: Motorist): string => colorAt(legend.types.indexOf(type));
    drawRoads(paint);
    for (const wait of junction.waiting) drawIntent(paint, wait, colorOf(traffic.driverOf(wait)));
    for (const car of road.cars) {
      const driver = traffic.drivers[car.index] as Motorist;
      const place = placeOf(car);
      drawCar(paint, place, place.length, colorOf(driver), driver.negativeAffect);
    }
    drawWaits(paint, traffic, legend.title, colorOf);
    drawYields(paint, tally.accounts, legend.types);
    drawNews(paint, traffic);
  };
  return { seconds, width: WIDTH, height: HEIGHT, actors, draw: (pen) => draw(new Painter(pen)) };
}

function drawRoads(paint: Painter): void {
  const loops = [loopLine(0), loopLine(2)];
  for (const loop of loops) paint.shape(VERGE, [CENTRE, ...loop]);
  for (const loop of loops) paint.line(KERB, 2 * LANE_WIDTH + 6, CENTRE, ...loop, CENTRE);
  for (const loop of loops) paint.line(ASPHALT, 2 * LANE_WIDTH + 2, CENTRE, ...loop, CENTRE);
  const corners = ARMS.map((_, arm) => onArm(arm, JUNCTION_RADIUS + LANE_WIDTH));
  paint.shape(ASPHALT, corners);
  for (const loop of loops) paint.line(faded(INK, 0.2), 1, ...loop);
  for (const arm of ARMS.keys()) {
    const line = stopLine(arm);
    paint.line(INK, 2.5, beside(line, 0, 1 - LANE_WIDTH / 2), beside(line, 0, LANE_WIDTH / 2 - 1));
  }
}

/** An arrow along the way that a waiting car wants to go. */
function drawIntent(paint: Painter, wait: Wait, color: string): void {
  const way = wayAcross(wait).slice(1, -1);
  const [before, tip] = way.slice(-2) as [Point, Point];
  const span = hypot(tip.x - before.x, tip.y - before.y);
  const head = { ...tip, dx: (tip.x - before.x) / span, dy: (tip.y - before.y) / span };
  paint.line(faded(color, 0.75), 2, ...way);
  paint.shape(color, [beside(head, 7, 0), beside(head, -2, 4.5), beside(head, -2, -4.5)]);
}

function drawWaits(paint: Painter, traffic: Traffic, title: string, colorOf: (driver: Motorist) => string): void {
  const { seconds, junction } = traffic;
  const clock = `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
  paint.text(title, 20, HEIGHT - 34, 18);
  paint.text(`${clock}   Priority to the right, and every car stops.`, 20, HEIGHT - 56, 13, FAINT);
  paint.box(PANEL, 20, HEIGHT - 222, 370, 150);
  for (const [heading, x] of Object.entries({ 'First in line': 32, Waited: 192, Politeness: 252 }))
    paint.text(heading, x, HEIGHT - 94, 12, FAINT);
  for (const [arm, name] of ARMS.entries()) {
    const y = HEIGHT - 122 - 27 * arm;
    paint.text(name, 32, y, 12, FAINT);
    const wait = junction.waiting.find((move) => move.arm === arm);
    if (wait === undefined) continue;
    const driver = traffic.driverOf(wait);
    paint.dot(colorOf(driver), 80, y + 4, 5);
    paint.text(shortened(driver.name, 13), 91, y);
    paint.text(`${Math.floor(seconds - wait.since)} s`, 192, y);
    drawMeter(paint, colorOf(driver), driver.politeness, 252, y, 90);
    paint.text(driver.politeness.toFixed(2), 350, y);
  }
}

function drawYields(paint: Painter, accounts: readonly Account[], types: readonly string[]): void {
  const counts = types.map((type) => sum(accounts.map(({ driver, yields }) => (driver.type === type ? yields : 0))));
  const shown = types.slice(0, MOST_LEGEND_ROWS);
  const height = 44 + 22 * shown.length;
  paint.box(PANEL, 510, 44, 370, height);
  const more = types.length > shown.length ? ` (${shown.length} of ${types.length} types)` : '';
  paint.text(`Times given way${more}`, 522, 22 + height, 12, FAINT);
  for (const [index, type] of shown.entries()) {
    const [count, y] = [counts[index] as number, height - 3 - 22 * index];
    paint.dot(colorAt(index), 528, y + 4, 5);
    paint.text(shortened(type, 17), 540, y);
    drawMeter(paint, colorAt(index), count / Math.max(1, ...counts), 670, y, 160);
    paint.text(String(count), 840, y);
  }
  paint.dot(faded(HEAT, 0.6), 528, 25, 7);
  paint.text('A glow is negative affect. The junction is magnified.', 540, 21, 12, FAINT);
}

/** What is going on at the junction, inside the upper loop, and the totals inside the lower. */
function drawNews(paint: Painter, traffic: Traffic): void {
  const { standoff, tally } = traffic;
  const courtesy = recentCourtesy(traffic);
  const names = (drivers: readonly Motorist[], word: string): string =>
    drivers.map(({ name }) => shortened(name, 14)).join(word);
  const say = (headline: string, detail: string, color: string): void => {
    paint.centred(headline, 655, 490, 22, color);
    paint.centred(detail, 655, 462, 14, FAINT);
  };
  const duellists = standoff?.duel?.sides.map(({ driver }) => driver);
  if (duellists !== undefined) say('Politeness duel', names(duellists, ' argues with '), HEAT);
  else if (standoff !== undefined) say('Deadlock', `${standoff.cycle.length} cars each wait for the next`, HEAT);
  else if (courtesy !== undefined) say('Deadlock over', names([courtesy.by, courtesy.to], ' gives way to '), INK);
  const words = standoff?.duel?.remarks.at(-1)?.text ?? courtesy?.words;
  if (words !== undefined && (standoff === undefined || standoff.duel !== undefined))
    paint.centred(`“${shortened(words, 52)}”`, 655, 434);
  const totals = [
    [sum(tally.accounts.map(({ crossings }) => crossings)), 'crossings'],
    [tally.deadlocks, 'deadlocks'],
  ] as const;
  for (const [index, [count, label]] of totals.entries()) {
    paint.centred(String(count), 185 + 120 * index, 185, 26);
    paint.centred(label, 185 + 120 * index, 160, 13, FAINT);
  }
}
