import { RobotDriver } from '../api/driver.ts';
import type { Posting } from '../api/posting.ts';
import { chassisOf, codeOfClass, isRobotClass } from '../api/robot-class.ts';
import { type CatalogueEntry, type Entrant, type Member, Team } from '../api/team.ts';
import { InputError, quote } from '../core/input-error.ts';
import { nearestName } from '../core/nearest-name.ts';
import { checkedPersonality } from '../core/personality.ts';
import type { Chassis, Controller } from '../rules/controller.ts';

/** A member of an entry: what the battle must know to give it a tank. */
export interface Recruit extends Omit<Member, 'bot' | 'name'> {
  readonly name: string;
  readonly className: string;
  readonly chassis: Chassis;
  /** Its code comes from a file. */
  readonly isHosted: boolean;
  controller(posting: Posting): Controller;
}

/** A team or a lone bot, with the name that it fights under. */
export interface Entry {
  readonly name: string;
  readonly isTeam: boolean;
  readonly members: readonly Recruit[];
}

/** A bot's class, a team, or the name of a bundled one. */
export type Contestant = Entrant | string;

export function findBundled(name: string, catalogue: readonly CatalogueEntry[]): CatalogueEntry | undefined {
  const wanted = name.trim().toLowerCase();
  return catalogue.find((entry) => [entry.name, ...entry.aliases].some((known) => known.toLowerCase() === wanted));
}

function unknownName(name: string, catalogue: readonly CatalogueEntry[]): InputError {
  const nearest = nearestName(
    name.replace(/^.*\./, ''),
    catalogue.map((entry) => entry.name),
  );
  const hint = nearest === undefined ? '' : ` Did you mean ${nearest}?`;
  return new InputError(
    `There is no bot or team called ${quote(name)}.${hint} \`affect-arena list\` shows the bundled ones.`,
  );
}

export function entryOf(entrant: Entrant, name: string = entrant.name || 'Anonymous'): Entry {
  if (entrant instanceof Team) return { name, isTeam: true, members: entrant.members.map(recruitOf) };
  return {
    name,
    isTeam: false,
    members: [recruitOf({ bot: entrant, name, personality: AVERAGE, settings: NO_SETTINGS })],
  };
}

const AVERAGE = checkedPersonality({});
const NO_SETTINGS = Object.freeze({});

function recruitOf({ bot, name, personality, settings }: Member): Recruit {
  const className = String(bot.name);
  return {
    name: name ?? (className || 'Anonymous'),
    className,
    chassis: chassisOf(bot),
    personality,
    settings,
    isHosted: false,
    controller: (posting) => new RobotDriver(codeOfClass(bot), posting),
  };
}

export function checkSomeoneFights(contestants: unknown): void {
  if (Array.isArray(contestants) && contestants.length > 0) return;
  throw new InputError('A battle needs contestants, but none were given. Name some, such as Walls and SpinBot.');
}

export function lineUp(contestants: readonly Contestant[], catalogue: readonly CatalogueEntry[]): Entry[] {
  checkSomeoneFights(contestants);
  return contestants.map((contestant: unknown, index) => {
    if (contestant instanceof Team || isRobotClass(contestant)) return entryOf(contestant);
    if (typeof contestant !== 'string') {
      throw new InputError(
        `contestants[${index}] is ${quote(contestant)}, but it must be a robot's class, a team from defineTeam or a bundled name.`,
      );
    }
    const bundled = findBundled(contestant, catalogue);
    if (bundled === undefined) throw unknownName(contestant, catalogue);
    return entryOf(bundled.entrant, bundled.name);
  });
}

export function sizesOf(entries: readonly Entry[]): number[] {
  return entries.map((entry) => entry.members.length);
}

/** Numbers the names that repeat, as Robocode does: `Walls (1)`, `Walls (2)`. */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set(names);
  const repeated = new Set(names.filter((name, index) => names.indexOf(name) !== index));
  return names.map((name) => {
    if (!repeated.has(name)) return name;
    let copy = 1;
    while (taken.has(`${name} (${copy})`)) copy++;
    taken.add(`${name} (${copy})`);
    return `${name} (${copy})`;
  });
}
