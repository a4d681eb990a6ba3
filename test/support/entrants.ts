/** A bot that fights, and differs with `step`. Like every student's, its class is `MyBot`. */
export const studentBot = (step, opening = '') => `import { TeamRobot } from 'affect-arena/bot';
export default class MyBot extends TeamRobot {
  *run() { ${opening} while (true) { yield* this.ahead(${40 + step}); yield* this.turnRight(${30 + (step % 50)}); yield* this.turnGunRight(360); } }
  onScannedRobot() { this.setFire(${1 + (step % 3)}); }
}`;

/** The files of `count` sound entrants in `folder`. */
export const classOf = (count, folder = 'class') =>
  Object.fromEntries(Array.from({ length: count }, (_, step) => [`${folder}/student${step}.ts`, studentBot(step)]));

export const BACKTRACK = '/(a+)+$/.test("a".repeat(99) + "!");';
