import { AdvancedRobot, Bullet, Droid, JuniorRobot, RateControlRobot, Robot, TeamRobot } from 'affect-arena/bot';
import { eventField, Interpreter } from './interpreter.ts';

const BASES = {
  basic: Robot,
  advanced: AdvancedRobot,
  team: TeamRobot,
  droid: Droid,
  rate: RateControlRobot,
  junior: JuniorRobot,
};

const EVENT_FIELDS = {
  ScannedRobot: 'name bearingRadians distance energy headingRadians velocity',
  HitByBullet: 'bearingRadians bullet',
  BulletHit: 'name energy bullet',
  BulletHitBullet: 'bullet hitBullet',
  BulletMissed: 'bullet',
  HitRobot: 'name bearingRadians energy myFault',
  HitWall: 'bearingRadians',
  RobotDeath: 'name',
  Message: 'sender message',
  Custom: 'name',
  Status: 'distanceRemaining turnRemainingRadians gunTurnRemainingRadians radarTurnRemainingRadians others',
  RoundEnded: 'round turns totalTurns',
  BattleEnded: 'rank score',
  Win: '',
  Death: '',
};
const JUNIOR_EVENTS = ['ScannedRobot', 'HitByBullet', 'HitRobot', 'HitWall'];
const ODD_HANDLERS = { Message: 'onMessageReceived', Custom: 'onCustomEvent' };

function fieldsOf(source, fields) {
  const entries = (fields.match(/\w+/g) ?? []).map((field) => [field, eventField(source, field)]);
  return Object.fromEntries(
    entries.map(([field, value]) => [field, value instanceof Bullet ? describeBullet(value) : value]),
  );
}

function describeBullet(bullet) {
  return { id: bullet.hashCode(), owner: bullet.getName(), ...fieldsOf(bullet, 'victim x y headingRadians power') };
}

function describeEvent(type, event) {
  if (event === undefined) return { type };
  const source = event.getStatus?.() ?? event.getResults?.() ?? event;
  return { type, time: event.getTime(), ...fieldsOf(source, EVENT_FIELDS[type]) };
}

/** A robot class that runs a trace's program, and adds each event that it handles to `log`. */
export function probeClass({ name, kind, program }, log) {
  class Probe extends BASES[kind] {
    interpreter = new Interpreter(this, log);

    *run() {
      if (kind === 'junior') return yield* this.interpreter.block(program.run, null);
      yield* this.interpreter.block(program.init, null);
      while (program.run.length > 0) yield* this.interpreter.block(program.run, null);
    }
  }
  for (const type of kind === 'junior' ? JUNIOR_EVENTS : Object.keys(EVENT_FIELDS)) {
    if (type === 'Status' && !program.on.Status) continue;
    Probe.prototype[ODD_HANDLERS[type] ?? `on${type}`] = function (event) {
      log.push(describeEvent(type, event));
      return program.on[type] && this.interpreter.block(program.on[type], event);
    };
  }
  return Object.defineProperty(Probe, 'name', { value: name });
}
