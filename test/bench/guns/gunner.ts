import { AdvancedRobot, Rules, Utils } from 'affect-arena/bot';

export const NEIGHBOURS = 25;
const POWER = 1;
const SPEED = Rules.getBulletSpeed(POWER);
const ESCAPE = Math.asin(8 / SPEED);

/** Circles its enemy, and aims where that went in the most similar past situations. A subclass keeps and finds those. */
export abstract class Gunner extends AdvancedRobot {
  waves = [];
  direction = 1;
  lastVelocity = 0;
  steadyTurns = 0;

  abstract remember(features, factor);
  abstract nearestFactors(features);

  *run() {
    this.setAdjustGunForRobotTurn(true);
    this.setAdjustRadarForGunTurn(true);
    while (true) yield* this.turnRadarRightRadians(Infinity);
  }

  onScannedRobot(enemy) {
    const bearing = this.getHeadingRadians() + enemy.getBearingRadians();
    const distance = enemy.getDistance();
    const x = this.getX() + distance * Math.sin(bearing);
    const y = this.getY() + distance * Math.cos(bearing);
    const lateral = enemy.getVelocity() * Math.sin(enemy.getHeadingRadians() - bearing);
    const advancing = -enemy.getVelocity() * Math.cos(enemy.getHeadingRadians() - bearing);
    const change = Math.abs(enemy.getVelocity()) - Math.abs(this.lastVelocity);
    this.steadyTurns = change === 0 ? this.steadyTurns + 1 : 0;
    this.lastVelocity = enemy.getVelocity();
    const wall = Math.min(x, y, this.getBattleFieldWidth() - x, this.getBattleFieldHeight() - y);
    const features = [
      distance / 800,
      Math.abs(lateral) / 8,
      advancing / 16,
      change / 3,
      wall / 300,
      1 / (1 + this.steadyTurns),
    ];
    const side = lateral < 0 ? -1 : 1;

    this.waves = this.waves.filter((wave) => {
      if ((this.getTime() - wave.time) * SPEED < Math.hypot(x - wave.x, y - wave.y)) return true;
      const offset = Utils.normalRelativeAngle(Math.atan2(x - wave.x, y - wave.y) - wave.bearing);
      this.remember(wave.features, (wave.side * offset) / ESCAPE);
      return false;
    });
    this.waves.push({ x: this.getX(), y: this.getY(), time: this.getTime(), bearing, side, features });

    const aim = bearing + side * ESCAPE * densest(this.nearestFactors(features));
    this.setTurnGunRightRadians(Utils.normalRelativeAngle(aim - this.getGunHeadingRadians()));
    this.setTurnRadarRightRadians(2 * Utils.normalRelativeAngle(bearing - this.getRadarHeadingRadians()));
    this.setFire(POWER);
    if (this.getTime() % 40 === 0) this.direction = -this.direction;
    this.setTurnRightRadians(Utils.normalRelativeAngle(enemy.getBearingRadians() + Math.PI / 2));
    this.setAhead(100 * this.direction);
  }
}

function densest(factors) {
  let best = 0;
  let most = 0;
  for (const candidate of factors) {
    let density = 0;
    for (const factor of factors) density += Math.exp(-50 * (candidate - factor) ** 2);
    if (density > most) [best, most] = [candidate, density];
  }
  return best;
}
