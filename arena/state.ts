import { batch, computed, signal } from '@preact/signals';
import { battleSpec, type ContestantSpec, type Frame, InputError, parseRecording, type Recording } from 'affect-arena';
import type { BotBundle } from '../src/spec/spec.ts';
import { LiveBattle } from './live/live-battle.ts';
import { Playback } from './playback/playback.ts';
import { spelledOut } from './setup/built-teams.ts';
import { type Choice, OPENING_SETUP, type Setup } from './setup/setup.ts';

export type { Choice, Setup };

/** A compiled bot or team, from the editor or a folder. Its `id` stays the same when its code changes. */
export interface CustomEntrant {
  readonly id: string;
  readonly name: string;
  /** The name under which it is downloaded. A folder's bot has none, and goes by its `name`. */
  readonly file?: string;
  readonly spec: ContestantSpec;
  /** The code of every hash in `spec`. A `.team` file has several. */
  readonly bundles: readonly BotBundle[];
}

/** What the side of the page shows. */
export type Panel = 'mind' | 'setup' | 'editor';

/** Far enough for the scrub bar to span an ordinary battle from its first seconds. */
const FRAMES_AHEAD = 16_384;
const GROWTH_MS = 80;

let live: LiveBattle | null = null;
let growthTimer: ReturnType<typeof setTimeout> | undefined;
/** While the same tanks fight again, the selected one stays selected. */
let lineUp = '';

/** What `fight` plays. A custom entrant takes part as `{ custom: id }`. */
export const setup = signal<Setup>(OPENING_SETUP);
/** The set-up with its built teams in full. */
export const fullSetup = computed<Setup>(() => ({
  ...setup.value,
  contestants: setup.value.contestants.map(spelledOut),
}));
/** The set-up lists these beside the bundled entrants. */
export const customEntrants = signal<readonly CustomEntrant[]>([]);
/** What is on show. A live one grows in place, so read `playback.end` too to follow it. */
export const recording = signal<Recording | null>(null);
/** The name of the file on show, or null for a live battle. */
export const recordingName = signal<string | null>(null);
/** Moves the playhead through the recording. */
export const playback = new Playback((index) => live?.demand(index + FRAMES_AHEAD));
/** The index of the frame on show. Move it with `playback.seek`. */
export const playhead = playback.playhead;
/** The index of the tank that the user picked, if any. */
export const selectedTank = signal<number | null>(null);
/** Whether the field shows what bots draw in `onPaint`. */
export const showPaint = signal(false);
/** The open panel. */
export const panel = signal<Panel>('mind');
/** The message on show above the field. */
export const problem = signal<string | null>(null);

/** The frame at the playhead. */
export const frame = computed<Frame | null>(() => {
  const shown = recording.value;
  if (shown === null || playback.isEmpty.value) return null;
  // A long battle drops its oldest turns a moment before the playhead hears of it.
  return readSafely(() => shown.frame(Math.max(shown.start, playhead.value)));
});

/** Shows an error or a message until it is dismissed, or the next battle starts. */
export function showError(error: unknown): void {
  problem.value = error instanceof Error ? error.message : String(error);
}

/** Reads from the recording. A file's turns are unpacked only when shown, so damage can turn up late: that closes it. */
export function readSafely<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const damaged = recording.peek();
    queueMicrotask(() => {
      if (recording.value !== damaged) return;
      live?.stop();
      show(null, null);
      showError(error);
    });
    return null;
  }
}

/** Adds a custom entrant, or replaces the one with its id. */
export function registerEntrant(entrant: CustomEntrant): void {
  const known = customEntrants.value;
  const place = known.findIndex(({ id }) => id === entrant.id);
  customEntrants.value = place < 0 ? [...known, entrant] : known.with(place, entrant);
}

/** Takes a custom entrant off the list, and out of the set-up. */
export function removeEntrant(id: string): void {
  customEntrants.value = customEntrants.value.filter((entrant) => entrant.id !== id);
  const contestants = setup.value.contestants.filter((choice) => !('custom' in choice && choice.custom === id));
  setup.value = { ...setup.value, contestants };
}

/** Plays the set-up from its first turn, after any `changes` to it. The seed stays unless it is among them. */
export function fight(changes: Partial<Setup> = {}): void {
  setup.value = { ...setup.value, ...changes };
  const { contestants, ...settings } = fullSetup.value;
  try {
    const bundles: BotBundle[] = [];
    const spec = battleSpec(
      contestants.map((choice) => specOf(choice, bundles)),
      settings,
    );
    live?.stop();
    live = new LiveBattle({ spec, bundles, onChange: hearGrowth, onError: showError });
    show(null, null);
  } catch (error) {
    showError(error);
  }
}

/** Shows a recording in place of the battle. A bad file leaves the battle running, and shows why. */
export function openRecording(bytes: Uint8Array, fileName = 'The recording'): void {
  try {
    const opened = parseRecording(bytes, fileName);
    live?.stop();
    live = null;
    show(opened, fileName);
  } catch (error) {
    showError(error);
  }
}

function specOf(choice: Choice, bundles: BotBundle[]): ContestantSpec {
  if ('built' in choice) throw new InputError('A built team is no longer there. Choose another contestant.');
  if (!('custom' in choice)) return choice;
  const entrant = customEntrants.value.find(({ id }) => id === choice.custom);
  if (entrant === undefined) throw new InputError(`${choice.custom} is no longer there. Choose another contestant.`);
  bundles.push(...entrant.bundles.filter((bundle) => !bundles.includes(bundle)));
  return entrant.spec;
}

function show(shown: Recording | null, name: string | null): void {
  batch(() => {
    problem.value = null;
    recordingName.value = name;
    playback.rewind();
    follow(shown);
  });
}

/** Flat out, a battle grows hundreds of times a second, and the page must not redraw for each. */
function hearGrowth(): void {
  const catchUp = (): void => {
    clearTimeout(growthTimer);
    growthTimer = undefined;
    if (live !== null) follow(live.recording);
  };
  if (live?.recording !== recording.value || playback.isEmpty.value) catchUp();
  else growthTimer ??= setTimeout(catchUp, GROWTH_MS);
}

function follow(shown: Recording | null): void {
  batch(() => {
    if (shown !== null && shown !== recording.value) {
      const names = JSON.stringify(shown.header.tanks.map(({ name }) => name));
      if (names !== lineUp) selectedTank.value = null;
      lineUp = names;
    }
    recording.value = shown;
    playback.hold(shown?.start ?? 0, shown?.end ?? 0, shown !== null && (live === null || shown.result !== null));
  });
}
