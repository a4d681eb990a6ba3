import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { percent } from '../ui/numbers.ts';
import type { Playback } from './playback.ts';
import type { Landmark } from './shortcuts.ts';

interface ScrubBarProps {
  readonly playback: Playback;
  readonly marks: readonly Landmark[];
}

/** Marks of one kind that would fall within this share of the bar are drawn as one. */
const MARK_SLOTS = 300;
/** How strongly each kind draws a tap. The rare ones would otherwise be lost among the votes. */
const PULLS: Readonly<Record<string, number>> = {
  panic: 1,
  fault: 1,
  overruled: 1,
  election: 0.6,
  shun: 0.6,
  death: 0.4,
  vote: 0.4,
  round: 0.4,
};
/** How far a mark of full pull draws a finger and a mouse, in CSS pixels. */
const REACH = { touch: 22, mouse: 10 };
/** A press that moves further than this is a drag. */
const LONGEST_TAP = 5;

/** A slider with the marks on it. A tap on or near a mark goes to its very frame, and waits there. */
export function ScrubBar({ playback, marks }: ScrubBarProps): JSX.Element {
  const press = useRef<PointerEvent | null>(null);
  const onRelease = ({ clientX, currentTarget }: MouseEvent): void => {
    const down = press.current;
    press.current = null;
    if (down === null || Math.abs(down.clientX - clientX) > LONGEST_TAP) return;
    const index = markNear(down, currentTarget as HTMLElement);
    // The slider itself may still move to where it was touched.
    if (index !== undefined) setTimeout(() => playback.pauseAt(index));
  };
  return (
    <div class="scrub" onPointerDown={(event) => (press.current = event)} onPointerUp={onRelease}>
      <Marks playback={playback} marks={marks} />
      <Slider playback={playback} />
    </div>
  );
}

function markNear({ clientX, clientY, pointerType }: PointerEvent, bar: HTMLElement): number | undefined {
  const reach = pointerType === 'mouse' ? REACH.mouse : REACH.touch;
  let nearest = { gap: 1, index: undefined as number | undefined };
  for (const mark of bar.querySelectorAll<HTMLElement>('.mark')) {
    const { x, y, width, height } = mark.getBoundingClientRect();
    const pull = PULLS[mark.classList[1] ?? ''] ?? 1;
    const gap = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) / (reach * pull);
    if (gap < nearest.gap) nearest = { gap, index: Number(mark.dataset.index) };
  }
  return nearest.index;
}

function Marks({ playback, marks }: ScrubBarProps): JSX.Element {
  const [start, end] = [playback.start.value, playback.end.value];
  return useMemo(() => {
    const slots = new Map<string, JSX.Element>();
    for (const { index, kind } of marks) {
      const share = (index - start) / Math.max(1, end - 1 - start);
      const look = Object.hasOwn(PULLS, kind) ? kind : 'other';
      const key = `${look} ${Math.round(share * MARK_SLOTS)}`;
      if (slots.has(key)) continue;
      slots.set(key, <i key={key} class={`mark ${look}`} data-index={index} style={{ left: `${100 * share}%` }} />);
    }
    return <div class="marks">{[...slots.values()]}</div>;
  }, [marks, start, end]);
}

function Slider({ playback }: { playback: Playback }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [start, last] = [playback.start.value, Math.max(0, playback.end.value - 1)];
  const progress = useComputed(() => {
    const first = playback.start.value;
    return `--progress: ${percent((playback.playhead.value - first) / (playback.end.value - 1 - first))}`;
  });
  // Set apart from rendering, and only once the range is in place, since the browser clamps the value to it.
  useLayoutEffect(
    () =>
      playback.playhead.subscribe((index) => {
        if (input.current !== null) input.current.valueAsNumber = index;
      }),
    [playback, start, last],
  );
  return (
    <input
      ref={input}
      type="range"
      aria-label="Playhead"
      data-complete={playback.complete.value}
      min={start}
      max={last}
      style={progress}
      onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
    />
  );
}
