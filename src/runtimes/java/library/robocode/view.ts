import { Bullet } from '../../../../api/bullet.ts';
import { work } from '../../../../core/work.ts';
import { JavaObject } from '../../vm/object.ts';
import type { Implementation } from '../../vm/type.ts';
import { defineException, JavaError } from '../lang/throwable.ts';

const VIEW_COST = 20;

export const RobotException = defineException('robocode.exception.RobotException', JavaError);
for (const name of ['Aborted', 'Death', 'Disabled', 'Win', 'EventInterrupted'])
  defineException(`robocode.exception.${name}Exception`, JavaError);

/** As in Robocode, a robot can do nothing while it is being made. */
const UNREADY: unknown = new Proxy(Object.freeze({}), {
  get(_, name) {
    throw new RobotException(
      `You cannot call the ${String(name)}() method before your run() method is called, or on a robot that you made yourself.`,
    );
  },
  set: () => true,
});

/** What Java sees of a robot, an event or another object of our API. */
export class View<Counterpart = unknown> extends JavaObject {
  constructor(public api = UNREADY as Counterpart) {
    super();
  }
}

/** The class of view for each class of our API. */
export const VIEWS = new Map<unknown, Implementation>();

/** A robot may tell its bullets apart with `==`. */
const bullets = new WeakMap<Bullet, View>();

export function viewOf(counterpart: object | null): View | null {
  if (counterpart === null) return null;
  work.done += VIEW_COST;
  const view = new (VIEWS.get(counterpart.constructor) as typeof View)(counterpart);
  if (!(counterpart instanceof Bullet)) return view;
  if (!bullets.has(counterpart)) bullets.set(counterpart, view);
  return bullets.get(counterpart) as View;
}
