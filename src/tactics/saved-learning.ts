import crc32 from 'crc-32';
import * as z from 'zod/mini';
import type { AdvancedRobot } from '../api/index.ts';
import { clamp } from '../core/maths.ts';
import { work } from '../core/work.ts';
import { aimsOf, dodgesOf, type NotedHabits, talliesOf } from './lessons.ts';

// The file has a line with its format and a checksum, and then a line of JSON for each enemy, the latest first.

const FILE = 'learning.txt';
/** Raise it when a wave's cases change their meaning. */
const FORMAT = 'learning 1';
/** Leaves a quarter of the quota for the bot's other files. */
const MOST_BYTES = 150_000;
/** Of one kind from one enemy. Older ones have mostly faded. */
const MOST_LESSONS = 600;
const COST_PER_CHARACTER = 40;
const COST_PER_LESSON = 30;

/** A guess factor in hundredths, and then the cases. */
const lessonSchema = z.tuple([z.int().check(z.gte(-100), z.lte(100))], z.int().check(z.gte(0), z.lt(1000)));
const lessonsSchema = z.array(lessonSchema.check(z.maxLength(8))).check(z.maxLength(MOST_LESSONS));
const enemySchema = z.object({
  enemy: z.string(),
  /** A way of aiming, its shots and its hit rate. */
  tallies: z.array(z.tuple([z.string(), z.int().check(z.gte(1)), z.number().check(z.gte(0), z.lte(1))])),
  dodges: lessonsSchema,
  aims: lessonsSchema,
});
type Lessons = z.infer<typeof lessonsSchema>;
type Enemy = z.infer<typeof enemySchema>;

/**
 * Writes what this tank's gun and crossfire have learned to a data file. Call it from `onBattleEnded`. If not all fits,
 * the enemies that it met longest ago are left out.
 */
export function saveLearning(robot: AdvancedRobot, name: string = FILE): void {
  const file = robot.getDataFile(name);
  const dodges = byEnemy(dodgesOf(robot));
  const aims = byEnemy(aimsOf(robot));
  let room = Math.min(MOST_BYTES, robot.getDataQuotaAvailable() + file.length()) - headOf('').length;
  const lines: string[] = [];
  for (const enemy of new Set([...dodges.keys(), ...aims.keys()])) {
    const tallies = Array.from(talliesOf(robot).get(enemy) ?? [], ([aim, { shots, hitRate }]) => [aim, shots, hitRate]);
    const line = JSON.stringify({ enemy, tallies, dodges: dodges.get(enemy) ?? [], aims: aims.get(enemy) ?? [] });
    work.done += COST_PER_CHARACTER * line.length;
    room -= new TextEncoder().encode(line).length + 1;
    if (room < 0) break;
    lines.push(line);
  }
  if (lines.length > 0) file.write([headOf(lines.join('\n')), ...lines].join('\n'));
}

/**
 * Takes up what `saveLearning` wrote, and tells whether there was any. Call it once, as the first round starts. A
 * damaged file changes nothing, and a line is printed about it.
 */
export function restoreLearning(robot: AdvancedRobot, name: string = FILE): boolean {
  const text = robot.getDataFile(name).readText();
  if (text === null) return false;
  work.done += COST_PER_CHARACTER * text.length;
  const enemies = enemiesIn(text);
  if (enemies === undefined) {
    robot.out.println(`${name} is damaged, or from another version, so learning starts afresh.`);
    return false;
  }
  for (const { enemy, tallies, dodges, aims } of enemies.reverse()) {
    talliesOf(robot).set(enemy, new Map(tallies.map(([aim, shots, hitRate]) => [aim, { shots, hitRate }])));
    for (const [factor, ...cases] of dodges) dodgesOf(robot).learn(enemy, { cases }, factor / 100);
    for (const [factor, ...cases] of aims) aimsOf(robot).learn(enemy, { cases }, factor / 100);
  }
  return true;
}

const headOf = (body: string): string => `${FORMAT} ${(crc32.str(body) >>> 0).toString(16).padStart(8, '0')}`;

function enemiesIn(text: string): Enemy[] | undefined {
  // Git or an editor may have changed the line ends of a shipped file.
  const [head, ...lines] = text.trim().split(/\r?\n/);
  if (head !== headOf(lines.join('\n'))) return undefined;
  try {
    return lines.map((line) => enemySchema.parse(JSON.parse(line)));
  } catch {
    return undefined;
  }
}

/** The latest enemy comes first, and each one's oldest lesson. */
function byEnemy({ lessons }: NotedHabits): Map<string, Lessons> {
  work.done += COST_PER_LESSON * lessons.length;
  const found = new Map<string, Lessons>();
  for (const { enemy, cases, factor } of lessons.toReversed()) {
    const own = found.get(enemy) ?? [];
    found.set(enemy, own);
    if (own.length < MOST_LESSONS && !Number.isNaN(factor))
      own.unshift([Math.round(100 * clamp(factor, -1, 1)), ...cases]);
  }
  return found;
}
