import { batch, computed, signal } from '@preact/signals';
import { type Frame, InputError, parseRecording, type Recording } from 'affect-arena';
import { LiveBattle, type LiveBattleOptions } from './live/live-battle.ts';
import { Playback } from './playback/playback.ts';
import { withStorage } from './ui/storage.ts';

// What is on show. What would be played next is in `model/`.

const PANELS = ['scores', 'vote', 'mind', 'setup', 'editor'] as const;
const PANEL_KEY = 'affect-arena/1/panel';

/** What the page shows beside or below the field. Where there is room, the scores and the vote need no tab. */
export type Panel = (typeof PANELS)[number];

/** A battle that is ready to be played. */
interface NextBattle extends Pick<LiveBattleOptions, 'spec' | 'bundles'> {
  /** It has taken the place of what was on show. */
  onShown(): void;
}

/** Far enough for the scrub bar to span an ordinary battle from its first seconds. */
const FRAMES_AHEAD = 16_384;
const GROWTH_MS = 80;

let live: LiveBattle | null = null;
/** The last call for a battle, and that battle until it has turns to show. */
let request: { battle?: LiveBattle } = {};
let growthTimer: ReturnType<typeof setTimeout> | undefined;
/** While the same tanks fight again, the selected one stays selected. */
let lineUp = '';

/** Whether a battle has been asked for, and is not yet on show. */
export const isWaiting = signal(false);
/** Whether the live battle is played to its end at once, wherever the playhead is. */
export const isHurried = signal(false);
/** What is on show. A live one grows in place, so read `playback.end` too to follow it. */
export const recording = signal<Recording | null>(null);
/** The name of the file on show, or null for a live battle. */
export const recordingName = signal<string | null>(null);
/** Moves the playhead through the recording. */
export const playback = new Playback((index) => {
  const wanted = isHurried.value ? Infinity : index + FRAMES_AHEAD;
  live?.demand(wanted);
});
/** The index of the frame on show. Move it with `playback.seek`. */
export const playhead = playback.playhead;
/** The index of the tank that the user picked, if any. */
export const selectedTank = signal<number | null>(null);
/** Whether the field shows what bots draw in `onPaint`. */
export const showPaint = signal(false);
const lastPanel = withStorage((storage) => storage.getItem(PANEL_KEY), 'sessionStorage');
/** The open panel, which stays open through a reload. */
export const panel = signal<Panel>(PANELS.find((name) => name === lastPanel) ?? 'mind');
panel.subscribe((name) => withStorage((storage) => storage.setItem(PANEL_KEY, name), 'sessionStorage'));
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
      show(null, null, null);
      showError(error);
    });
    return null;
  }
}

/**
 * Shows the battle that `prepare` gives, once it has turns to show. Until then, and for good if it is refused or
 * another is asked for, what is on show stays.
 */
export async function awaitBattle(prepare: (isLatest: () => boolean) => Promise<NextBattle | null>): Promise<void> {
  const own = newRequest();
  isWaiting.value = true;
  const fail = (error: unknown): void => {
    if (request === own) newRequest();
    showError(error);
  };
  try {
    const next = await prepare(() => request === own);
    if (request !== own) return;
    if (next === null) {
      isWaiting.value = false;
      return;
    }
    const onChange = (): void => {
      if (battle === live) hearGrowth();
      else if (battle.recording?.end) {
        own.battle = undefined;
        batch(() => {
          show(battle, battle.recording, null);
          next.onShown();
          isWaiting.value = false;
        });
      }
    };
    const battle: LiveBattle = new LiveBattle({ ...next, onChange, onError: fail });
    own.battle = battle;
  } catch (error) {
    fail(error);
  }
}

/** Shows a recording in place of the battle. A bad file leaves the battle running, and throws an `InputError`. */
export function openRecording(bytes: Uint8Array, fileName = 'The recording'): void {
  const opened = parseRecording(bytes, fileName);
  newRequest();
  show(null, opened, fileName);
}

/** Drops whatever was asked for before. */
function newRequest(): typeof request {
  request.battle?.stop();
  request = {};
  problem.value = null;
  isHurried.value = false;
  isWaiting.value = false;
  return request;
}

function show(battle: LiveBattle | null, shown: Recording | null, name: string | null): void {
  live?.stop();
  live = battle;
  batch(() => {
    recordingName.value = name;
    follow(shown);
    playback.rewind(name === null || playback.speed.value < Infinity);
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
