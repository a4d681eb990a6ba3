import { factsOfBullet } from '../api/bullet.ts';
import * as api from '../api/index.ts';
import { frozenCopy } from '../api/plain-data.ts';
import { InputError, quote } from '../core/input-error.ts';
import * as types from '../rules/events.ts';
import { EventRecord } from '../rules/events.ts';
import { mapScores, type Standing } from '../rules/scores.ts';

/** What the engine would have told a tank, for its robot to get this event. */
export function recordOf(event: api.Event): EventRecord {
  if (event instanceof api.ScannedRobotEvent) {
    return new EventRecord(types.SCANNED_ROBOT, {
      name: event.getName(),
      bearing: event.getBearingRadians(),
      distance: event.getDistance(),
      energy: event.getEnergy(),
      heading: event.getHeadingRadians(),
      velocity: event.getVelocity(),
      isSentry: event.isSentryRobot(),
    });
  }
  if (event instanceof api.HitByBulletEvent) {
    return new EventRecord(types.HIT_BY_BULLET, { bearing: event.getBearingRadians(), bullet: bulletOf(event) });
  }
  if (event instanceof api.HitRobotEvent) {
    const [name, bearing, energy] = [event.getName(), event.getBearingRadians(), event.getEnergy()];
    return new EventRecord(types.HIT_ROBOT, { name, bearing, energy, myFault: event.isMyFault() });
  }
  if (event instanceof api.BulletHitEvent) {
    return new EventRecord(types.BULLET_HIT, {
      name: event.getName(),
      energy: event.getEnergy(),
      bullet: bulletOf(event),
    });
  }
  if (event instanceof api.BulletHitBulletEvent) {
    const hitBullet = bulletOf(event, event.getHitBullet());
    return new EventRecord(types.BULLET_HIT_BULLET, { bullet: bulletOf(event), hitBullet });
  }
  if (event instanceof api.MessageEvent) {
    const message = frozenCopy(event.getMessage(), 'The message');
    return new EventRecord(types.MESSAGE, { sender: event.getSender(), message });
  }
  if (event instanceof api.RoundEndedEvent) {
    const end = { round: event.getRound(), turns: event.getTurns(), totalTurns: event.getTotalTurns() };
    return new EventRecord(types.ROUND_ENDED, end);
  }
  if (event instanceof api.BattleEndedEvent) return new EventRecord(types.BATTLE_ENDED, standingOf(event.getResults()));
  if (event instanceof api.BulletMissedEvent) return new EventRecord(types.BULLET_MISSED, bulletOf(event));
  if (event instanceof api.HitWallEvent) return new EventRecord(types.HIT_WALL, event.getBearingRadians());
  if (event instanceof api.RobotDeathEvent) return new EventRecord(types.ROBOT_DEATH, event.getName());
  if (event instanceof api.CustomEvent) return new EventRecord(types.CUSTOM, event.getCondition());
  if (event instanceof api.WinEvent) return new EventRecord(types.WIN, null);
  if (event instanceof api.DeathEvent) return new EventRecord(types.DEATH, null);
  const given = event instanceof api.Event ? `a ${event.constructor.name}` : quote(event);
  throw new InputError(
    `hand was given ${given}, but it takes events such as new HitWallEvent(0). Each turn brings its own StatusEvent, and none is skipped.`,
  );
}

function bulletOf(event: { getBullet(): api.Bullet }, bullet = event.getBullet()) {
  if (bullet instanceof api.Bullet) return factsOfBullet(bullet);
  throw new InputError(
    `The bullet of a ${event.constructor.name} is ${quote(bullet)}, but it must be a new Bullet(…).`,
  );
}

function standingOf(results: api.BattleResults): Standing {
  const scores = mapScores((column) =>
    Reflect.get(
      results,
      column.replace(/./, (initial) => `get${initial.toUpperCase()}`),
    ).call(results),
  );
  return { name: results.getTeamLeaderName(), rank: results.getRank(), ...scores };
}
