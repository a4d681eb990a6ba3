import type { Playback } from './playback.ts';

/** A frame worth seeking to. The kind `round` starts a chapter. */
export interface Landmark {
  readonly index: number;
  readonly kind: string;
}

const LONG_STEP = 30;

/** The keys, for a help text. */
export const SHORTCUTS: readonly (readonly [string, string])[] = [
  ['Space', 'Pause or play'],
  ['← →', 'Step one turn, or 30 with Shift'],
  ['− +', 'Slower, faster'],
  [', .', 'Previous or next mark'],
  ['PgUp PgDn', 'Previous or next round'],
  ['Home End', 'First or last turn'],
];

/** Goes to the mark before or after the playhead, and waits there. */
export function leapToMark(playback: Playback, marks: readonly Landmark[], direction: 1 | -1): void {
  const mark = neighbour(playback, marks, direction);
  if (mark !== undefined) playback.pauseAt(mark.index);
}

/** Goes to the start of a round before or after the playhead. */
export function leapToRound(playback: Playback, marks: readonly Landmark[], direction: 1 | -1): void {
  const round = neighbour(
    playback,
    marks.filter(({ kind }) => kind === 'round'),
    direction,
  );
  if (round !== undefined) playback.seek(round.index);
}

function neighbour(playback: Playback, among: readonly Landmark[], direction: 1 | -1): Landmark | undefined {
  const now = playback.playhead.value;
  // In play, the mark just passed would otherwise catch every press.
  const grace = playback.playing.value ? LONG_STEP * Math.min(4, playback.speed.value) : 0;
  return direction > 0 ? among.find(({ index }) => index > now) : among.findLast(({ index }) => index < now - grace);
}

/** Gives the keyboard control of `playback`, until the returned function is called. */
export function listenToKeys(playback: Playback, marks: () => readonly Landmark[]): () => void {
  const actions: Readonly<Record<string, (steps: number) => void>> = {
    ' ': () => playback.toggle(),
    ArrowLeft: (steps) => playback.step(-steps),
    ArrowRight: (steps) => playback.step(steps),
    '-': () => playback.shift(-1),
    '+': () => playback.shift(1),
    '=': () => playback.shift(1),
    ',': () => leapToMark(playback, marks(), -1),
    '.': () => leapToMark(playback, marks(), 1),
    PageUp: () => leapToRound(playback, marks(), -1),
    PageDown: () => leapToRound(playback, marks(), 1),
    Home: () => playback.seek(0),
    End: () => playback.seek(Infinity),
  };
  const onKey = (event: KeyboardEvent): void => {
    const action = actions[event.key];
    if (action === undefined || event.ctrlKey || event.metaKey || event.altKey || isTaken(event)) return;
    event.preventDefault();
    action(event.shiftKey ? LONG_STEP : 1);
  };
  addEventListener('keydown', onKey);
  return () => removeEventListener('keydown', onKey);
}

/** Whether the focused control has its own use for the key. A button that was merely clicked does not keep the space bar. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLElement) || target.matches('.playback :is(input, select)')) return false;
  if (target.isContentEditable || target.matches('input, select, textarea')) return true;
  return key === ' ' && target.matches('button') && target !== clicked;
}

let clicked: Element | null = null;
addEventListener('pointerdown', ({ target }) => {
  clicked = target instanceof Element ? target.closest('button') : null;
});
