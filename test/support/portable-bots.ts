/** Bots whose every order rests on something that JavaScript's engines are free to do in their own ways. */
export const PORTABLE_BOTS = {
  'Geometer.ts': `import { AdvancedRobot, Utils } from 'affect-arena/bot';
export default class Geometer extends AdvancedRobot {
  *run() {
    this.setAdjustRadarForGunTurn(true);
    while (true) {
      const time = this.getTime();
      // Rounding makes ties, which only a stable sort keeps in order.
      const ways = Array.from({ length: 24 }, () => Math.random() * 2 * Math.PI)
        .map((angle) => ({ angle, risk: Math.round(this.risk(angle)) }))
        .sort((a, b) => a.risk - b.risk);
      if (time % 12 === 1) this.setTurnRightRadians(Utils.normalRelativeAngle(ways[0].angle - this.getHeadingRadians()));
      this.setAhead(60 + 20 * Math.tanh(Math.cos(time ** 1.3)));
      this.setTurnRadarRight(45);
      yield* this.execute();
    }
  }
  risk(angle) {
    const x = this.getX() + 150 * Math.sin(angle) - this.getBattleFieldWidth() / 2;
    const y = this.getY() + 150 * Math.cos(angle) - this.getBattleFieldHeight() / 2;
    return Math.log(1 + Math.hypot(x, y) ** 1.7);
  }
  onScannedRobot(enemy) {
    const angle = this.getHeadingRadians() + enemy.getBearingRadians();
    const lead = Math.atan2(enemy.getVelocity() * Math.sin(enemy.getHeadingRadians() - angle), 14);
    this.setTurnGunRightRadians(Utils.normalRelativeAngle(angle + Math.asin(Math.tan(lead) / 2) - this.getGunHeadingRadians()));
    // Scores are rounded, so the last bit of a power is magnified until it shows in them.
    this.setFire(1 + ((Math.exp(Math.sin(angle)) * enemy.getDistance() ** 0.37 * 2 ** 48) % 2));
  }
}
`,
  'Tactician.ts': `import { bestTarget, TacticalRobot } from 'affect-arena/bot';
export default class Tactician extends TacticalRobot {
  *run() {
    const { tactics } = this;
    while (true) {
      tactics.update();
      const target = bestTarget(tactics.situation);
      tactics.navigator.stance.preferredRange = 100 + 200 * Math.random() ** 1.5;
      tactics.shoot(target);
      tactics.navigator.drive(target);
      yield* this.execute();
    }
  }
}
`,
};

/** Their battle, with a bundled bot beside them. */
export const PORTABLE_BATTLE = { contestants: ['Geometer.ts', 'Tactician.ts', 'Walls'], rounds: 2, seed: '11' };

/** The arguments that play a battle on the command line. */
export function battleArguments({ contestants, rounds, seed }) {
  return ['battle', ...contestants, '--field', '800x600', '--rounds', String(rounds), '--seed', seed, '--json'];
}
