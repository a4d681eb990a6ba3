import { type BattleOptions, runBattle } from 'affect-arena';
import {
  AdvancedRobot,
  Driver,
  defineTeam,
  Gun,
  isSituationReport,
  Radar,
  Situation,
  TacticalRobot,
  type Tactics,
  TeamRobot,
  type Turns,
} from 'affect-arena/bot';
import { expect } from 'vitest';

/** A bot wired to all the tactics, which counts its mishaps. Subclasses say what it does each turn. */
export abstract class Tactician extends TeamRobot {
  readonly situation = new Situation(this);
  readonly radar = new Radar(this, this.situation);
  readonly gun = new Gun(this, this.situation);
  readonly driver = new Driver(this, this.situation);
  readonly counts = { hits: 0, misses: 0, matesHit: 0, wallsHit: 0, rams: 0 };

  abstract act(): void;

  override *run(): Turns {
    while (true) {
      this.situation.update();
      this.act();
      if (this.getTime() % 5 === 0) this.broadcastMessage(this.situation.report());
      yield* this.execute();
    }
  }
  override onScannedRobot(event) {
    this.situation.onScannedRobot(event);
  }
  override onRobotDeath(event) {
    this.situation.onRobotDeath(event);
  }
  override onMessageReceived(event) {
    const message = event.getMessage();
    if (isSituationReport(message)) this.situation.hear(message);
  }
  override onBulletHit(event) {
    this.situation.onBulletHit(event);
    this.counts[this.isTeammate(event.getName()) ? 'matesHit' : 'hits']++;
  }
  override onBulletMissed() {
    this.counts.misses++;
  }
  override onHitWall() {
    this.counts.wallsHit++;
  }
  override onHitRobot(event) {
    if (event.isMyFault()) this.counts.rams++;
  }
}

/** A bot that calls `act` each turn, and the sum of a count over all its tanks and rounds. */
export function tactician(act: (bot: Tactician) => void) {
  const tanks: Tactician[] = [];
  class Subject extends Tactician {
    act() {
      if (this.getTime() === 0) tanks.push(this);
      act(this);
    }
  }
  const total = (count: keyof Tactician['counts']) => tanks.reduce((sum, tank) => sum + tank.counts[count], 0);
  return { bot: Subject, tanks, total };
}

/** Locks on the nearest enemy and shoots at it. */
export function fight({ situation, radar, gun }: Tactician) {
  const target = situation.nearestEnemy();
  radar.watch(target);
  gun.engage(target);
  return target;
}

/** Drives in a circle and never fires. */
export class Circler extends AdvancedRobot {
  override *run(): Turns {
    this.setMaxTurnRate(4);
    this.setTurnRight(1e6);
    while (true) yield* this.ahead(1e6);
  }
}

export function teamOf(...bots) {
  return defineTeam({ name: 'Testers', members: bots.map((bot) => ({ bot })) });
}

/** One seeded round by default, which no bot may fault in. A start is `[x, y, heading]`. */
export async function play(contestants, starts: number[][] = [], options: Partial<BattleOptions> = {}) {
  const startPositions = starts.map(([x, y, heading = 0]) => ({ x, y, heading }));
  const result = await runBattle({ contestants, rounds: 1, seed: 'tactics', startPositions, ...options });
  expect(result.faults).toEqual([]);
  return result;
}

/** A `TacticalRobot` that calls `act(tactics, bot)` each turn, and a list of all its tanks and the hits they took. */
export function tactical(act: (tactics: Tactics, bot: TacticalRobot) => void) {
  const tanks: TacticalRobot[] = [];
  const hits: { round: number; by: string }[] = [];
  class Subject extends TacticalRobot {
    override *run(): Turns {
      tanks.push(this);
      while (true) {
        this.tactics.update();
        act(this.tactics, this);
        yield* this.execute();
      }
    }
    override onHitByBullet(event) {
      super.onHitByBullet(event);
      hits.push({ round: this.getRoundNum(), by: event.getName() });
    }
  }
  return { bot: Subject, tanks, hits };
}
