// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these texts are code.

/** Bodies of loops that never end, by what they mostly do. Each runs in the bot that `looping` writes. */
export const ENDLESS = {
  language: [
    '',
    'x = (x * 1.1 + y) % 7.3; y = (y + x) % 1e9',
    'list.push(x++)',
    'list.push({ x, y })',
    'list[y++] = [x, y]',
    'list.push(() => x)',
    'map.set(y++, x)',
    'map.get(`${x}`)',
    'list = [...points].sort((a, b) => b.x - a.x)',
    'x = points.map((p) => p.x).filter((v) => v > 3).reduce((a, b) => a + b)',
    'for (const p of points) x += p.x',
    'for (const key in points[0]) y++',
    'const [a, b] = points; x = a.x + b.x',
    'list = { ...points[0], x }',
    'text = "x = " + (x += 0.1)',
    'text = (x += 0.1).toFixed(2)',
    'text = JSON.stringify(points[0])',
    'list = structuredClone(points[0])',
    'list = new Float64Array(100)',
    'list = new Array(20).fill(0)',
    'list = Object.keys(points[0])',
    'try { null.x } catch {}',
    'try { throw new Error("again") } catch {}',
    'x = steps().next().value',
  ],
  maths: [
    'x += 0.05; y = Math.sin(x) * Math.cos(x) + Math.atan2(y, x)',
    'y = Math.hypot(x++, y) * 1e-3',
    'y = (x += 0.1) ** 1.7',
    'y = Math.exp(-x) + Math.log(x += 0.1) + Math.tanh(x) + Math.cbrt(x)',
    'y = Math.sin(x++) + Math.tan(x)',
    'y = Math.random()',
    'y = bot.Utils.normalRelativeAngle(x += 0.1)',
    'y = bot.Utils.getRandom().nextGaussian()',
    'y = bot.Rules.getBulletSpeed(x)',
    'y = bot.randomStream(x)()',
  ],
  printing: [
    'console.log("waiting")',
    'console.log("at", x, points)',
    'console.log(`at ${(x += 0.1).toFixed(1)}`)',
    'this.out.printf("%.2f%n", x)',
    'this.announce({ kind: "waiting", x })',
    'this.setDebugProperty("x", points[0])',
    'this.setReading("x", x)',
    'this.getGraphics().drawCircle(x, y, 3)',
    'this.getGraphics().setColor("#ff0000")',
    'this.setColors("red", "#00ff00", bot.Color.BLUE)',
  ],
  api: [
    'x = this.getX() + this.getHeading() + this.getEnergy()',
    'x = this.getDistanceRemaining() + this.getGunHeat()',
    'this.setAhead(100)',
    'this.setFire(3)',
    'this.setMaxVelocity(3); this.setStop(); this.setResume()',
    'list = this.getScannedRobotEvents()',
    'list = this.getAllEvents()',
    'this.clearAllEvents()',
    'x = this.getEventPriority("ScannedRobotEvent")',
    'list = this.getTeammates(); list = this.getRoster()',
    'list = this.getMap()',
    'this.getClearance(400, 300); this.hasLineOfSight(x, y)',
    'x = this.remember("x", () => 1)',
    'this.addCustomEvent(new bot.Condition("never", () => false))',
  ],
  tactics: [
    'tactics.update()',
    'tactics.shoot(enemy)',
    'tactics.navigator.drive(enemy)',
    'tactics.lookout.watch(enemy)',
    'list = tactics.situation.report()',
    'list = bot.bestTarget(tactics.situation)',
    'list = tactics.gun.bestAim(enemy)',
    'surfing.surf(enemy)',
    'this.driver.orbit(enemy, 200)',
    'this.driver.seek(bot.exposureRisk)',
    'ghost.step(0.1, 100)',
    'x = bot.boldPower(tactics.situation.self, enemy, 0.2)',
    'list = bot.wayTo(points[0], enemy, tactics.situation.field)',
    'list = new bot.Tactics(this)',
  ],
  affect: [
    'this.mind.tick()',
    'this.mind.stimulate("fear", 0.1, "Walls")',
    'x = this.mind.level("fear") + this.mind.mood.pleasure',
    'list = this.mind.strongestFeeling()',
    'this.mind.calm()',
    'list = this.mind.save()',
    'list = new bot.Mind({ gauges: { joy: {} } })',
    'list = this.feel({ type: "shotByEnemy", who: "Walls", damage: 1, energy: 80 })',
    'list = this.ballot()',
    'list = this.appraisalTable()',
    'list = bot.affectiveSettings()',
  ],
};

/** A bot that fights for some turns, and then loops for ever round `body`, on line 9. */
export const looping = (body, name = 'Looper') => `import * as bot from 'affect-arena/bot';
function* steps() { yield 1; }
export default class ${name} extends bot.AffectiveRobot { *run() {
  const { tactics } = this, ghost = new bot.Ghost(), surfing = new bot.Surfing(this, tactics.situation, tactics.crossfire);
  const points = Array.from({ length: 10 }, (_, x) => ({ x, y: 2 * x })), map = new Map();
  let x = 1, y = 2, list = [], text = '', enemy;
  while (!enemy || this.getTime() < 40) { tactics.update(); tactics.shoot(enemy = bot.bestTarget(tactics.situation)); yield* this.execute(); }
  tactics.update();
  while (true) { ${body}; }
} }`;
