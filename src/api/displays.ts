import type { Color } from '../core/color.ts';
import type { Pen } from '../core/pen.ts';
import { Instruments } from './instruments.ts';
import { RobotConsole } from './robot-console.ts';
import { runningCockpit } from './running.ts';
import { aColor } from './slips.ts';
import type { Note } from './tank-context.ts';

/** What a robot can show to people. None of it takes a turn or changes the battle. */
export class Displays extends Instruments {
  readonly #cockpit = runningCockpit();

  /** This tank's console: `this.out.println('hello')`. */
  get out(): RobotConsole {
    return new RobotConsole(this.#cockpit);
  }

  /** Sets the colours of the parts. Null gives a part its default; the last two may be left out. */
  setColors(
    body: Color | null,
    gun: Color | null,
    radar: Color | null,
    bullet?: Color | null,
    scan?: Color | null,
  ): void {
    this.setBodyColor(aColor('setColors', body));
    this.setGunColor(aColor('setColors', gun));
    this.setRadarColor(aColor('setColors', radar));
    if (bullet !== undefined) this.setBulletColor(bullet);
    if (scan !== undefined) this.setScanColor(scan);
  }

  /** Gives all parts one colour. */
  setAllColors(color: Color | null): void {
    const all = aColor('setAllColors', color);
    this.setColors(all, all, all, all, all);
  }

  /** Sets the colour of the body. */
  setBodyColor(color: Color | null): void {
    this.#cockpit.context.display.livery.body = aColor('setBodyColor', color);
  }

  /** Sets the colour of the gun. */
  setGunColor(color: Color | null): void {
    this.#cockpit.context.display.livery.gun = aColor('setGunColor', color);
  }

  /** Sets the colour of the radar. */
  setRadarColor(color: Color | null): void {
    this.#cockpit.context.display.livery.radar = aColor('setRadarColor', color);
  }

  /** Sets the colour of your bullets. */
  setBulletColor(color: Color | null): void {
    this.#cockpit.context.display.livery.bullet = aColor('setBulletColor', color);
  }

  /** Sets the colour of the radar's beam. */
  setScanColor(color: Color | null): void {
    this.#cockpit.context.display.livery.scan = aColor('setScanColor', color);
  }

  /** Shows `value` beside `key` to whoever inspects this tank. Null removes it. */
  setDebugProperty(key: string, value: unknown): void {
    this.#cockpit.output.setDebugProperty(key, value);
  }

  /** Sets a number that a recording keeps for every turn, to a thousandth, until you set it again. A sweep measures it. */
  setReading(key: string, value: number): void {
    this.#cockpit.output.setReading(key, value);
  }

  /** The pen that `onPaint` gets, for drawing from anywhere. What it draws lasts for this turn. */
  getGraphics(): Pen {
    return this.#cockpit.output.pen;
  }

  /** Whether someone is drawing or recording the battle. Use it only to skip work that is just for show. */
  isWatched(): boolean {
    return this.#cockpit.context.listener.watching;
  }

  /** Attaches plain data to this turn, for a battle's `onNote`. Other robots never see it. */
  announce(note: Note): void {
    this.#cockpit.output.announce(note);
  }
}
