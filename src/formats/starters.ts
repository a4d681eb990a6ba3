/** What a newcomer can start from. */
export type StarterKind = 'bot' | 'team' | 'strategy';

const bot = (
  name: string,
): string => `import { AdvancedRobot, Color, Rules, random, type ScannedRobotEvent, type Turns, Utils } from 'affect-arena/bot';

// Distances are in pixels. Angles are in degrees, clockwise from north.
export default class ${name} extends AdvancedRobot {
  direction = 1;

  // Starts afresh in each round. The set… calls only give orders; whatever takes a turn needs yield*.
  override *run(): Turns {
    this.setColors(Color.ORANGE, Color.DARK_GRAY, Color.WHITE);
    this.setAdjustGunForRobotTurn(true);
    this.setAdjustRadarForGunTurn(true);
    while (true) {
      if (this.getRadarTurnRemaining() === 0) this.setTurnRadarRight(360);
      if (random() < 0.03) this.direction *= -1;
      this.setAhead(100 * this.direction);
      yield* this.execute();
    }
  }

  // Called whenever the radar passes over a tank.
  override onScannedRobot(enemy: ScannedRobotEvent): void {
    const angle = this.getHeading() + enemy.getBearing();
    const isFar = enemy.getDistance() > 200;

    // Swing the radar just past the enemy, so that it sees it again next turn.
    this.setTurnRadarRight(2 * Utils.normalRelativeAngleDegrees(angle - this.getRadarHeading()));

    // Circle the enemy, edging closer while it is far.
    this.setTurnRight(Utils.normalRelativeAngleDegrees(enemy.getBearing() + 90 - (isFar ? 30 * this.direction : 0)));

    // Aim where it will be if it drives straight on.
    const power = isFar ? 1.5 : 3;
    const sideways = enemy.getVelocity() * Math.sin(((enemy.getHeading() - angle) * Math.PI) / 180);
    const lead = (Math.asin(sideways / Rules.getBulletSpeed(power)) * 180) / Math.PI;
    this.setTurnGunRight(Utils.normalRelativeAngleDegrees(angle + lead - this.getGunHeading()));
    if (Math.abs(this.getGunTurnRemaining()) < 10) this.setFire(power);
  }

  override onHitWall(): void {
    this.direction *= -1;
  }
}
`;

const team = (
  name: string,
): string => `import { AffectiveRobot, type Contact, defineAffectiveTeam, type Engagement } from 'affect-arena/bot';

// An AffectiveRobot already scans, aims, feels and votes. Override only what should differ.
class Avenger extends AffectiveRobot {
  // Goes for a target that has angered it, whatever way of moving the team voted for.
  override move(engagement: Engagement, target: Contact): void {
    if (this.mind.value('anger', target.name) > 0.3) this.driver.approach(target, 100);
    else super.move(engagement, target);
  }
}

// The traits are openness, conscientiousness, extraversion, agreeableness and neuroticism.
// Each runs from -1 to 1, and is 0 if left out. Change one, and see how the story changes.
export default defineAffectiveTeam({
  name: '${name}',
  members: [
    // The first member has extra energy and leads the voting. A disagreeable leader may overrule the count.
    { name: 'Captain', personality: { conscientiousness: 0.7, agreeableness: -0.4 } },
    { name: 'Firebrand', personality: { extraversion: 0.8, neuroticism: 0.5 }, bot: Avenger },
    { name: 'Buddy', personality: { agreeableness: 0.9 } },
    { name: 'Rock', personality: { neuroticism: -0.9 } },
    { name: 'Mouse', personality: { extraversion: -0.7, neuroticism: 1 } },
  ],
  // A tank panics when the mean of its fear and stress reaches panicAt, until it falls below panicRelease.
  settings: { panicAt: 0.4, panicRelease: 0.25 },
});
`;

const strategy = (name: string): string => `import type { Strategy } from 'affect-arena/scenarios';

// Two drivers take turns to claim the way, for six lines at most. Leave a method out, and the model decides.
export default {
  name: '${name}',
  // Traits run from -1 to 1. Agreeableness and conscientiousness make its politeness.
  personality: { agreeableness: -0.2, neuroticism: -0.5 },

  // What a line does to it: anger and fear from 0 to 1. This one is slow to anger, and hard to frighten.
  appraise(_line, _duel, usual) {
    return { anger: usual.anger / 2, fear: usual.fear / 4 };
  },

  // Which of the lines it says. This one is never ruder than the last line that it heard.
  speak(lines, duel, usual) {
    const limit = duel.heard.at(-1)?.anger ?? 0;
    return lines.findLast((line) => line.register === 'consultative' && line.anger <= limit) ?? usual;
  },

  // Asked after each line that it hears. This one repays a favour, and otherwise gives way only to the civil.
  givesWay(duel) {
    const wasInsulted = duel.heard.some((line) => line.anger > 0);
    return duel.wentFirst > duel.gaveWay || (duel.heard.length > 1 && !wasInsulted);
  },
} satisfies Strategy;
`;

const STARTERS = { bot, team, strategy };

/** The source of a small bot, team or strategy that already works. `name` must come from `starterName`. */
export function starter(kind: StarterKind, name: string): string {
  return STARTERS[kind](name);
}

const IMPORTED = ['AdvancedRobot', 'Color', 'Rules', 'ScannedRobotEvent', 'Turns', 'Utils', 'Math'];

/**
 * A class name for whatever was typed (`my first-bot` gives `MyFirstBot`), or undefined if it has no letter or digit.
 * One that starts with a digit, or is `taken` or used by the starter, gets `My` in front.
 */
export function starterName(typed: string, taken: readonly string[] = []): string | undefined {
  const words = typed.normalize('NFC').match(/(?:(?=[\p{L}\p{M}\p{Nd}])\p{ID_Continue})+/gu);
  if (words === null) return undefined;
  // Every reserved word is in lower case, so the capital also avoids those.
  let name = words.map((word) => word.replace(/^./u, (initial) => initial.toUpperCase())).join('');
  const unavailable = new Set([...IMPORTED, ...taken].map((other) => other.toLowerCase()));
  while (!/^\p{ID_Start}/u.test(name) || unavailable.has(name.toLowerCase())) name = `My${name}`;
  return name;
}
