import { distinctNames } from '../core/distinct-names.ts';
import type { Manifest } from '../runtimes/runtime.ts';

/** The two names of a tank or a side, each unique in the battle. They differ only for one that was entered by a full name. */
export interface Names {
  /** In our results, faults and logs. */
  readonly shown: string;
  /** In events and messages, and in the results of Robocode's command line. */
  readonly full: string;
}

export function namesIn(sides: readonly Manifest[]): (Names & { readonly tanks: readonly Names[] })[] {
  const members = sides.flatMap((side) => side.members);
  const fulls = distinctNames(members.map(({ name, fullName }) => fullName ?? name));
  const tanks = distinctNames(members.map(({ name }) => name)).map((shown, tank) => ({
    shown,
    full: fulls[tank] as string,
  }));
  const rosters = sides.map((side) => tanks.splice(0, side.members.length));
  const shorts = distinctNames(
    sides.map(({ isTeam, name }, side) => (isTeam ? name : (rosters[side]?.[0]?.shown as string))),
  );
  let teams = 0;
  return sides.map(({ isTeam, fullName }, side) => {
    const shown = shorts[side] as string;
    const roster = rosters[side] as Names[];
    if (!isTeam) return { shown, full: roster[0]?.full as string, tanks: roster };
    // Robocode gives each team its number among the teams, and no star.
    teams++;
    return {
      shown,
      full: fullName === undefined ? shown : `${fullName.replaceAll('*', '')} (${teams})`,
      tanks: roster,
    };
  });
}
