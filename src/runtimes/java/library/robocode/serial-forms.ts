import { Event } from '../../../../api/event.ts';
import { descriptorOf } from '../../classes/descriptors.ts';
import { methodKey } from '../../translator/names.ts';
import { call, defineSerialForm } from '../io/serial-form.ts';
import './classes.ts';
import type { View } from './view.ts';

const TEXT = descriptorOf('java.lang.String');
const BULLET = descriptorOf('robocode.Bullet');

/** What mates may send each other. Each constructor's parameters, as a field's name, its type and its getter. */
// biome-ignore format: a table
const PARTS: Readonly<Record<string, string>> = {
  Bullet: `headingRadians D getHeadingRadians, x D getX, y D getY, power D getPower, ownerName ${TEXT} getName,
    victimName ${TEXT} getVictim, isActive Z isActive, bulletId I hashCode`,
  ScannedRobotEvent: `name ${TEXT} getName, energy D getEnergy, bearing D getBearingRadians, distance D getDistance,
    heading D getHeadingRadians, velocity D getVelocity, isSentryRobot Z isSentryRobot`,
  HitByBulletEvent: `bearing D getBearingRadians, bullet ${BULLET} getBullet`,
  HitRobotEvent: `robotName ${TEXT} getName, bearing D getBearingRadians, energy D getEnergy, atFault Z isMyFault`,
  HitWallEvent: 'bearing D getBearingRadians',
  BulletHitEvent: `name ${TEXT} getName, energy D getEnergy, bullet ${BULLET} getBullet`,
  BulletHitBulletEvent: `bullet ${BULLET} getBullet, hitBullet ${BULLET} getHitBullet`,
  BulletMissedEvent: `bullet ${BULLET} getBullet`,
  RobotDeathEvent: `robotName ${TEXT} getName`,
  DeathEvent: '',
  WinEvent: '',
};

function stamp(event: Event, time: unknown, priority: unknown): Event {
  event.setTime(Number(time));
  event.setPriority(Number(priority));
  return event;
}

defineSerialForm<View<Event>>('robocode.Event', {
  uid: 1,
  fields: { time: 'J', priority: 'I' },
  get: ({ api }) => ({ time: api.getTime(), priority: api.getPriority() }),
  set(view, { time, priority }) {
    view.api = stamp(new Event(), time, priority);
  },
});

for (const [name, list] of Object.entries(PARTS)) {
  const parts = Array.from(list.matchAll(/(\w+) (\S+) (\w+)/g), ([, field = '', type = '', getter]) => ({
    field,
    type,
    getter,
  }));
  const construct = methodKey('<init>', `(${parts.map(({ type }) => type).join('')})V`);
  defineSerialForm<View>(`robocode.${name}`, {
    uid: 1,
    fields: Object.fromEntries(parts.map(({ field, type }) => [field, type])),
    get: (view) => Object.fromEntries(parts.map(({ field, getter }) => [field, call(view, `${getter}$`)])),
    set(view, values) {
      const before = view.api;
      call(view, construct, ...parts.map(({ field, type }) => (type === 'Z' ? Boolean(values[field]) : values[field])));
      if (before instanceof Event) stamp(view.api as Event, before.getTime(), before.getPriority());
    },
  });
}
