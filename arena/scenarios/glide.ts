import type { Shape } from 'affect-arena/scenarios';

/** In the scene's pixels. What moves further in a step has jumped, or is something else. */
const LONGEST_GLIDE = 45;

/** The opacity is left out, since a glow fades as it moves. */
const lookOf = ({ kind, color, text, points }: Shape): string =>
  `${kind} ${color.slice(0, 7)} ${points.length} ${text}`;
const numbersOf = ({ x, y, width, height, points }: Shape): number[] => [x, y, width, height, ...points];

function byLook(shapes: readonly Shape[]): Map<string, Shape[]> {
  const groups = new Map<string, Shape[]>();
  for (const shape of shapes) {
    const look = lookOf(shape);
    if (groups.get(look)?.push(shape) === undefined) groups.set(look, [shape]);
  }
  return groups;
}

/**
 * Gives the pictures between two steps, by the share of the way. Shapes have no names, so those of one look are paired
 * in their order, if there are as many as before. Any other is simply shown as it ends.
 */
export function glide(before: readonly Shape[], after: readonly Shape[]): (share: number) => Shape[] {
  const earlier = byLook(before);
  const origins = new Map<Shape, number[]>();
  for (const [look, shapes] of byLook(after)) {
    const partners = earlier.get(look);
    if (partners?.length !== shapes.length) continue;
    for (const [place, shape] of shapes.entries()) {
      const from = numbersOf(partners[place] as Shape);
      const gaps = numbersOf(shape).map((value, at) => Math.abs(value - (from[at] as number)));
      const longest = Math.max(...gaps);
      if (longest > 0 && longest <= LONGEST_GLIDE) origins.set(shape, from);
    }
  }
  return (share) =>
    after.map((shape) => {
      const to = numbersOf(shape);
      const now = origins.get(shape)?.map((from, at) => from + share * ((to[at] as number) - from));
      if (now === undefined) return shape;
      const [x, y, width, height, ...points] = now as [number, number, number, number, ...number[]];
      return { ...shape, x, y, width, height, points };
    });
}
