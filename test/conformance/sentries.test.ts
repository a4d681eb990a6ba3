import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { defineTeam, TeamRobot, Utils } from 'affect-arena/bot';
import { expect, test } from 'vitest';
import { Battle } from '../../src/battle/battle.ts';
import { loadClass } from '../../src/runtimes/load.ts';
import { checkedSettings } from '../../src/spec/settings.ts';

// Robocode 1.9.3.9 played these battles between Java twins of the two bots below, with every shuffle the identity.
// A turn holds each tank's x, y, energy and printed lines. They have no ram and no crash into a corner that shows how
// that version differs from 1.11.1, and turns end where the round is decided.
const battles = JSON.parse(gunzipSync(readFileSync(new URL('fixtures/sentries.gz', import.meta.url))).toString());

class Rover extends TeamRobot {
  *run() {
    let luck = Math.round(this.getX());
    const draw = (count) => {
      luck = (luck * 75 + 74) % 65537;
      return luck % count;
    };
    this.setAdjustGunForRobotTurn(true);
    this.setAdjustRadarForGunTurn(true);
    while (true) {
      if (this.getTime() % 30 === 0) {
        this.setAhead(draw(401) - 200);
        this.setTurnRight(draw(181) - 90);
      }
      this.setTurnRadarRight(45);
      yield* this.execute();
    }
  }

  onScannedRobot(scan) {
    this.out.println(`scan ${scan.isSentryRobot()} ${this.getOthers()} ${this.getNumSentries()}`);
    if (this.getOthers() === 0 && !(this instanceof Guard)) return;
    const turn = this.getHeading() + scan.getBearing() - this.getGunHeading();
    this.setTurnGunRight(Math.round(Utils.normalRelativeAngleDegrees(turn)));
    this.setFire(3);
  }

  onHitWall = (wall) => this.out.println(`wall ${Math.round(wall.getBearing())}`);
  onHitByBullet = () => this.out.println('hurt');
  onBulletHit = (hit) => this.out.println(`hit ${Math.round(hit.getEnergy())}`);
  onBulletHitBullet = () => this.out.println('intercept');
  onRobotDeath = () => this.out.println(`death ${this.getOthers()} ${this.getNumSentries()}`);
}

class Guard extends Rover {
  static isBorderSentry = true;
}

const BOTS = { Rover, Guard };
const teamOf = (names) => defineTeam({ name: 'Team', members: names.map((name) => ({ bot: BOTS[name] })) });

test.each(battles)('$name plays as it did in Robocode', ({ sides, settings, draws, turns, results }) => {
  const lines = [];
  const battle = new Battle(
    sides.map((side) => loadClass(Array.isArray(side) ? teamOf(side) : BOTS[side])),
    checkedSettings(settings),
    { chance: { draw: () => draws.shift(), shuffle() {} }, onLog: (line) => lines.push(line) },
  );
  const { world } = battle;
  for (const [round, turn, ...tanks] of turns) {
    while (world.round < round || world.time < turn) expect(battle.step()).toBe(true);
    const said = lines.splice(0).filter((line) => line.round === round + 1);
    const ours = world.tanks.map(({ name, x, y, energy, alive }) => {
      // Robocode does not wait for the last words of the dead.
      const text = said.flatMap((line) => (alive && line.bot === name ? line.text : [])).join();
      return `${[x, y, energy].map((value) => value.toFixed(4)).join(' ')} ${text}`;
    });
    expect(ours, `round ${round}, turn ${turn}`).toEqual(tanks);
  }
  expect(battle.play().results.map(({ name, rank, ...scores }) => Object.values(scores))).toEqual(results);
  expect(draws).toEqual([]);
});
