import { type Fault, withWholeStacks } from '../api/fault.ts';
import type { RobotClass } from '../api/robot-class.ts';
import type { TankContext } from '../api/tank-context.ts';
import type { Member, Team } from '../api/team.ts';
import { Battle } from '../battle/battle.ts';
import { InputError } from '../core/input-error.ts';
import { isContested } from '../engine/round-end.ts';
import type { Tank } from '../engine/tank.ts';
import { RigidPhysics } from '../rigid/physics.ts';
import type { Controller } from '../rules/controller.ts';
import { loadClass } from '../runtimes/load.ts';
import { type BattleSettings, checkRoom } from '../spec/settings.ts';
import { Observer } from './observer.ts';
import { change, type Placement, type Situation } from './situation.ts';

/** A lone bot is a team of one, so that `defineTeam` checks it too. */
export interface PlacedSide {
  readonly team: Team;
  readonly isTeam: boolean;
  readonly placements: readonly Placement[];
}

/** A real battle whose tanks start as a test wants them. */
export class Trial {
  readonly battle: Battle;
  /** By tank. */
  readonly observers: Observer[] = [];
  private readonly thrownFaults = new Set<Fault>();

  constructor(
    sides: readonly PlacedSide[],
    settings: BattleSettings,
    private readonly situation: Situation,
  ) {
    const classes: RobotClass[] = [];
    const loaded = sides.map(({ team, isTeam, placements }) => {
      const side = loadClass(team, classes);
      const members = side.members.map((member, place) => {
        const { bot } = team.members[place] as Member;
        const controller = (context: TankContext): Controller => {
          const observer = new Observer(bot, context, (tank) => this.place(tank, placements[place] as Placement));
          this.observers.push(observer);
          return observer;
        };
        return { ...member, controller };
      });
      return { ...side, isTeam, members };
    });
    checkRoom(
      settings,
      sides.map(({ placements }) => placements.length),
      'placeBot',
    );
    const physics = settings.map === null ? undefined : new RigidPhysics(settings.map);
    this.battle = new Battle(loaded, settings, { isWatched: true, physics });
  }

  step(): void {
    for (const observer of this.observers) observer.refuseStrayOrders();
    if (!withWholeStacks(() => this.battle.step())) {
      throw new Error(
        'The battle is over, so there is no turn to play. Step fewer turns, or give placeBot more rounds.',
      );
    }
    if (this.situation.allowFaults) return;
    const faults = this.observers.flatMap(({ faults }) => faults).filter((fault) => !this.thrownFaults.has(fault));
    for (const fault of faults) this.thrownFaults.add(fault);
    if (faults.length > 0) throw new Error(faults.map(describeFault).join('\n'));
  }

  private place(tank: Tank, placement: Placement): void {
    const { x = tank.x, y = tank.y, gunHeat = 0, gunHeading, radarHeading = gunHeading } = placement;
    if (x !== tank.x || y !== tank.y) {
      throw new InputError(
        `placeBot: ${tank.name} has no room at (${x}, ${y}). Move it away from other tanks and obstacles.`,
      );
    }
    change(tank, { ...placement, gunHeat, radarHeading });
    const { world } = this.battle;
    // A round that nobody contests is over at once, so enemies are counted until it goes on.
    while (!isContested(world)) {
      world.livingSides++;
      world.livingTanks++;
    }
  }
}

function describeFault({ bot, round, turn, message, stack = [] }: Fault): string {
  return [`${bot}, round ${round}, turn ${turn}: ${message}`, ...stack.slice(1)].join('\n  called from ');
}
