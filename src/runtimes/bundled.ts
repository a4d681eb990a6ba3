import { catalogue } from '../../bots/index.ts';
import { parametersOf, withParameters } from '../api/parameters.ts';
import { chassisOf, codeOfClass } from '../api/robot-class.ts';
import { RobotController } from '../api/robot-controller.ts';
import { type CatalogueEntry, type Entrant, type Member, Team } from '../api/team.ts';
import { InputError, quote } from '../core/input-error.ts';
import { nearestName } from '../core/nearest-name.ts';
import { checkedPersonality } from '../core/personality.ts';
import { checkRowsExist, ownRowsOf } from '../team/row-ids.ts';
import { checkFirstLeader } from '../team/settings.ts';
import type { Manifest, Runtime } from './runtime.ts';

export { catalogue };

const ALONE = { name: undefined, personality: checkedPersonality({}), settings: Object.freeze({}) };
export const membersOf = (entrant: Entrant): readonly Member[] =>
  entrant instanceof Team ? entrant.members : [{ ...ALONE, bot: entrant }];

/** Runs classes that are part of this program, unguarded: the bundled bots, and those that a caller hands in. */
export const bundledRuntime: Runtime<Entrant> = {
  describe: manifestOf,
  controller: (entrant, place, context) =>
    new RobotController(codeOfClass((membersOf(entrant)[place] as Member).bot), context),
};

export function manifestOf(entrant: Entrant): Manifest {
  const members = membersOf(entrant).map(({ bot, name, personality, settings: given }, place) => {
    const className = String(bot.name);
    const parameters = parametersOf(bot);
    const settings = withParameters(given, parameters, `members[${place}].settings`);
    const ofClass = { className, chassis: chassisOf(bot), parameters, ownRows: ownRowsOf(bot) };
    return { name: name ?? (className || 'Anonymous'), ...ofClass, personality, settings };
  });
  for (const [place, { settings, ownRows }] of members.entries()) {
    if (ownRows === undefined) continue;
    checkRowsExist(settings, members, `members[${place}].settings`);
    checkFirstLeader(settings, members.length, `members[${place}].settings`);
  }
  return { name: String(entrant.name) || 'Anonymous', isTeam: entrant instanceof Team, members };
}

/** By its name or an alias, in any letter case. */
export function findBundled(name: string): CatalogueEntry | undefined {
  const wanted = name.trim().toLowerCase();
  return catalogue.find((entry) => [entry.name, ...entry.aliases].some((known) => known.toLowerCase() === wanted));
}

/** Like `findBundled`, but an unknown name throws an `InputError`. */
export function bundledCalled(name: string): CatalogueEntry {
  const found = findBundled(name);
  if (found !== undefined) return found;
  const names = catalogue.map((entry) => entry.name);
  const nearest = nearestName(name.replace(/^.*\./, ''), names);
  const guess = nearest === undefined ? '' : ` Did you mean ${nearest}?`;
  const hint = /\.(m?[jt]s|team|battle)$/.test(name) ? ' To play files, import from affect-arena/node.' : guess;
  throw new InputError(
    `There is no bot or team called ${quote(name)}.${hint} \`affect-arena list\` shows the bundled ones.`,
  );
}
