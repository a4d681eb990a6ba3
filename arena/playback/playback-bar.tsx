import './playback.css';
import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { IconButton } from '../ui/icons.tsx';
import { percent } from '../ui/numbers.ts';
import { type Playback, SPEEDS } from './playback.ts';
import { type Landmark, listenToKeys } from './shortcuts.ts';

interface PlaybackBarProps {
  readonly playback: Playback;
  /** In order. */
  readonly marks: readonly Landmark[];
  /** Shown at the right end. */
  readonly children?: ComponentChildren;
}

/** Marks of one kind that would fall within this share of the bar are drawn as one. */
const MARK_SLOTS = 300;
const MARK_KINDS = ['round', 'vote', 'panic', 'death', 'fault'];

/** Buttons, a scrub bar and keyboard shortcuts for any `Playback`. */
export function PlaybackBar({ playback, marks, children }: PlaybackBarProps): JSX.Element {
  const latestMarks = useRef(marks);
  latestMarks.current = marks;
  useEffect(() => listenToKeys(playback, () => latestMarks.current), [playback]);
  const isRunning = playback.playing.value && !playback.finished.value;
  return (
    <footer class="playback">
      <IconButton icon="back" label="Step back" shortcut="←" onClick={() => playback.step(-1)} />
      <IconButton
        icon={isRunning ? 'pause' : 'play'}
        label={isRunning ? 'Pause' : 'Play'}
        shortcut="Space"
        kind="primary"
        onClick={() => playback.toggle()}
      />
      <IconButton icon="forward" label="Step forward" shortcut="→" onClick={() => playback.step(1)} />
      <select
        aria-label="Speed"
        title="Speed (− and +)"
        value={playback.speed.value}
        onChange={({ currentTarget }) => (playback.speed.value = Number(currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed === Infinity ? 'max' : `${speed}×`}
          </option>
        ))}
      </select>
      <div class="scrub">
        <Marks playback={playback} marks={marks} />
        <Slider playback={playback} />
      </div>
      {children}
    </footer>
  );
}

function Marks({ playback, marks }: PlaybackBarProps): JSX.Element {
  const [start, end] = [playback.start.value, playback.end.value];
  return useMemo(() => {
    const slots = new Map<string, JSX.Element>();
    for (const { index, kind } of marks) {
      const share = (index - start) / Math.max(1, end - 1 - start);
      const look = MARK_KINDS.includes(kind) ? kind : 'other';
      const key = `${look} ${Math.round(share * MARK_SLOTS)}`;
      if (!slots.has(key)) slots.set(key, <i key={key} class={`mark ${look}`} style={{ left: percent(share) }} />);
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
      min={start}
      max={last}
      style={progress}
      onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
    />
  );
}

/** Explains the scrub bar's marks. */
export function MarkLegend({ kinds }: { kinds: readonly string[] }): JSX.Element {
  return (
    <ul class="mark-legend">
      {kinds.map((kind) => (
        <li key={kind}>
          <i class={`mark ${kind}`} /> {kind}
        </li>
      ))}
    </ul>
  );
}

/** A button that lists the keys. */
export function KeyHelp({
  shortcuts,
}: {
  shortcuts: readonly (readonly [keys: string, effect: string])[];
}): JSX.Element {
  return (
    <>
      <button type="button" class="quiet" popovertarget="shortcuts">
        Keys
      </button>
      <div id="shortcuts" class="card" popover="auto">
        <table>
          <tbody>
            {shortcuts.map(([keys, effect]) => (
              <tr key={keys}>
                <th>
                  {keys.split(' ').map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </th>
                <td>{effect}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
