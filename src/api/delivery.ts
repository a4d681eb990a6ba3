import { work } from '../core/work.ts';
import * as types from '../rules/events.ts';
import type { Standing } from '../rules/scores.ts';
import * as battle from './battle-events.ts';
import { BattleResults } from './battle-results.ts';
import type { Cockpit } from './cockpit.ts';
import * as combat from './combat-events.ts';
import type { Condition } from './condition.ts';
import { type Event, stampNextEvent } from './event.ts';
import { Handlers } from './handlers.ts';
import { RobotStatus, StatusEvent } from './status.ts';

type MakeEvent<Facts> = (facts: Facts, cockpit: Cockpit) => Event;

interface Route {
  readonly make: MakeEvent<unknown>;
  readonly handler: string;
  /** The handler that does nothing. While a bot keeps it, the event need not be built. */
  readonly ignore: unknown;
}

const routes: Route[] = [];

function route<Facts>(type: types.EventType<Facts>, handler: string, make: MakeEvent<Facts>): void {
  routes[type.index] = {
    make: make as MakeEvent<unknown>,
    handler,
    ignore: Handlers.prototype[handler as keyof Handlers],
  };
}

route(types.ROUND_ENDED, 'onRoundEnded', (end) => new battle.RoundEndedEvent(end.round, end.turns, end.totalTurns));
route(types.WIN, 'onWin', () => new battle.WinEvent());
route(types.BATTLE_ENDED, 'onBattleEnded', (row) => new battle.BattleEndedEvent(false, resultsOf(row)));
route(types.STATUS, 'onStatus', (_, cockpit) => new StatusEvent(new RobotStatus(cockpit)));
route(types.CUSTOM, 'onCustomEvent', (condition) => new battle.CustomEvent(condition as Condition));
route(types.MESSAGE, 'onMessageReceived', ({ sender, message }) => new battle.MessageEvent(sender, message));
route(types.ROBOT_DEATH, 'onRobotDeath', (name) => new combat.RobotDeathEvent(name));
route(types.BULLET_MISSED, 'onBulletMissed', (bullet, { bullets }) => new combat.BulletMissedEvent(bullets.of(bullet)));
route(types.BULLET_HIT_BULLET, 'onBulletHitBullet', ({ bullet, hitBullet }, { bullets }) => {
  return new combat.BulletHitBulletEvent(bullets.of(bullet), bullets.of(hitBullet));
});
route(types.BULLET_HIT, 'onBulletHit', ({ name, energy, bullet }, { bullets }) => {
  return new combat.BulletHitEvent(name, energy, bullets.of(bullet));
});
route(types.HIT_ROBOT, 'onHitRobot', (hit) => new combat.HitRobotEvent(hit.name, hit.bearing, hit.energy, hit.myFault));
route(types.HIT_WALL, 'onHitWall', (bearing) => new combat.HitWallEvent(bearing));
route(types.HIT_BY_BULLET, 'onHitByBullet', ({ bearing, bullet }, { bullets }) => {
  return new combat.HitByBulletEvent(bearing, bullets.of(bullet));
});
route(types.SCANNED_ROBOT, 'onScannedRobot', (sighting) => new combat.ScannedRobotEvent(sighting));
route(types.DEATH, 'onDeath', () => new battle.DeathEvent());

function resultsOf(row: Standing): BattleResults {
  // biome-ignore format: one argument a line would fill a page
  return new BattleResults(
    row.name, row.rank, row.score, row.survival, row.lastSurvivorBonus, row.bulletDamage, row.bulletDamageBonus,
    row.ramDamage, row.ramDamageBonus, row.firsts, row.seconds, row.thirds,
  );
}

function routeOf(type: types.EventType): Route {
  return routes[type.index] as Route;
}

export function handlerName(type: types.EventType): string {
  return routeOf(type).handler;
}

export const HANDLER_NAMES: readonly string[] = routes.flatMap(({ handler }) => handler);

export type Handler = (this: Handlers, event: Event) => unknown;

/** The bot's handler for each type of event, by the type's index; null where it has none of its own. */
export function findHandlers(bot: Handlers): (Handler | null)[] {
  return Array.from(routes, (known: Route | undefined) => {
    if (known === undefined) return null;
    const handler = bot[known.handler as keyof Handlers];
    return handler === known.ignore ? null : (handler as Handler);
  });
}

export function eventView(record: types.EventRecord, cockpit: Cockpit): Event {
  if (record.view === null) {
    stampNextEvent(record);
    record.view = routeOf(record.type).make(record.facts, cockpit);
  }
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
