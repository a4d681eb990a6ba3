import type { Point } from '../../bodies/space.ts';
import { toRadians } from '../../core/angles.ts';
import { clamp, cos, sin } from '../../core/maths.ts';
import { Painter } from '../painter.ts';
import type { Actor, Scene } from '../scenario.ts';
import type { Creature } from './creature.ts';
import { distance } from './entity.ts';
import { drawCreature, drawThing } from './figures.ts';
import type { Agent, Habitat } from './habitat.ts';
import { drawPanel } from './panel.ts';
import { coatOf, Sketch, type Spot } from './sketch.ts';
import { TICKS_PER_SECOND } from './world.ts';

const WIDTH = 900;
const HEIGHT = 600;
const MARGIN = 20;
const FIELD = HEIGHT - 2 * MARGIN;
const LEGIBLE_PIXELS = 17;
const LABEL_WIDTH = 110;
const LABEL_HEIGHT = 18;
const SIGHT_RAYS = 90;
/** More fields of view than this would only be a haze. */
const MOST_VIEWS = 4;

/** Where the world lies in the picture. */
interface View {
  readonly pixelsPerMetre: number;
  place(point: Point): Point;
}

/** A moment of a habitat, for a viewer. */
export function sceneOf(habitat: Habitat): Scene {
  const { width, height } = habitat.world;
  const pixelsPerMetre = FIELD / Math.max(width, height);
  const place = ({ x, y }: Point): Point => ({
    x: HEIGHT / 2 + (x - width / 2) * pixelsPerMetre,
    y: HEIGHT / 2 + (y - height / 2) * pixelsPerMetre,
  });
  const view = { pixelsPerMetre, place };
  return {
    seconds: habitat.tick / TICKS_PER_SECOND,
    width: WIDTH,
    height: HEIGHT,
    actors: habitat.agents.map((agent) => actorOf(agent, view)),
    draw(pen) {
      const paint = new Painter(pen);
      paint.box('#11151c', 0, 0, WIDTH, HEIGHT);
      drawField(paint, habitat, view);
      drawCast(paint, habitat, view);
      drawPanel(paint, habitat);
    },
  };
}

/** In pixels. A small figure is drawn larger than life, so that its posture shows. */
function figureSize({ radius }: Creature, pixelsPerMetre: number): number {
  const trueSize = radius * pixelsPerMetre;
  return clamp(LEGIBLE_PIXELS, trueSize, 2 * trueSize);
}

function actorOf({ creature, intentions }: Agent, view: View): Actor {
  const { name, mind, changes, emotions } = creature;
  const facts = {
    goal: creature.doing ?? 'none',
    action: intentions.action?.do ?? 'none',
    suspended: intentions.suspended.join(', ') || 'none',
    feels: emotions.join(', ') || 'calm',
    posture: creature.poles.flatMap(({ posture }) => posture ?? []).join(', ') || 'at ease',
  };
  const radius = 1.5 * figureSize(creature, view.pixelsPerMetre);
  return {
    name,
    ...view.place(creature),
    radius,
    mind,
    changes,
    facts,
    says: creature.callingAt && creature.data.call,
  };
}

/** The outline of what a creature can see, in metres. */
function fieldOfView({ world, senses }: Habitat, creature: Creature): Spot[] {
  const { sight, fieldOfView } = world.senses;
  const rim = Array.from({ length: SIGHT_RAYS + 1 }, (_, ray): Spot => {
    const angle = creature.heading + toRadians(fieldOfView) * (ray / SIGHT_RAYS - 0.5);
    const [alongX, alongY] = [cos(angle), sin(angle)];
    const toFence = (at: number, along: number, end: number): number => Math.abs((along > 0 ? end - at : at) / along);
    const reach = Math.min(sight, toFence(creature.x, alongX, world.width), toFence(creature.y, alongY, world.height));
    const end = { x: creature.x + reach * alongX, y: creature.y + reach * alongY };
    const { x, y } = senses.screenBetween(creature, end) ?? end;
    return [x, y];
  });
  return [[creature.x, creature.y], ...rim];
}

function drawField(paint: Painter, habitat: Habitat, { pixelsPerMetre, place }: View): void {
  const { world, things, creatures, tick } = habitat;
  const { width, height } = world;
  const ground = new Sketch(paint, place({ x: 0, y: 0 }), pixelsPerMetre);
  const fence = 6 / pixelsPerMetre;
  ground.slab('#465062', width / 2, height / 2, width + fence, height + fence);
  ground.slab(things.some(({ kind }) => kind === 'tree') ? '#18281f' : '#221f22', width / 2, height / 2, width, height);
  for (let x = 1; x < width; x++) ground.stroke('#ffffff09', 1 / pixelsPerMetre, [x, 0], [x, height]);
  for (let y = 1; y < height; y++) ground.stroke('#ffffff09', 1 / pixelsPerMetre, [0, y], [width, y]);
  for (const [index, creature] of creatures.slice(0, MOST_VIEWS).entries()) {
    ground.fill(`${coatOf(index)}12`, fieldOfView(habitat, creature));
  }
  for (const thing of things) {
    const at = place(thing);
    const isUsed = creatures.some(({ using }) => using === thing);
    drawThing(new Sketch(paint, at, pixelsPerMetre), thing, isUsed ? tick * 0.3 : 0);
    const isCrowded = creatures.some((creature) => distance(creature, thing) < thing.radius + 3 * creature.radius);
    if (thing.data.body === 'rolling' || isCrowded) continue;
    const halfHeight = thing.data.radius ?? (thing.data.height ?? 0) / 2;
    paint.centred(thing.name, at.x, at.y - halfHeight * pixelsPerMetre - 11, 11, '#98a2b3');
  }
}

function drawCast(paint: Painter, { creatures, tick }: Habitat, { pixelsPerMetre, place }: View): void {
  for (const [index, creature] of creatures.entries()) {
    drawCreature(paint, creature, place(creature), figureSize(creature, pixelsPerMetre), coatOf(index), tick);
  }
  const taken: Point[] = [];
  const fromTheTop = [...creatures.entries()].sort(([, one], [, other]) => other.y - one.y);
  for (const [index, creature] of fromTheTop) {
    const at = place(creature);
    const x = clamp(at.x, 3 * MARGIN, HEIGHT - 3 * MARGIN);
    // Below, since the viewer puts speech above, and lower still if a neighbour's label is in the way.
    let y = at.y - 1.5 * figureSize(creature, pixelsPerMetre) - 12;
    for (const other of taken) {
      if (Math.abs(other.x - x) < LABEL_WIDTH && Math.abs(other.y - y) < LABEL_HEIGHT) y = other.y - LABEL_HEIGHT;
    }
    y = Math.max(MARGIN / 2, y);
    taken.push({ x, y });
    const label = [creature.name, creature.emotions.join(', ')].filter(Boolean).join(': ');
    const width = 7 * label.length + 10;
    paint.box('#11151cb0', x - width / 2, y - LABEL_HEIGHT / 2, width, LABEL_HEIGHT);
    paint.centred(label, x, y, 14, coatOf(index));
  }
}
