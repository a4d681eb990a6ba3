import { Mind } from '../../affect/mind.ts';
import { toDegrees } from '../../core/angles.ts';
import { hypot } from '../../core/maths.ts';
import type { Point } from '../../core/outline.ts';
import { Painter } from '../painter.ts';
import type { Actor, Scene } from '../scenario.ts';
import { type Crowd, GOAL_RADIUS } from './crowd.ts';
import { GAIT_LIMITS } from './mapping.ts';
import type { Person } from './people.ts';
import type { Kind } from './profiles.ts';
import type { Trails } from './trails.ts';

const WIDTH = 820;
const HEIGHT = 600;
const MARGIN = 15;
const ROOM = HEIGHT - 2 * MARGIN;
const PANEL = HEIGHT + 8;
const PANEL_WIDTH = WIDTH - PANEL - 20;
const BODY_RADIUS = 0.24;
const GRID_METRES = 5;
// Detail gives way as a crowd grows, to keep the number of shapes down.
const MOST_WITH_MARKERS = 40;
const MOST_WITH_TRAILS = 800;
const MOST_IN_LEGEND = 5;

const INK = { page: '#0d1117', floor: '#151b24', grid: '#1f2835', wall: '#46536a', text: '#e6edf3', dim: '#93a1b5' };
const GOAL_COLOR = '#3fd0a4';
// After Okabe and Ito, lightened for a dark floor.
const PALETTE = ['#f0b43c', '#56b4e9', '#f29ac8', '#f0e442', '#f07a3c', '#b8a6ff', '#e6edf3'];
const NAMED_COLORS = new Map([
  ['blue', 1],
  ['pink', 2],
]);

/** Shows a crowd: the room on the left, and its figures and key on the right. */
export class CrowdView {
  readonly #crowd: Crowd;
  readonly #trails: Trails;
  readonly #caption: string;
  /** Pixels to a metre. */
  readonly #scale: number;
  readonly #looks: ReadonlyMap<Kind, { readonly color: string; mind?: Mind }>;

  constructor(crowd: Crowd, trails: Trails, caption: string) {
    this.#crowd = crowd;
    this.#trails = trails;
    this.#caption = caption;
    this.#scale = ROOM / crowd.layout.side;
    const kinds = [...new Set(crowd.everyone.map(({ kind }) => kind))];
    const colorOf = ({ name }: Kind, index: number) => PALETTE[(NAMED_COLORS.get(name) ?? index) % PALETTE.length];
    this.#looks = new Map(kinds.map((kind, index) => [kind, { color: colorOf(kind, index) as string }]));
  }

  /** The crowd as it is now. */
  scene(): Scene {
    const { seconds, present } = this.#crowd;
    const actors = present.map((person) => this.#actorOf(person));
    return { seconds, width: WIDTH, height: HEIGHT, actors, draw: (pen) => this.#draw(new Painter(pen)) };
  }

  #pixel(metres: number): number {
    return MARGIN + metres * this.#scale;
  }

  #lookOf(kind: Kind): { readonly color: string; mind?: Mind } {
    return this.#looks.get(kind) as { color: string };
  }

  #actorOf({ number, kind, x, y, group, speed, desiredSpeed, angle }: Person): Actor {
    const look = this.#lookOf(kind);
    look.mind ??= new Mind({ personality: kind.personality, gauges: {} });
    const facts = {
      profile: kind.name,
      goal: `${this.#crowd.layout.goals.indexOf(group.goal) + 1}`,
      company: group.members.length === 1 ? 'alone' : `in a group of ${group.members.length}`,
      speed: `${speed.toFixed(2)} of ${desiredSpeed.toFixed(2)} m/s`,
      'off course': `${toDegrees(angle).toFixed(0)}°`,
      cohesion: group.gait.cohesion.toFixed(2),
      wander: group.gait.wander.toFixed(2),
    };
    const radius = BODY_RADIUS * this.#scale;
    return { name: `Person ${number}`, x: this.#pixel(x), y: this.#pixel(y), radius, mind: look.mind, facts };
  }

