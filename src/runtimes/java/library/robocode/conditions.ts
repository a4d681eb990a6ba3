import { Condition as OurCondition } from '../../../../api/condition.ts';
import { JavaObject } from '../../vm/object.ts';
import { caught } from '../../vm/support.ts';
import { defineClass } from '../../vm/type.ts';
import { nonNull } from '../../vm/values.ts';

const DEFAULT_PRIORITY = new OurCondition().getPriority();

/** Asks a Java condition, whose fields may change at any time. */
export class ConditionBridge extends OurCondition {
  constructor(readonly java: Condition) {
    super('');
  }

  override test(): boolean {
    try {
      return this.java.test$();
    } catch (thrown) {
      throw caught(thrown);
    }
  }

  override getPriority(): number {
    return this.java.$priority;
  }

  override setPriority(priority: number): void {
    this.java.$priority = priority;
  }
}

export abstract class Condition extends JavaObject {
  $name: string | null = null;
  $priority = DEFAULT_PRIORITY;
  readonly #bridge = new ConditionBridge(this);

  get bridge(): ConditionBridge {
    return this.#bridge;
  }

  abstract test$(): boolean;

  new$String(name: string | null): void {
    this.$name = name;
  }

  new$String$int(name: string | null, priority: number): void {
    this.$name = name;
    this.$priority = new OurCondition('', priority).getPriority();
  }

  getName$(): string {
    return this.$name ?? this.javaType.name;
  }

  setName$String(name: string | null): void {
    this.$name = name;
  }

  getPriority$(): number {
    return this.$priority;
  }

  setPriority$int(priority: number): void {
    this.$priority = priority;
  }

  cleanup$(): void {}
}
defineClass('robocode.Condition', Condition);

for (const [part, remaining] of Object.entries({
  Move: 'getDistanceRemaining$',
  Turn: 'getTurnRemaining$',
  GunTurn: 'getGunTurnRemaining$',
  RadarTurn: 'getRadarTurnRemaining$',
})) {
  class Complete extends Condition {
    private robot: Record<string, () => number> | null = null;

    new$AdvancedRobot(robot: Complete['robot']): void {
      this.robot = robot;
    }

    new$AdvancedRobot$int(robot: Complete['robot'], priority: number): void {
      this.robot = robot;
      this.$priority = priority;
    }

    test$(): boolean {
      return nonNull(this.robot)[remaining]?.() === 0;
    }
  }
  defineClass(`robocode.${part}CompleteCondition`, Complete);
}
