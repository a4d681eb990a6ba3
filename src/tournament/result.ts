import type { BattleResult } from '../spec/outcome.ts';
import type { RuleSet, SettingsInput } from '../spec/settings.ts';

type Fault = BattleResult['faults'][number];

/** One of RoboRumble's divisions, which fixes the field, the rounds and who meets in a battle. */
export type Division = 'duel' | 'melee' | 'team' | 'twin';

/**
 * Who meets whom: all meet all, one challenger meets the rest, the loser of each tie goes out, or each meets the same
 * opponents and none of the others.
 */
export type Format = 'round-robin' | 'gauntlet' | 'knockout' | 'fixed-opponents';

/** What decides the places: the mean share of the points, or the points themselves, as in Robocode. */
export type Ranking = 'aps' | 'score';

/** The settings of a battle that no division fixes. */
export type OtherSettings = Omit<SettingsInput, 'rounds' | 'seed' | 'rules' | 'map' | 'width' | 'height'>;

/** Under which rules, and where, a run's battles were fought. */
export interface Venue {
  readonly rules: RuleSet;
  /** A bundled map's name, a map file's name, or `custom` for a map given as data. Null on an open field. */
  readonly map: string | null;
  /** In pixels. */
  readonly field: { readonly width: number; readonly height: number };
  /** The other settings of a battle that were given, if any were. */
  readonly settings?: OtherSettings;
}

/** How an entrant's work was handed in. */
export interface Handover {
  /** The number that the course site gave it, if it came from one. */
  readonly siteId: string | null;
  /** Whether the site marked it as late. */
  readonly late: boolean;
  /** The other entrants whose code is the same, but for comments, spacing and the names of files and classes. */
  readonly sameAs: readonly string[];
}

/** An entrant's place in a tournament. The measures are percentages. */
export interface TournamentStanding extends Handover {
  /** The place in the table, from 1. */
  readonly rank: number;
  readonly name: string;
  /** Average percentage score: the mean of its pairings' shares. */
  readonly aps: number;
  /** Half the width of the 95% interval of `aps`, or null if there are too few battles for one. */
  readonly apsInterval: number | null;
  /** The part of its opponents against which its share is above 50. */
  readonly pwin: number;
  /** The part of the rounds that it finished first, averaged like `aps`. */
  readonly survival: number;
  readonly battles: number;
  /** Its points in all those battles. */
  readonly score: number;
  /** It could not play, or had to be killed. It then scores 0, stands last and has no pairings. */
  readonly forfeited: boolean;
  /** The file that played, as `bob.ts` or `amy/bot.ts`. Null if it is bundled, or was refused before any battle. */
  readonly file: string | null;
}

/** How two entrants did against each other. Each pair is listed once, with `a` the one that stands higher, or `b` a fixed opponent. */
export interface Pairing {
  readonly a: string;
  readonly b: string;
  /** The mean over their battles of `a`'s percentage of their two scores. `b` has the rest. */
  readonly share: number;
  /** Half the width of the 95% interval of `share`, or null if there are too few battles for one. */
  readonly interval: number | null;
  readonly battles: number;
}

/** One way in which an entrant misbehaved, told by its first occurrence. */
export interface TournamentFault {
  /** The entrant's name. */
  readonly bot: string;
  /** As in a battle; or `compile` if its code could not be built, or `entry` if it is no bot or team for this division. */
  readonly kind: Fault['kind'] | 'compile' | 'entry';
  /** From 1, or 0 if it was found before any battle. */
  readonly round: number;
  readonly turn: number;
  readonly message: string;
  /** As in a battle. */
  readonly stack?: Fault['stack'];
  /** The battle's id, or null if it was found before any battle. */
  readonly battle: string | null;
  /** How often it happened. */
  readonly count: number;
  /** Whether this is why the entrant forfeited. */
  readonly forfeits: boolean;
}

/** A meeting in a knockout. */
export interface Tie {
  /** From 1; the highest is the final. */
  readonly stage: number;
  /** The better seed. */
  readonly a: string;
  /** Null if `a` had a bye. */
  readonly b: string | null;
  /** `a`'s share, or null if nothing was played. In a ranking by score it is of the tie's points in all. */
  readonly share: number | null;
  readonly winner: string;
  /** The ids of its battles. */
  readonly battles: readonly string[];
}

/** What the results of tournaments, comparisons and sweeps have in common. One seed always gives the same. */
export interface RunResult {
  readonly seed: string;
  readonly division: Division;
  /** In each battle. */
  readonly rounds: number;
  /** Against each opponent: as asked for, or as played if a comparison stopped early. In melee, some pairs meet more often. */
  readonly battlesPerPairing: number;
  readonly faults: TournamentFault[];
}

/** The outcome of a tournament. */
export interface TournamentResult extends RunResult, Venue {
  readonly format: Format;
  /** The name of a gauntlet's challenger. Null in other formats. */
  readonly challenger: string | null;
  /** The fixed opponents, and the sentries in every battle. Neither are in the standings. */
  readonly opponents: readonly string[];
  readonly sentries: readonly string[];
  readonly rankBy: Ranking;
  /** All the battles that count. */
  readonly battles: number;
  /** Best first. */
  readonly standings: TournamentStanding[];
  /** In the order of the standings. */
  readonly pairings: Pairing[];
  /** The ties of a knockout, stage by stage. Other formats have none. */
  readonly bracket: Tie[];
}
