import type { TankFrame } from 'affect-arena';
import { toRadians } from 'affect-arena/bot';
import type { Point } from '../../src/core/outline.ts';
import { Block, Terrain } from '../../src/rules/terrain.ts';
import { teamColor } from '../ui/palette.ts';
import * as art from './art.ts';
import { beamOf, MOST_IN_DETAIL } from './painter.ts';
import type { Scene } from './scene.ts';
import { freshContext } from './shapes.ts';

type Context = CanvasRenderingContext2D;
type Corners = readonly Point[];

/** Well past the edge of any field. */
const SHADOW_LENGTH = 100_000;

/** Draws what lies under the tanks on a map: all that the selected tank cannot see, radar beams, obstacles and crates. */
export function drawCover(canvas: HTMLCanvasElement, { header, tanks, crates }: Scene, selected: number): void {
  const context = freshContext(canvas, header.width);
  context.transform(1, 0, 0, -1, 0, header.height);
  const blocks = [...header.obstacles, ...crates];
  const eye = tanks[selected];
  if (eye?.alive) shade(context, eye, blocks);

  const terrain = new Terrain(blocks.map((corners) => new Block(corners)));
  const isCrowded = tanks.filter(({ alive }) => alive).length > MOST_IN_DETAIL;
  for (const [place, { hasRadar, contestant }] of header.tanks.entries()) {
    const tank = tanks[place] as TankFrame;
    if (tank.alive && hasRadar && (tank === eye || !isCrowded))
      beam(context, tank, teamColor(contestant), tank === eye, terrain);
  }

  context.lineJoin = 'round';
  Object.assign(context, { fillStyle: '#3a4870', strokeStyle: '#8094c8', lineWidth: 5 });
  // Outlines first, so that overlapping obstacles read as one.
  const walls = pathOf(header.obstacles);
  context.stroke(walls);
  context.fill(walls);
  Object.assign(context, { fillStyle: '#6b4f2c', strokeStyle: '#c79a5b', lineWidth: 2.5 });
  const boxes = pathOf(crates);
  context.fill(boxes);
  context.stroke(boxes);
  context.stroke(pathOf(crates.flatMap((corners) => [0, 1].map((odd) => corners.filter((_, at) => at % 2 === odd)))));
}

function pathOf(polygons: readonly Corners[]): Path2D {
  const path = new Path2D();
  for (const corners of polygons) {
    for (const [place, { x, y }] of corners.entries()) path[place === 0 ? 'moveTo' : 'lineTo'](x, y);
    path.closePath();
  }
  return path;
}

/** Each edge that faces away from the eye casts a shadow. They all wind one way, so one fill shades their union evenly. */
function shade(context: Context, eye: Point, blocks: readonly Corners[]): void {
  const beyond = ({ x, y }: Point): Point => {
    const stretch = SHADOW_LENGTH / Math.hypot(x - eye.x, y - eye.y);
    return { x: x + (x - eye.x) * stretch, y: y + (y - eye.y) * stretch };
  };
  const shadows = blocks.flatMap((corners) =>
    corners.flatMap((to, place) => {
      const from = corners.at(place - 1) as Point;
      const facesAway = (to.x - from.x) * (eye.y - from.y) - (to.y - from.y) * (eye.x - from.x) > 0;
      return facesAway ? [[from, to, beyond(to), beyond(from)]] : [];
    }),
  );
  context.fillStyle = '#02040a90';
  context.fill(pathOf(shadows));
}

function beam(context: Context, tank: TankFrame, color: string, isSelected: boolean, terrain: Terrain): void {
  const { degrees, size, alpha } = beamOf(tank, isSelected);
  const picture = art.beam(color, degrees);
  const reach = size * picture.height;
  const side = tank.radarSweep < 0 ? -1 : 1;
  const rim = Array.from({ length: degrees + 3 }, (_, degree) => {
    const heading = tank.radarHeading - side * toRadians(degree);
    const [across, up] = [reach * Math.sin(heading), reach * Math.cos(heading)];
    const share = Math.min(1, terrain.firstBlock(tank, { x: tank.x + across, y: tank.y + up }));
    return { x: tank.x + share * across, y: tank.y + share * up };
  });
  context.save();
  context.clip(pathOf([[tank, ...rim]]));
  context.globalAlpha = alpha;
  context.translate(tank.x, tank.y);
  context.rotate(-tank.radarHeading);
  context.scale(side * size, -size);
  context.translate(0, -picture.height / 2);
  picture.draw(context);
  context.restore();
}
