import { type Metrics, type Run, type RunSpec, scenarios, startRun } from 'affect-arena/scenarios';
import type { Guests } from '../../src/runtimes/guest.ts';
import type { Landmark } from '../playback/shortcuts.ts';

/** What a lookahead has found. */
export interface Survey {
  readonly steps: number;
  readonly isOver: boolean;
  /** Where speech broke a silence or a slow scene had a new line, since the last survey. */
  readonly marks: readonly Landmark[];
}

const SLICE_MS = 20;
const MOST_MARKS = 5000;
/** Listening needs a frame, which can cost more than a step. So the more actors there are, the more steps are skipped. */
const ACTORS_PER_STEP = 8;
/** A scene this slow has few steps, so its tables can be read after each. It may draw its speech itself. */
const SLOW_STEPS_PER_SECOND = 1;

/** Plays a copy of a run ahead of the viewer, so that the scrub bar knows how long it is. */
export class Lookahead {
  readonly #run: Run;
  readonly #listensEvery: number;
  readonly #readsTranscript: boolean;
  #marksLeft = MOST_MARKS;
  #steps = 0;
  #wasSilent = true;
  #lines = 0;

  constructor(spec: RunSpec, guests?: Guests) {
    this.#run = startRun(spec, guests);
    this.#listensEvery = Math.max(1, Math.ceil(this.#run.frame().actors.length / ACTORS_PER_STEP));
    this.#readsTranscript = scenarios.some(
      ({ name, stepsPerSecond }) => name === spec.scenario && stepsPerSecond <= SLOW_STEPS_PER_SECOND,
    );
  }

  /** Plays on for a moment. */
  survey(): Survey {
    const deadline = performance.now() + SLICE_MS;
    const marks: Landmark[] = [];
    do {
      if (!this.#run.step()) return { steps: this.#steps, isOver: true, marks };
      this.#steps++;
      if (this.#marksLeft === 0 || this.#steps % this.#listensEvery !== 0) continue;
      if (this.#readsTranscript ? this.#hasNewLine() : this.#breaksSilence()) {
        marks.push({ index: this.#steps, kind: 'speech' });
        this.#marksLeft--;
      }
    } while (performance.now() < deadline);
    return { steps: this.#steps, isOver: false, marks };
  }

  metrics(): Metrics {
    return this.#run.metrics();
  }

  #breaksSilence(): boolean {
    const wasSilent = this.#wasSilent;
    this.#wasSilent = this.#run.frame().actors.every(({ says }) => says === undefined);
    return wasSilent && !this.#wasSilent;
  }

  #hasNewLine(): boolean {
    const before = this.#lines;
    this.#lines = Object.values(this.#run.metrics().tables).find(([row]) => row?.text !== undefined)?.length ?? 0;
    return this.#lines > before;
  }
}
