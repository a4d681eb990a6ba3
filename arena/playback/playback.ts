import { batch, computed, effect, signal } from '@preact/signals';

/** Multiples of the usual pace. `Infinity` keeps up with the simulation. */
export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 32, Infinity];

const FRAMES_PER_SECOND = 30;
/** After a stall or in a hidden tab, playback goes on from where it was. */
const LONGEST_TICK_MS = 250;

/** A playhead moving through a range of frames that may still be growing. It knows nothing of what they hold. */
export class Playback {
  /** The first frame held. */
  readonly start = signal(0);
  /** One past the last frame held. */
  readonly end = signal(0);
  /** No more frames will come. */
  readonly complete = signal(false);
  readonly playing = signal(true);
  readonly speed = signal(1);
  /** The playhead, with the fraction of a frame that has passed. */
  readonly position = signal(0);
  readonly playhead = computed(() => Math.floor(this.position.value));
  readonly isEmpty = computed(() => this.end.value <= this.start.value);
  readonly finished = computed(() => this.complete.value && this.playhead.value >= this.end.value - 1);
  readonly #demand: (index: number) => void;
  readonly #framesPerSecond: number;

  /** `demand` hears which frame is wanted, so that a simulation need only stay a little ahead. */
  constructor(demand: (index: number) => void, framesPerSecond = FRAMES_PER_SECOND) {
    this.#framesPerSecond = framesPerSecond;
    this.#demand = demand;
    effect(() => this.#ask());
    effect(() => (this.playing.value && !this.finished.value && !this.isEmpty.value ? this.#run() : undefined));
    // At the end it pauses, so that it waits wherever it is sent next.
    effect(() => void (this.finished.value && this.playing.value && this.step(0)));
  }

  /** Sets the range of frames held. */
  hold(start: number, end: number, complete: boolean): void {
    batch(() => {
      this.start.value = start;
      this.end.value = end;
      this.complete.value = complete;
      this.seek(this.position.value);
    });
    this.#ask();
  }

  /** Goes to the first frame. It plays from there, unless that would take it straight to the end. */
  rewind(plays = !this.complete.value || this.speed.value < Infinity): void {
    batch(() => {
      this.playing.value = plays;
      this.seek(0);
    });
  }

  /** Moves to the nearest frame held. */
  seek(position: number): void {
    this.position.value = Math.max(this.start.value, Math.min(position, this.end.value - 1));
  }

  /** Moves to a frame, and waits there. */
  pauseAt(index: number): void {
    batch(() => {
      this.playing.value = false;
      this.seek(index);
    });
  }

  /** Pauses, and moves by whole frames. */
  step(frames: number): void {
    this.pauseAt(this.playhead.value + frames);
  }

  /** Pauses or plays; at the very end, plays again from the start. */
  toggle(): void {
    if (this.finished.value) this.rewind();
    else if (this.playing.value) this.step(0);
    else this.playing.value = true;
  }

  /** Moves up or down the list of speeds. */
  shift(gears: number): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + gears] ?? this.speed.value;
  }

  #ask(): void {
    const flatOut = this.playing.value && this.speed.value === Infinity;
    const wanted = this.playhead.value;
    this.#demand(flatOut ? Infinity : wanted);
  }

  #run(): () => void {
    let before: number | undefined;
    const tick = (now: number): void => {
      request = requestAnimationFrame(tick);
      const seconds = Math.min(now - (before ?? now), LONGEST_TICK_MS) / 1000;
      before = now;
      if (seconds > 0) this.seek(this.position.value + seconds * this.#framesPerSecond * this.speed.value);
    };
    let request = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(request);
  }
}
