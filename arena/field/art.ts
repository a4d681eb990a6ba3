import { INK } from '../ui/palette.ts';
import type { Picture } from './brush.ts';

// Everything here points north, and is measured in the field's pixels. Colours are `#rrggbb`.

type Context = CanvasRenderingContext2D;
type Paint = string | CanvasGradient;

const TURN = 2 * Math.PI;

function box(context: Context, paint: Paint, x: number, y: number, width: number, height: number, radius = 0): void {
  context.fillStyle = paint;
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

function disc(context: Context, paint: Paint, radius: number, y = 0): void {
  box(context, paint, -radius, y - radius, 2 * radius, 2 * radius, radius);
}

function stroke(context: Context, paint: Paint, width: number, path: string): void {
  context.strokeStyle = paint;
  context.lineWidth = width;
  context.stroke(new Path2D(path));
}

function circle(radius: number): string {
  return `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

function blend(gradient: CanvasGradient, ...colors: string[]): CanvasGradient {
  for (const [place, color] of colors.entries()) gradient.addColorStop(place / (colors.length - 1), color);
  return gradient;
}

function glowOf(context: Context, radius: number, ...colors: string[]): void {
  disc(context, blend(context.createRadialGradient(0, 0, 0, 0, 0, radius), ...colors), radius);
}

function square(key: string, side: number, draw: Picture['draw'], detail = 2): Picture {
  return { key, width: side, height: side, detail, draw };
}

/** Tracks and body. A captain has two chevrons. */
export function hull(color: string, isCaptain: boolean): Picture {
  return square(`hull ${color} ${isCaptain}`, 48, (context) => {
    box(context, '#00000055', -21, -21, 42, 43, 8);
    for (const left of [-19, 10]) {
      box(context, '#4a5673', left, -19, 9, 38, 3.5);
      for (let y = -16; y < 17; y += 4.4) box(context, '#1a2133', left, y, 9, 1.7);
    }
    const body = new Path2D('M-9-19h18l4.5 6v28l-2.5 3h-22l-2.5-3v-28z');
    context.fillStyle = color;
    context.fill(body);
    context.fillStyle = blend(context.createLinearGradient(0, -19, 0, 18), '#ffffff50', '#ffffff00', '#00000060');
    context.fill(body);
    context.strokeStyle = `${INK}aa`;
    context.stroke(body);
    stroke(context, `${INK}90`, 1.3, 'M-7 12.5h14M-7 15.2h14');
    stroke(context, '#ffffffdd', 1.6, `M-7-13l7-3.5 7 3.5${isCaptain ? 'M-7-9.5l7-3.5 7 3.5' : ''}`);
  });
}

/** The barrel and the dome, rimmed so that a black livery still shows. */
export function turret(dome: string, barrel: string): Picture {
  return square(`turret ${dome} ${barrel}`, 66, (context) => {
    box(context, INK, -3.4, -30, 6.8, 26, 1);
    box(context, '#dfe6f5', -2.3, -29, 4.6, 25);
    box(context, INK, -4.6, -31.5, 9.2, 8, 2);
    box(context, barrel, -3.5, -30.4, 7, 5.8, 1.2);
    disc(context, '#00000050', 11, 1);
    disc(context, INK, 10);
    disc(context, '#dfe6f5', 9);
    disc(context, dome, 7.4);
    disc(context, blend(context.createLinearGradient(0, -8, 0, 8), '#ffffff50', '#00000050'), 7.4);
  });
}

/** The radar's dish. */
export function dish(color: string): Picture {
  return square(`dish ${color}`, 22, (context) => {
    const path = 'M-7-4q7 7 14 0M0 0v-5';
    stroke(context, INK, 4.2, path);
    stroke(context, color, 2, path);
  });
}

/** A radar's beam, trailing `degrees` behind north. */
export function beam(color: string, degrees: number): Picture {
  const reach = 170;
  const trail = (Math.max(degrees, 2) / 360) * TURN;
  const draw = (context: Context): void => {
    context.translate(0, reach / 2);
    context.fillStyle = blend(context.createRadialGradient(0, 0, 0, 0, 0, reach), `${color}22`, `${color}00`);
    // Ever narrower wedges pile up towards the leading edge.
    for (let share = 1; share > 0; share -= 1 / 8) {
      context.beginPath();
      context.moveTo(0, 0);
      context.arc(0, 0, reach, -TURN / 4 - share * trail, -TURN / 4);
      context.fill();
    }
  };
  return { key: `beam ${color} ${degrees}`, width: 2 * reach * Math.sin(trail), height: reach, detail: 1, draw };
}

/** A bullet, with its tail. */
export function comet(color: string): Picture {
  const draw = (context: Context): void => {
    context.fillStyle = blend(context.createLinearGradient(0, 0, 0, 44), `${color}cc`, `${color}00`);
    context.fill(new Path2D('M-3.6 0h7.2l-3.6 44z'));
    glowOf(context, 13, `${color}dd`, `${color}40`, `${color}00`);
    disc(context, color, 4.2);
    disc(context, '#ffffff', 2.7);
  };
  return { key: `comet ${color}`, width: 26, height: 90, draw };
}

/** A soft light, 50 in radius. */
export function glow(color: string): Picture {
  const draw = (context: Context): void =>
    glowOf(context, 50, ...['ff', 'b0', '50', '18', '00'].map((alpha) => color + alpha));
  return square(`glow ${color}`, 100, draw, 1);
}

/** A white-hot flash, 50 in radius. */
export const FIRE = square(
  'fire',
  100,
  (context) => glowOf(context, 50, '#fff', '#ffe9a8', '#ff9a3cb0', '#e0401c40', '#e0401c00'),
  1,
);

/** A thin circle, 50 in radius. */
export function ring(color: string): Picture {
  return square(`ring ${color}`, 104, (context) => stroke(context, color, 2.4, circle(50)));
}

/** A short streak. */
export const SPARK = square('spark', 12, (context) => stroke(context, '#ffe2a0', 2, 'M0-4v8'));

/** What a pair of tracks leaves on the floor. */
export function tread(color: string): Picture {
  return {
    key: `tread ${color}`,
    width: 40,
    height: 12,
    draw: (context) => stroke(context, color, 2, 'M-17-3h5M12-3h5M-17 3h5M12 3h5'),
  };
}

/** A burnt-out tank. */
export function wreck(color: string): Picture {
  return square(`wreck ${color}`, 90, (context) => {
    glowOf(context, 45, '#000000c0', '#00000080', '#00000000');
    for (const left of [-18, 10]) box(context, '#242c40', left, -17, 8, 34, 3);
    box(context, '#1a2133', -12, -15, 24, 30, 3);
    stroke(context, `${color}80`, 2.6, 'M-6-6l12 12M6-6l-12 12');
  });
}

/** Sights on the tank that a team voted for. */
export function reticle(color: string): Picture {
  return square(`reticle ${color}`, 96, (context) => {
    for (let quarter = 0; quarter < 4; quarter++) {
      context.rotate(TURN / 4);
      stroke(context, color, 2.8, 'M-16-32.2a36 36 0 0 1 32 0M0-44v14');
    }
  });
}

/** Marks the tank in the inspector. */
export const HALO = square('halo', 80, (context) => {
  context.setLineDash([0.1, 7.06]);
  stroke(context, '#ffffff', 2.6, circle(36));
});

/** A line 100 long, which grows stronger towards the north. */
export function thread(color: string): Picture {
  const draw = (context: Context): void =>
    box(context, blend(context.createLinearGradient(0, 50, 0, -50), `${color}10`, color), -0.8, -50, 1.6, 100);
  return { key: `thread ${color}`, width: 4, height: 100, draw };
}
