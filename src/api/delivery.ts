import { isSlipFor } from '../core/nearest-name.ts';
import { work } from '../core/work.ts';
import * as types from '../rules/events.ts';
import * as battle from './battle-events.ts';
import type { Cockpit } from './cockpit.ts';
import * as combat from './combat-events.ts';
import type { Event } from './event.ts';
import { Handlers } from './handlers.ts';
import { StatusEvent } from './status.ts';

type View<Facts> = new (record: types.EventRecord<Facts>, cockpit: Cockpit) => Event;

interface Route {
  readonly View: View<unknown>;
  readonly handler: string;
  /** The handler that does nothing. While a bot keeps it, the event need not be built. */
  readonly ignore: unknown;
}

const routes: Route[] = [];

function route(type: types.EventType, View: View<never>, handler: string): void {
  routes[type.index] = { View: View as View<unknown>, handler, ignore: Handlers.prototype[handler as keyof Handlers] };
}

route(types.ROUND_ENDED, battle.RoundEndedEvent, 'onRoundEnded');
route(types.WIN, battle.WinEvent, 'onWin');
route(types.BATTLE_ENDED, battle.BattleEndedEvent, 'onBattleEnded');
route(types.STATUS, StatusEvent, 'onStatus');
route(types.CUSTOM, battle.CustomEvent, 'onCustomEvent');
route(types.MESSAGE, battle.MessageEvent, 'onMessageReceived');
route(types.ROBOT_DEATH, combat.RobotDeathEvent, 'onRobotDeath');
route(types.BULLET_MISSED, combat.BulletMissedEvent, 'onBulletMissed');
route(types.BULLET_HIT_BULLET, combat.BulletHitBulletEvent, 'onBulletHitBullet');
route(types.BULLET_HIT, combat.BulletHitEvent, 'onBulletHit');
route(types.HIT_ROBOT, combat.HitRobotEvent, 'onHitRobot');
route(types.HIT_WALL, combat.HitWallEvent, 'onHitWall');
route(types.HIT_BY_BULLET, combat.HitByBulletEvent, 'onHitByBullet');
route(types.SCANNED_ROBOT, combat.ScannedRobotEvent, 'onScannedRobot');
route(types.DEATH, battle.DeathEvent, 'onDeath');

function routeOf(type: types.EventType): Route {
  return routes[type.index] as Route;
}

export function handlerName(type: types.EventType): string {
  return routeOf(type).handler;
}

export type Handler = (this: Handlers, event: Event) => unknown;

/** The bot's handler for each type of event, by the type's index; null where it has none of its own. */
export function findHandlers(bot: Handlers): (Handler | null)[] {
  return Array.from(routes, (known: Route | undefined) => {
    if (known === undefined) return null;
    const handler = bot[known.handler as keyof Handlers];
    return handler === known.ignore ? null : (handler as Handler);
  });
}

/** Says which method of the bot, if any, looks like a handler with a slip in its name, and so would never be called. */
export function misspeltHandler(bot: Handlers): string | undefined {
  const known = [...routes.flatMap((route) => route.handler), 'onPaint', 'onSkippedTurn'];
  for (
    let owner = Object.getPrototypeOf(bot);
    owner !== null && owner !== Handlers.prototype;
    owner = Object.getPrototypeOf(owner)
  ) {
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (!/^on/i.test(name) || known.includes(name)) continue;
      const meant = known.find((handler) => isSlipFor(name, handler) && !Object.hasOwn(owner, handler));
      if (meant !== undefined) return `${name} is no handler, so no event calls it. Did you mean ${meant}?`;
    }
  }
  return undefined;
}

export function eventView(record: types.EventRecord, cockpit: Cockpit): Event {
  record.view ??= new (routeOf(record.type).View)(record, cockpit);
  return record.view as Event;
}

export function queuedEvents<Wanted extends Event>(
  cockpit: Cockpit,
  wanted: new (...args: never[]) => Wanted,
): Wanted[] {
  work.done += 80 + 20 * cockpit.queue.size;
  const events = cockpit.queue.toArray().map((record) => eventView(record, cockpit));
  return events.filter((event): event is Wanted => event instanceof wanted);
}
