import { AdvancedRobot } from '../../api/advanced-robot.ts';
import { HANDLER_NAMES } from '../../api/delivery.ts';
import type { Event } from '../../api/event.ts';
import { JuniorRobot } from '../../api/junior-robot.ts';
import { RateControlRobot } from '../../api/rate-control-robot.ts';
import { Robot } from '../../api/robot.ts';
import { TeamRobot } from '../../api/team-robot.ts';
import type { Turns } from '../../api/turns.ts';
import type { Chassis } from '../../rules/controller.ts';
import { newGraphics } from './library/awt/graphics.ts';
import { consoleStream } from './library/io/print-stream.ts';
import { construct } from './library/lang/class.ts';
import { Peer } from './library/robocode/classes.ts';
import type { View } from './library/robocode/view.ts';
import { blockingKey } from './translator/names.ts';
import { ABANDONED, caught } from './vm/support.ts';
import { libraryType, type Type } from './vm/type.ts';

type Methods = Readonly<Record<string, ((argument?: unknown) => unknown) | undefined>>;

/** Which of a robot's listeners hears each event that is not a basic one. */
const LISTENERS: Readonly<Record<string, string>> = {
  run: 'getRobotRunnable$',
  onCustomEvent: 'getAdvancedEventListener$',
  onMessageReceived: 'getTeamEventListener$',
  onPaint: 'getPaintEventListener$',
};
const JUNIOR_HOOKS = ['run', 'onScannedRobot', 'onHitByBullet', 'onHitRobot', 'onHitWall'];

const is = (type: Type, name: string): boolean => type.isA(libraryType(`robocode.${name}`));
/** The library's own handlers do nothing, so their events need not be made. */
const IGNORING = libraryType('robocode.TeamRobot').implementation?.prototype as Methods;

export const isRobot = (type: Type): boolean => is(type, 'robotinterfaces.IBasicRobot');

export function chassisOf(type: Type): Chassis {
  return {
    advanced: is(type, 'robotinterfaces.IAdvancedRobot'),
    radio: is(type, 'robotinterfaces.ITeamRobot'),
    radar: !is(type, 'Droid'),
    sentry: is(type, 'BorderSentry'),
  };
}

/** A Java method that takes turns. Abandoning it runs its `finally` blocks, as Robocode's signals do. */
class JavaTurns implements Turns {
  constructor(private readonly turns: Generator<unknown, void>) {}

  next(): IteratorResult<unknown, void> {
    try {
      return this.turns.next();
    } catch (thrown) {
      throw caught(thrown);
    }
  }

  return(): IteratorResult<unknown, void> {
    try {
      this.turns.throw(ABANDONED);
      this.turns.return();
    } catch (thrown) {
      if (thrown !== ABANDONED) throw caught(thrown);
    }
    return { done: true, value: undefined };
  }

  [Symbol.iterator](): this {
    return this;
  }
}

/** A hook of our API that calls a method of `listener`, if that has one of its own. */
function hook<Given>(listener: Methods, key: string, toJava: (given: Given) => unknown, mayWait = true) {
  const [blocking, plain] = [mayWait && listener[blockingKey(key)], listener[key]];
  if (blocking)
    return (given: Given) => new JavaTurns(blocking.call(listener, toJava(given)) as Generator<unknown, void>);
  if (plain === undefined || plain === IGNORING[key]) return undefined;
  return (given: Given): void => {
    try {
      plain.call(listener, toJava(given));
    } catch (thrown) {
      throw caught(thrown);
    }
  };
}

/** For each hook of our API: the getter of its listener, that listener's method, and what makes its argument. */
const HOOKS = ['run', 'onPaint', ...HANDLER_NAMES].map((name): [string, string, string, (given: never) => unknown] => {
  const getter = LISTENERS[name] ?? 'getBasicEventListener$';
  if (name === 'run') return [name, getter, 'run$', () => null];
  if (name === 'onPaint') return [name, getter, 'onPaint$Graphics2D', newGraphics];
  const event = `${name.replace(/^on|Received$|Event$/g, '')}Event`;
  const EventView = libraryType(`robocode.${event}`).implementation as typeof View;
  return [name, getter, `${name}$${event}`, (given: Event) => new EventView(given)];
});

const hooksOf = (java: Methods): [string, unknown][] =>
  HOOKS.map(([name, getter, key, toJava]) => [
    name,
    hook((java[getter]?.() ?? {}) as Methods, key, toJava, name !== 'onPaint'),
  ]);

function newBody(type: Type): Robot | JuniorRobot {
  const { advanced, radio } = chassisOf(type);
  if (is(type, 'JuniorRobot')) return new JuniorRobot();
  if (is(type, 'RateControlRobot')) return new RateControlRobot();
  return radio ? new TeamRobot() : advanced ? new AdvancedRobot() : new Robot();
}

/** Makes a Java robot for a round, and a robot of our API that is its body and passes the events on to it. */
export function createRobot(type: Type): Robot | JuniorRobot {
  try {
    const body = newBody(type);
    const java = construct<Methods>(type);
    java.setOut$PrintStream?.(consoleStream());
    java.setPeer$IBasicRobotPeer?.(new Peer(body));
    const hooks =
      body instanceof JuniorRobot
        ? JUNIOR_HOOKS.map((name) => [name, hook(java, `${name}$`, () => null)])
        : hooksOf(java);
    return Object.assign(body, Object.fromEntries(hooks.filter(([, method]) => method !== undefined)));
  } catch (thrown) {
    throw caught(thrown);
  }
}
