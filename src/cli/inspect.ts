import { type BattleFile, formatPositions } from '../formats/battle-file.ts';
import type { TeamFile } from '../formats/team-file.ts';
import { readManifest } from '../node/entrants/cast.ts';
import { kindOf } from '../node/entrants/kinds.ts';
import { readBattleFile, readTeamFile } from '../node/files/robocode-files.ts';
import type { ListedMember, Manifest } from '../runtimes/runtime.ts';
import { notify, printable, printJson } from './output/terminal.ts';

const LABEL_WIDTH = 13;

/** A label and its lines. One with no lines is not shown. */
type Fact = readonly [label: string, ...lines: string[]];

export async function inspect(path: string, flags: { json?: boolean }): Promise<void> {
  const [json, facts] = await read(path);
  if (flags.json) printJson(json);
  else console.log(facts.flatMap(linesOf).join('\n'));
}

function linesOf([label, ...lines]: Fact): string[] {
  return lines.map((line, index) => (index === 0 ? label : '').padEnd(LABEL_WIDTH) + printable(line));
}

async function read(path: string): Promise<[json: object, facts: Fact[]]> {
  if (kindOf(path) === 'battle') {
    const battle = readBattleFile(path, { onNotice: notify });
    if (battle.robots.length === 0) notify(`${path} names no robots, so it cannot be played.`);
    return [battle, battleFacts(battle)];
  }
  if (kindOf(path) === 'team') {
    const team = readTeamFile(path, { onNotice: notify });
    return [team, teamFacts(team)];
  }
  const entrant = await readManifest(path);
  const members = entrant.members.map(({ name, className, personality, settings, parameters }) => {
    return { name, className, personality, settings, parameters };
  });
  const { name, isTeam, missing } = entrant;
  return [{ kind: 'entrant', name, isTeam, members, missing }, entrantFacts(entrant)];
}

function entrantFacts({ name, isTeam, members, missing = [] }: Manifest): Fact[] {
  const factsOf = (member: ListedMember): Fact[] => {
    const traits = Object.entries(member.personality).filter(([, value]) => value !== 0);
    const others = Object.entries(member.settings).filter(([key]) => !Object.hasOwn(member.parameters, key));
    const parameters = Object.entries(member.parameters).map(
      ([key, { min, max, whole }]) =>
        `${key} = ${member.settings[key]}, ${whole ? 'a whole number ' : ''}from ${min} to ${max}`,
    );
    return [
      isTeam ? ['Member', `${member.name} (${member.className})`] : ['Bot', name],
      ['  Traits', ...traits.map(([trait, value]) => `${trait} = ${value}`)],
      ['  Parameters', ...parameters],
      ['  Settings', ...others.map(([key, value]) => `${key} = ${JSON.stringify(value)}`)],
    ];
  };
  return [isTeam ? ['Team', name] : [''], ...members.flatMap(factsOf), ['Unavailable', ...missing]];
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
