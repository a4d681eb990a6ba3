import { batch, effect, signal } from '@preact/signals';
import type { Metrics, Row, RunSpec, Scenario, Values } from 'affect-arena/scenarios';
import type { Kill } from '../../src/runtimes/guard.ts';
import { type Remarks, remarksOn } from '../../src/scenarios/run.ts';
import { Playback } from '../playback/playback.ts';
import type { Landmark } from '../playback/shortcuts.ts';
import type { Digest } from './run-worker.ts';
import type { ActorDetails, Snapshot } from './scenario-player.ts';
import { bundlesFor } from './strategy-files.ts';
import { WatchedWorker } from './watched-worker.ts';

/** Far enough for the scrub bar to span an hour of traffic. */
const STEPS_AHEAD = 16_384;
/** In play, panels follow the scene at these intervals. */
const DETAILS_MS = 120;
const DIGEST_MS = 500;

/** Plays a scenario in a Web Worker, and keeps its signals at the playhead. */
export class LiveRun {
  readonly spec: RunSpec;
  readonly playback: Playback;
  readonly marks = signal<readonly Landmark[]>([]);
  readonly snapshot = signal<Snapshot | null>(null);
  readonly digest = signal<Digest | null>(null);
  /** The name of the actor to inspect. */
  readonly followed = signal<string | null>(null);
  readonly details = signal<ActorDetails | null>(null);
  /** The share of the way to the playhead that the worker has come, while it is catching up. */
  readonly progress = signal<number | null>(null);
  /** What the whole run comes to, once it has been played ahead to its end. */
  readonly outcome = signal<(Remarks & Metrics) | null>(null);
  /** The outcome is awaited, however far off the end is. */
  readonly seeksEnd = signal(false);
  readonly scenario: Scenario;
  readonly #onError: (error: unknown) => void;
  #worker: WatchedWorker;
  readonly #stopListening: () => void;
  #wanted = 0;
  #wake = (): void => {};
  #detailedAt = -Infinity;
  #digestedAt = -Infinity;

  constructor(scenario: Scenario, spec: RunSpec, onError: (error: unknown) => void) {
    this.spec = spec;
    this.scenario = scenario;
    this.#onError = onError;
    this.seeksEnd.value = scenario.verdict !== undefined || bundlesFor(spec.parameters).length > 0;
    this.playback = new Playback((index) => {
      this.#wanted = index + STEPS_AHEAD;
    }, scenario.stepsPerSecond);
    this.#stopListening = effect(() => {
      this.#request();
      this.seeksEnd.value;
      this.#wake();
    });
    this.#worker = this.#begin([]);
  }

  /** The whole run's results, wherever the playhead is, with the run's spec, as JSON. */
  async results(): Promise<string> {
    this.seeksEnd.value = true;
    const outcome = await new Promise((resolve) => this.outcome.subscribe((known) => known && resolve(known)));
    return `${JSON.stringify({ ...this.spec, ...(outcome as object) }, null, 2)}\n`;
  }

  /** Some rows of a table, as it stands at the step on show. */
  rows(table: string, from: number, to: number): Promise<Row[]> {
    return this.#service.rows(table, from, to);
  }

  stop(): void {
    this.#stopListening();
    this.playback.playing.value = false;
    this.#worker.stop();
  }

  get #service(): WatchedWorker['service'] {
    return this.#worker.service;
  }

  /** If a file hangs the worker, the run starts over in another, without that file's code. */
  #begin(kills: readonly Kill[]): WatchedWorker {
    const worker = new WatchedWorker((kill) => {
      worker.stop();
      this.marks.value = [];
      this.playback.hold(0, 0, false);
      this.#worker = this.#begin([...kills, kill]);
    }, this.#onError);
    worker.service
      .start(this.spec, bundlesFor(this.spec.parameters), kills)
      .then(() => this.#keepUp())
      .catch(this.#onError);
    return worker;
  }

  #request(): { step: number; followed: string | null; isRunning: boolean } {
    const { playhead, playing, finished } = this.playback;
    return { step: playhead.value, followed: this.followed.value, isRunning: playing.value && !finished.value };
  }

  async #keepUp(): Promise<void> {
    const { end, complete } = this.playback;
    let answered = '';
    while (true) {
      const request = JSON.stringify(this.#request());
      const needsSurvey = !complete.value && (this.seeksEnd.value || end.value <= this.#wanted);
      if (request === answered && !needsSurvey) await new Promise<void>((wake) => (this.#wake = wake));
      if (request !== answered) answered = (await this.#show()) ? request : '';
      if (needsSurvey) await this.#survey();
    }
  }

  async #survey(): Promise<void> {
    const { steps, isOver, marks } = await this.#service.survey();
    const metrics = isOver ? await this.#service.finalMetrics() : null;
    batch(() => {
      this.outcome.value = metrics && {
        ...remarksOn(this.scenario, this.spec.parameters as Values, metrics, [metrics.values]),
        ...metrics,
      };
      if (marks.length > 0) this.marks.value = [...this.marks.value, ...marks];
      this.playback.hold(0, steps + 1, isOver);
    });
  }

  /** Moves towards the playhead, and says whether it got there. */
  async #show(): Promise<boolean> {
    const { step, followed, isRunning } = this.#request();
    const reached = await this.#service.windTo(step, followed);
    const isThere = reached === step;
    this.progress.value = isThere ? null : reached / step;
    // On the way back to an earlier step, the run's beginning would only flash by.
    if (!isThere && reached <= (this.snapshot.value?.step ?? 0)) return false;
    const now = performance.now();
    const isSettled = isThere && !isRunning;
    const isDue = (last: number, interval: number): boolean => isSettled || now - last >= interval;
    const [snapshot, details, digest] = await Promise.all([
      this.#service.snapshot(),
      isDue(this.#detailedAt, DETAILS_MS) ? this.#service.details() : undefined,
      isDue(this.#digestedAt, DIGEST_MS) ? this.#service.digest() : undefined,
    ]);
    if (details !== undefined) this.#detailedAt = now;
    if (digest !== undefined) this.#digestedAt = now;
    batch(() => {
      this.snapshot.value = snapshot;
      if (details !== undefined) this.details.value = details;
      if (digest !== undefined) this.digest.value = digest;
    });
    return isThere;
  }
}
