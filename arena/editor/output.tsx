import './output.css';
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isCodeStale } from '../model/fight.ts';
import { frame, playback, readSafely, recording, selectedTank, showPaint } from '../state.ts';
import { Prose } from '../ui/prose.tsx';
import { type Place, splitPlace } from './place.ts';
import { FaultList, Transcript } from './transcript.ts';

/** Gives what a click on a place does, if the place can be shown. */
type Linker = (place: Place) => (() => void) | undefined;

interface OutputProps {
  /** Compile errors, one a line. */
  readonly errors: readonly string[];
  /** Those of files that have no part in the battle. */
  readonly otherErrors?: readonly string[];
  readonly link?: Linker;
}

/** How near the end, in pixels, the console must be scrolled to follow new lines. */
const FOLLOWS_WITHIN = 24;

const tanks = computed(() => recording.value?.header.tanks ?? []);
const ownTank = computed(() => tanks.value.findIndex(({ isHosted }) => isHosted));
const shownTank = computed(() => selectedTank.value ?? Math.max(0, ownTank.value));
const transcript = computed(() => recording.value && new Transcript(recording.value, shownTank.value));
const lines = computed(
  () => readSafely(() => frame.value && transcript.value?.upTo(frame.value.index, frame.value.round)) ?? [],
);
const faultList = computed(() => recording.value && new FaultList(recording.value));
const faults = computed(() => readSafely(() => (playback.end.value > 0 ? faultList.value?.soFar() : null)) ?? []);

/** What an author needs to hear: compile errors, faults, and one tank's console. */
export function Output(props: OutputProps): JSX.Element {
  return (
    <section class="output" aria-label="Output">
      <Problems {...props} />
      <div class="output-bar">
        <h3>Console</h3>
        <select
          aria-label="Tank"
          value={shownTank.value}
          onChange={({ currentTarget }) => (selectedTank.value = currentTarget.selectedIndex)}
        >
          {tanks.value.map(({ name }, index) => (
            <option key={name} value={index}>
              {name}
            </option>
          ))}
        </select>
        <label>
          <input
            type="checkbox"
            checked={showPaint}
            onChange={({ currentTarget }) => (showPaint.value = currentTarget.checked)}
          />
          Show <code>onPaint</code>
        </label>
      </div>
      <Lines link={props.link} />
    </section>
  );
}

function Problems({ errors, otherErrors = [], link }: OutputProps): JSX.Element {
  // Once its code is edited, a fault may be mended.
  const current = isCodeStale.value ? [] : faults.value;
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    list.current?.firstElementChild?.scrollIntoView({ block: 'nearest' });
  }, [errors.join(), otherErrors.join(), current.length > 0]);
  const notCompiled = (error: string): JSX.Element => (
    <li key={error}>
      <b>Not compiled</b> <Message text={error} link={link} />
    </li>
  );
  return (
    <ul class="problems" ref={list} aria-label="Problems" aria-live="polite">
      {errors.map(notCompiled)}
      {current.map(({ fault, index }) => (
        <li key={fault.message}>
          <b>{fault.bot}</b> <Message text={fault.message} link={link} />{' '}
          <button type="button" class="link muted" title="Show this turn" onClick={() => playback.pauseAt(index)}>
            round {fault.round}, turn {fault.turn}
          </button>
          {fault.stack?.slice(1).map((place) => (
            <div key={place}>
              <Message text={`${place}: called it`} link={link} />
            </div>
          ))}
        </li>
      ))}
      {otherErrors.map(notCompiled)}
    </ul>
  );
}

function Lines({ link }: Pick<OutputProps, 'link'>): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const follows = useRef(true);
  useLayoutEffect(() => {
    if (follows.current) log.current?.scrollTo(0, log.current.scrollHeight);
  });
  const noteScroll = ({ scrollHeight, scrollTop, clientHeight }: HTMLElement): void => {
    follows.current = scrollHeight - scrollTop - clientHeight < FOLLOWS_WITHIN;
  };
  return (
    <div class="lines" role="log" aria-live="off" ref={log} onScroll={({ currentTarget }) => noteScroll(currentTarget)}>
      {lines.value.map((line) => (
        <p key={line}>
          <span class="muted">{line.turn}</span>
          <Message text={line.text} link={link} />
        </p>
      ))}
      {lines.value.length === 0 && (
        <div class="muted">What this tank prints with console.log in this round shows here.</div>
      )}
    </div>
  );
}

function Message({ text, link }: { readonly text: string; readonly link: Linker | undefined }): JSX.Element {
  const { place, rest } = splitPlace(text);
  const follow = place && link?.(place);
  if (place === undefined || follow === undefined) return <Prose text={text} />;
  return (
    <span>
      <button type="button" class="link" title="Go to this line" onClick={follow}>
        {place.file}:{place.line}:{place.column}
      </button>{' '}
      <Prose text={rest} />
    </span>
  );
}
