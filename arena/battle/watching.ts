import { computed, effect, signal } from '@preact/signals';
import type { Frame, Recording } from 'affect-arena';
import { frame, panel, playback, playhead, recording, selectedTank } from '../state.ts';
import { liveliest } from './demeanour.ts';

/** A frame, and the recording that it came from. */
export interface ShownFrame {
  readonly recording: Recording;
  readonly frame: Frame;
}

const GLANCE_MS = 120;

/** The moment that the panels show. Nobody can read sixty tables a second, so in play it follows the playhead in steps. */
export const moment = signal<ShownFrame | null>(null);

let glancedAt = 0;
effect(() => {
  const shown = recording.value;
  const index = playhead.value;
  const last = moment.peek();
  const isRunning = playback.playing.value && !playback.finished.value;
  const isFresh = last?.recording === shown && last.frame.index >= playback.start.value;
  if (isFresh && (last.frame.index === index || (isRunning && performance.now() - glancedAt < GLANCE_MS))) return;
  glancedAt = performance.now();
  moment.value = shown === null || frame.value === null ? null : { recording: shown, frame: frame.value };
});

/** Shows a tank's mind, or else its console while code is on show. */
export function inspect(tank: number): void {
  selectedTank.value = tank;
  if (panel.value !== 'editor') panel.value = 'mind';
}

/** The tank in the inspector: the selected one, or one worth watching until the user picks. */
export const inspected = computed(
  () => selectedTank.value ?? (moment.value === null ? 0 : liveliest(moment.value.frame)),
);
