import { join } from 'node:path';
import { runBattle } from 'affect-arena/node';
import { scratchFolder } from './cli.ts';

export const IMPORTS = "import { AdvancedRobot, defineTeam, Robot, TeamRobot } from 'affect-arena/bot';";

/** A bot whose `run` is `body`, on line 3 of its file. */
export const botRunning = (body, name = 'Suspect') => `${IMPORTS}
export default class ${name} extends TeamRobot { *run() {
${body}
} }`;

/** Writes `files`, and fights `contestants` (by default the first file and Walls) in the sandbox. */
export async function fight(files, { contestants = [Object.keys(files)[0], 'Walls'], ...options } = {}) {
  const folder = scratchFolder(files);
  const paths = contestants.map((name) => (name in files ? join(folder, name) : name));
  const printed = [];
  const listeners = { onLog: ({ text }) => printed.push(text), onRestart: () => printed.splice(0) };
  return { ...(await runBattle({ contestants: paths, rounds: 2, seed: 1, ...listeners, ...options })), printed };
}
