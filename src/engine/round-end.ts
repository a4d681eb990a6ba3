import { BATTLE_ENDED, ROUND_ENDED, WIN } from '../rules/events.ts';
import type { Scores, Standing } from '../rules/scores.ts';
import { ranked, standing, sumScores } from './score-card.ts';
import { competes, type Side } from './tank.ts';
import type { World } from './world.ts';

const LAST_SURVIVOR_POINTS = 10;
/** Turns after the decision at which bots are stopped, and at which the round ends. */
const HALT_AFTER = 121;
const AFTERMATH_TURNS = 150;

/** Whether more than one side is left, and more than one tank besides sentries. */
export function isContested(world: World): boolean {
  return world.livingSides > 1 && world.livingTanks - world.livingSentries > 1;
}

/** Decides the round once it is no longer contested, and counts off the aftermath. */
export function judgeRound(world: World): void {
  if (isContested(world)) return;
  if (!world.decided) decide(world);
  else if (world.time === world.decidedAt + HALT_AFTER) world.halted = true;
}

export function isRoundOver(world: World): boolean {
  return world.decided && world.time === world.decidedAt + AFTERMATH_TURNS;
}

function decide(world: World): void {
  world.decided = true;
  world.decidedAt = world.time;
  const end = { round: world.round, turns: world.time, totalTurns: world.totalTurns };
  for (const tank of world.tanks) {
    tank.tell(ROUND_ENDED, end);
    if (tank.alive && !tank.isSentry) {
      tank.winner = true;
      tank.card.round.lastSurvivorBonus += LAST_SURVIVOR_POINTS * (world.tanks.length - tank.side.tanks.length);
      tank.tell(WIN, null);
    }
    tank.card.bank(tank.isSentry);
  }
  // A team's first place goes to its captain, so one that a sentry leads gets none.
  const captain = world.sides.find(competes)?.tanks[0];
  if (captain?.isSentry === false) captain.card.total.firsts++;
  if (world.round === world.rules.rounds - 1) {
    ranked(world.tanks, (tank) => tank.card.total.score).forEach((tank, place) => {
      tank.tell(BATTLE_ENDED, standing(tank.name, place + 1, tank.card.total));
    });
  }
}

/** A side's banked points, unrounded. */
export function sideTotals(side: Side): Scores {
  return sumScores(side.tanks.map((tank) => tank.card.total));
}

/** The results table so far. */
export function standings(world: World): Standing[] {
  const rows = world.sides.map((side) => ({ name: side.name, scores: sideTotals(side) }));
  return ranked(rows, (row) => row.scores.score).map((row, place) => standing(row.name, place + 1, row.scores));
}
