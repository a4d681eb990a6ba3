import './playback.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon, IconButton } from '../ui/icons.tsx';
import { type Playback, SPEEDS } from './playback.ts';
import { ScrubBar } from './scrub-bar.tsx';
import { type Landmark, leapToMark, leapToRound, listenToKeys } from './shortcuts.ts';

interface PlaybackBarProps {
  readonly playback: Playback;
  /** In order. */
  readonly marks: readonly Landmark[];
  readonly hasRounds?: boolean;
  /** Shown at the right end. */
  readonly children?: ComponentChildren;
}

/** Buttons, a scrub bar and keyboard shortcuts for any `Playback`. */
export function PlaybackBar({ playback, marks, hasRounds, children }: PlaybackBarProps): JSX.Element {
  const latestMarks = useRef(marks);
  latestMarks.current = marks;
  useEffect(() => listenToKeys(playback, () => latestMarks.current), [playback]);
  const isRunning = playback.playing.value && !playback.finished.value;
  return (
    <footer class="playback">
      <ScrubBar playback={playback} marks={marks} />
      <div class="transport">
        {hasRounds && (
          <IconButton
            icon="previousRound"
            label="Previous round"
            shortcut="PgUp"
            onClick={() => leapToRound(playback, marks, -1)}
          />
        )}
        <IconButton
          icon="previousMark"
          label="Previous mark"
          shortcut=","
          onClick={() => leapToMark(playback, marks, -1)}
        />
        <IconButton icon="back" label="Step back" shortcut="←" onClick={() => playback.step(-1)} />
        <IconButton
          icon={isRunning ? 'pause' : 'play'}
          label={isRunning ? 'Pause' : 'Play'}
          shortcut="Space"
          kind="primary"
          onClick={() => playback.toggle()}
        />
        <IconButton icon="forward" label="Step forward" shortcut="→" onClick={() => playback.step(1)} />
        <IconButton icon="nextMark" label="Next mark" shortcut="." onClick={() => leapToMark(playback, marks, 1)} />
        {hasRounds && (
          <IconButton
            icon="nextRound"
            label="Next round"
            shortcut="PgDn"
            onClick={() => leapToRound(playback, marks, 1)}
          />
        )}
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
      </div>
      {children}
    </footer>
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

interface KeyHelpProps {
  readonly shortcuts: readonly (readonly [keys: string, effect: string])[];
  /** More help, above the keys. */
  readonly children?: ComponentChildren;
}

/** A button that lists the keys. */
export function KeyHelp({ shortcuts, children }: KeyHelpProps): JSX.Element {
  return (
    <>
      <button type="button" class="quiet round help" aria-label="Keys" title="Marks and keys" popovertarget="shortcuts">
        <Icon name="help" />
      </button>
      <div id="shortcuts" class="card" popover="auto">
        {children}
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
