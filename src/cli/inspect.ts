import { InputError } from '../core/input-error.ts';
import { type BattleFile, formatPositions } from '../formats/battle-file.ts';
import type { TeamFile } from '../formats/team-file.ts';
import { javaRefusal, kindOf } from '../node/entrants/kinds.ts';
import { readBattleFile, readTeamFile, statOf } from '../node/files/input-files.ts';
import { notify, printable, printJson } from './output/terminal.ts';

const LABEL_WIDTH = 13;

/** A label and its lines. One with no lines is not shown. */
type Fact = readonly [label: string, ...lines: string[]];

export function inspect(path: string, flags: { json?: boolean }): void {
  const file = read(path);
  if (file.kind === 'battle' && file.robots.length === 0) notify(`${path} names no robots, so it cannot be played.`);
  if (flags.json) printJson(file);
  else console.log((file.kind === 'battle' ? battleFacts(file) : teamFacts(file)).flatMap(linesOf).join('\n'));
}

function linesOf([label, ...lines]: Fact): string[] {
  return lines.map((line, index) => (index === 0 ? label : '').padEnd(LABEL_WIDTH) + printable(line));
}

function read(path: string): BattleFile | TeamFile {
  const kind = kindOf(path);
  if (kind === 'battle') return readBattleFile(path, { onNotice: notify });
  if (kind === 'team') return readTeamFile(path, { onNotice: notify });
  if (kind === 'java') throw javaRefusal(path);
  const found = statOf(path)?.isDirectory() ? 'is a folder' : 'ends in neither .battle nor .team';
  throw new InputError(`${path} ${found}, but inspect reads only Robocode's .battle and .team files.`);
}

function battleFacts(battle: BattleFile): Fact[] {
  return [
    ['Field', `${battle.width}x${battle.height}`],
    ['Rounds', String(battle.rounds)],
    ['Gun cooling', `${battle.gunCoolingRate} a turn`],
    ['Inactivity', `${battle.inactivityTime} turns`],
    ['Enemy names', battle.hideEnemyNames ? 'hidden' : 'shown'],
    ['Robots', ...(battle.robots.length > 0 ? battle.robots : ['none'])],
    ['Starts', ...battle.initialPositions.map((position) => formatPositions([position]))],
  ];
}

function teamFacts(team: TeamFile): Fact[] {
  const lines = (text: string | null): string[] => (text?.trim() ? text.split('\n').map((line) => line.trim()) : []);
  return [
    ['Leader', ...team.members.slice(0, 1)],
    ['Others', ...team.members.slice(1)],
    ['Version', ...lines(team.version)],
    ['Author', ...lines(team.author)],
    ['Description', ...lines(team.description)],
    ['Web page', ...lines(team.webpage)],
    ['Robocode', ...lines(team.robocodeVersion)],
  ];
}