  #draw(paint: Painter): void {
    const { everyone, present } = this.#crowd;
    this.#drawRoom(paint);
    this.#drawGroups(paint);
    if (everyone.length <= MOST_WITH_TRAILS) for (const person of everyone) this.#drawTrail(paint, person);
    this.#drawGoals(paint);
    if (everyone.length <= MOST_WITH_MARKERS) for (const person of present) this.#drawMarkers(paint, person);
    for (const person of present) this.#drawBody(paint, person, everyone.length <= MOST_WITH_TRAILS);
    this.#drawFigures(paint);
    this.#drawKinds(paint);
    this.#drawKey(paint);
  }

  #drawPath(paint: Painter, color: string, points: readonly Point[]): void {
    paint.line(color, 1, ...points.map(({ x, y }) => ({ x: this.#pixel(x), y: this.#pixel(y) })));
  }

  #drawRoom(paint: Painter): void {
    const { side, goals, isSociable } = this.#crowd.layout;
    paint.box(INK.page, 0, 0, WIDTH, HEIGHT);
    paint.box(INK.floor, MARGIN, MARGIN, ROOM, ROOM);
    const pen = paint.pen(INK.grid, 1);
    for (let metres = GRID_METRES; metres < side; metres += GRID_METRES) {
      pen.drawLine(this.#pixel(metres), MARGIN, this.#pixel(metres), MARGIN + ROOM);
      pen.drawLine(MARGIN, this.#pixel(metres), MARGIN + ROOM, this.#pixel(metres));
    }
    if (isSociable) this.#drawPath(paint, `${GOAL_COLOR}38`, goals);
    paint.pen(INK.wall, 2).drawRect(MARGIN, MARGIN, ROOM, ROOM);
  }

  #drawGoals(paint: Painter): void {
    const { goals, isSociable } = this.#crowd.layout;
    const radius = GOAL_RADIUS * this.#scale;
    goals.forEach((goal, index) => {
      const [x, y] = [this.#pixel(goal.x), this.#pixel(goal.y)];
      paint.dot(`${GOAL_COLOR}26`, x, y, radius);
      paint.pen(GOAL_COLOR, 1.5).drawCircle(x, y, radius);
      paint.centred(isSociable ? `${index + 1}` : 'EXIT', x, y, radius * (isSociable ? 0.85 : 0.62), GOAL_COLOR);
    });
  }

  #drawGroups(paint: Painter): void {
    for (const { x, y, reach, members } of this.#crowd.groups) {
      if (members.length < 2) continue;
      paint.dot('#ffffff07', this.#pixel(x), this.#pixel(y), reach * this.#scale);
      paint.pen('#ffffff48', 1).drawCircle(this.#pixel(x), this.#pixel(y), reach * this.#scale);
    }
  }

  #drawTrail(paint: Painter, person: Person): void {
    // Once everyone has left, the trails are the picture.
    const color = this.#lookOf(person.kind).color + (this.#crowd.present.length === 0 ? '80' : '30');
    this.#drawPath(paint, color, this.#trails.of(person));
  }

  #drawMarkers(paint: Painter, person: Person): void {
    const { xs, ys, owned } = this.#crowd.markers;
    const pen = paint.pen(`${this.#lookOf(person.kind).color}90`);
    for (const marker of owned.subarray(person.firstMarker, person.endMarker)) {
      pen.fillCircle(this.#pixel(xs[marker] as number), this.#pixel(ys[marker] as number), 0.9);
    }
  }

  #drawBody(paint: Painter, person: Person, withHeading: boolean): void {
    const [x, y] = [this.#pixel(person.x), this.#pixel(person.y)];
    const radius = BODY_RADIUS * this.#scale;
    const pen = paint.pen(this.#lookOf(person.kind).color);
    pen.fillCircle(x, y, radius);
    if (!withHeading || person.speed === 0) return;
    // A nose that grows with speed.
    const length = hypot(person.motionX, person.motionY);
    const [alongX, alongY] = [(radius * person.motionX) / length, (radius * person.motionY) / length];
    const tip = 1.3 + 1.3 * person.speed;
    pen.fillPolygon([x - alongY, x + alongX * tip, x + alongY], [y + alongX, y + alongY * tip, y - alongX]);
  }

  #drawBar(paint: Painter, share: number, y: number, color: string, indent = 0): void {
    paint.box(INK.grid, PANEL + indent, y, PANEL_WIDTH - indent, 5);
    if (share > 0) paint.box(color, PANEL + indent, y, (PANEL_WIDTH - indent) * share, 5);
  }

  #drawFigures(paint: Painter): void {
    const { layout, seconds, everyone, present, groups } = this.#crowd;
    const arrived = everyone.length - present.length;
    const company =
      layout.isSociable && present.length > 0 ? `, ${groups.length} group${groups.length === 1 ? '' : 's'}` : '';
    paint.text(layout.isSociable ? 'Goal seeking' : 'Evacuation', PANEL, 566, 20, INK.text);
    paint.text(this.#caption, PANEL, 547, 12, INK.dim);
    paint.text(`${seconds.toFixed(1)} s`, PANEL, 510, 26, INK.text);
    paint.text(`${arrived} of ${everyone.length} arrived${company}`, PANEL, 488, 12, INK.dim);
    this.#drawBar(paint, arrived / everyone.length, 474, GOAL_COLOR);
  }

  #drawKinds(paint: Painter): void {
    let y = 440;
    for (const [{ name, gait }, { color }] of [...this.#looks].slice(0, MOST_IN_LEGEND)) {
      paint.dot(color, PANEL + 5, y + 4, 5);
      paint.text(name.slice(0, 22), PANEL + 16, y, 13, INK.text);
      const rows = [
        [`speed ${gait.speed.toFixed(2)} m/s`, Math.min(1, gait.speed / 1.2)],
        [`cohesion ${gait.cohesion.toFixed(2)}`, gait.cohesion / GAIT_LIMITS.cohesion],
        [`wander ${gait.wander.toFixed(2)}`, gait.wander],
      ] as const;
      for (const [label, share] of rows) {
        y -= 14;
        paint.text(label, PANEL + 16, y, 11, INK.dim);
        this.#drawBar(paint, share, y + 1, color, 116);
      }
      y -= 24;
    }
    if (this.#looks.size > MOST_IN_LEGEND)
      paint.text(`and ${this.#looks.size - MOST_IN_LEGEND} more`, PANEL + 16, y + 4, 11, INK.dim);
  }

  #drawKey(paint: Painter): void {
    const { layout, everyone } = this.#crowd;
    const notes = [
      `Grid lines are ${GRID_METRES} m apart.`,
      everyone.length <= MOST_WITH_MARKERS && 'Dots are the free space they own.',
      layout.isSociable && "A ring is a group's reach.",
      everyone.length <= MOST_WITH_TRAILS && 'A longer nose means more speed.',
    ].filter((note) => note !== false);
    for (const [index, note] of notes.entries()) paint.text(note, PANEL, MARGIN + 2 + 16 * index, 11, INK.dim);
  }
}
