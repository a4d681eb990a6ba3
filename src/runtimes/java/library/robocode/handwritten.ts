import { MessageEvent } from '../../../../api/battle-events.ts';
import type { Bullet } from '../../../../api/bullet.ts';
import { ScannedRobotEvent } from '../../../../api/combat-events.ts';
import type { JuniorRobot } from '../../../../api/junior-robot.ts';
import type { Robot } from '../../../../api/robot.ts';
import { runningCockpit } from '../../../../api/running.ts';
import { type Turns, Until } from '../../../../api/turns.ts';
import { machine } from '../../vm/machine.ts';
import { libraryType } from '../../vm/type.ts';
import { hexOf } from '../awt/color.ts';
import { dataDirectory, dataFile } from '../io/file.ts';
import { consoleStream } from '../io/print-stream.ts';
import { unpackMessage } from './messages.ts';
import { View, viewOf } from './view.ts';

/** Robocode's old measure of a gun's readiness counts down from this. */
const FULL_CHARGE = 5;

function sharedRandom(): View {
  const random = libraryType('java.util.Random').allocate<View>();
  random.new$();
  return random;
}

function setJuniorColors(this: View<JuniorRobot>, ...colors: number[]): void {
  this.api.setColors(...(colors.map((rgb) => hexOf(rgb | 0xff000000)) as [string, string, string]));
}

const files = { getDataFile$String: dataFile, getDataDirectory$: dataDirectory };

/** A message is unpacked once, when it is first asked for. */
type Letter = View<MessageEvent> & { message?: unknown };

/** The members that are more than a call of our API, by class and key. A peer has radians even if its robot has not. */
export const HANDWRITTEN: Readonly<Record<string, object>> = {
  IBasicRobotPeer: {
    getBodyHeading$: (): number => runningCockpit().percept.bodyHeading,
    getGunHeading$: (): number => runningCockpit().percept.gunHeading,
    getRadarHeading$: (): number => runningCockpit().percept.radarHeading,
    getDistanceRemaining$: (): number => runningCockpit().draft.orders.distance,
    getBodyTurnRemaining$: (): number => runningCockpit().draft.orders.bodyTurn,
    getGunTurnRemaining$: (): number => runningCockpit().draft.orders.gunTurn,
    getRadarTurnRemaining$: (): number => runningCockpit().draft.orders.radarTurn,
    turnBody$double$$(radians: number): Turns {
      runningCockpit().turnBody(radians);
      return runningCockpit().block(Until.bodyTurned, 'turnBody');
    },
    turnGun$double$$(radians: number): Turns {
      runningCockpit().turnGun(radians);
      return runningCockpit().block(Until.gunTurned, 'turnGun');
    },
    setFire$double(power: number): View | null {
      const facts = runningCockpit().fire(power);
      return viewOf(facts && runningCockpit().bullets.fired(facts));
    },
  },
  IStandardRobotPeer: {
    turnRadar$double$$(radians: number): Turns {
      runningCockpit().turnRadar(radians);
      return runningCockpit().block(Until.radarTurned, 'turnRadar');
    },
  },
  AdvancedRobot: files,
  MessageEvent: {
    new$String$Serializable(this: Letter, sender: string, message: unknown): void {
      this.api = new MessageEvent(sender, null);
      this.message = message;
    },
    getMessage$(this: Letter): unknown {
      this.message ??= unpackMessage(this.api.getMessage());
      return this.message;
    },
  },
  IAdvancedRobotPeer: {
    ...files,
    setMaxTurnRate$double: (radians: number): void => runningCockpit().limitTurnRate(radians),
  },
  _RobotBase: {
    get $out(): unknown {
      return Reflect.get(this, 'console') ?? consoleStream();
    },
    set $out(stream: unknown) {
      Reflect.set(this, 'console', stream);
    },
    setOut$PrintStream(this: { $out: unknown }, stream: unknown): void {
      if (stream !== consoleStream()) this.$out = stream;
    },
    setPeer$IBasicRobotPeer(this: View, peer: View): void {
      this.api = peer.api;
    },
  },
  _Robot: {
    getGunCharge$(this: View<Robot>): number {
      return FULL_CHARGE - this.api.getGunHeat();
    },
  },
  JuniorRobot: { setColors$int$int$int: setJuniorColors, setColors$int$int$int$int$int: setJuniorColors },
  Bullet: {
    equals$Object(this: View<Bullet>, other: unknown): boolean {
      return other instanceof View && this.api.equals(other.api);
    },
  },
  ScannedRobotEvent: {
    new$(this: View): void {
      this.api = new ScannedRobotEvent('', 0, 0, 0, 0, 0);
    },
  },
  Utils: { getRandom$: (): unknown => machine().own(sharedRandom) },
};
