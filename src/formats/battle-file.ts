import { type BattleRules, DEFAULT_BORDER_SIZE } from '../rules/controller.ts';
import type { StartPosition } from '../spec/settings.ts';
import { formatProperties, type ParseOptions, PropertyFile, parseDecimal } from './properties.ts';

/** What a Robocode `.battle` file says, with its defaults filled in. Ranges are checked when it is played. */
export interface BattleFile extends BattleRules {
  readonly kind: 'battle';
  /** Bots and teams as written, with any `*` and version. */
  readonly robots: readonly string[];
  /** By tank, with teams expanded. A null part is random. */
  readonly initialPositions: readonly Required<StartPosition>[];
}

export const BATTLE_KEYS = {
  width: 'robocode.battleField.width',
  height: 'robocode.battleField.height',
  rounds: 'robocode.battle.numRounds',
  gunCoolingRate: 'robocode.battle.gunCoolingRate',
  inactivityTime: 'robocode.battle.rules.inactivityTime',
  hideEnemyNames: 'robocode.battle.hideEnemyNames',
  sentryBorderSize: 'robocode.battle.sentryBorderSize',
  robots: 'robocode.battle.selectedRobots',
  initialPositions: 'robocode.battle.initialPositions',
} as const;

type BattleKey = (typeof BATTLE_KEYS)[keyof typeof BATTLE_KEYS];

/** Reads the text of a `.battle` file, or throws an `InputError` that names the line at fault. */
export function parseBattleFile(text: string, options: ParseOptions = {}): BattleFile {
  const file = new PropertyFile(text, Object.values(BATTLE_KEYS), options);
  return {
    kind: 'battle',
    width: file.integer(BATTLE_KEYS.width, 800),
    height: file.integer(BATTLE_KEYS.height, 600),
    rounds: file.integer(BATTLE_KEYS.rounds, 10),
    gunCoolingRate: file.decimal(BATTLE_KEYS.gunCoolingRate, 0.1),
    inactivityTime: file.integer(BATTLE_KEYS.inactivityTime, 450),
    hideEnemyNames: file.flag(BATTLE_KEYS.hideEnemyNames),
    sentryBorderSize: file.integer(BATTLE_KEYS.sentryBorderSize, DEFAULT_BORDER_SIZE),
    robots: file.list(BATTLE_KEYS.robots),
    initialPositions: positions(file),
  };
}

// Robocode deletes whatever is not a digit or a point, so it reads -50 as 50 and a bare 1,2,3 as three tanks.
function positions(file: PropertyFile<BattleKey>): Required<StartPosition>[] {
  const key = BATTLE_KEYS.initialPositions;
  const refusal = (part: string) =>
    file.refusal(key, 'a position is (x,y,heading), each a number or ?, such as (50,50.5,?)', part);
  // The pieces alternate between what lies outside brackets and what lies inside.
  const pieces = file.listText(key).split(/\(([^()]*)\)/);
  return pieces.flatMap((piece, index) => {
    if (index % 2 === 0) {
      if (/[^\s,]/.test(piece)) throw refusal(piece.trim());
      return [];
    }
    const parts = piece.split(',').map((part) => part.trim());
    const values = parts.map((part) => (part === '' || part === '?' ? null : parseDecimal(part)));
    if (values.includes(undefined) || parts.slice(3).some((part) => part !== '')) throw refusal(`(${piece})`);
    const [x = null, y = null, heading = null] = values;
    return [{ x, y, heading }];
  });
}

/** Start positions as a `.battle` file spells them. */
export function formatPositions(positions: readonly StartPosition[]): string {
  return positions.map(({ x, y, heading }) => `(${x ?? '?'},${y ?? '?'},${heading ?? '?'})`).join(',');
}

/** The text of a `.battle` file. What is left out takes its default when the file is read. */
export function formatBattleFile(battle: Partial<BattleFile>): string {
  const values = {
    ...battle,
    robots: battle.robots?.join(','),
    initialPositions: battle.initialPositions?.length ? formatPositions(battle.initialPositions) : undefined,
  };
  return formatProperties('Battle Properties', BATTLE_KEYS, values);
}
