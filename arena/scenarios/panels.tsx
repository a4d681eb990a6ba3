import { useSignal } from '@preact/signals';
import type { Row } from 'affect-arena/scenarios';
import { Fragment, type JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { MindHistory } from '../mind/history.ts';
import { MindInspector } from '../mind/inspector.tsx';
import { FaceIcon } from '../ui/icons.tsx';
import type { LiveRun } from './live-run.ts';
import { HISTORY_STEPS, type Portrait } from './reel.ts';
import { figure, inWords } from './words.ts';

const MOST_LISTED = 100;
/** A short run's first steps would be a sliver of the full span. */
const SHORTEST_SPAN = 10;

/** The run's headline values, up to the playhead. */
export function Headlines({ run }: { run: LiveRun }): JSX.Element {
  return (
    <dl class="card scroller headlines" aria-label="Measures">
      {Object.entries(run.digest.value?.values ?? {}).map(([name, value]) => (
        <div key={name}>
          <dt title={inWords(name)}>{inWords(name)}</dt>
          <dd>{figure(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function historyOf({ playback }: LiveRun, { step, past, causes }: Portrait): MindHistory {
  return {
    now: step,
    span: Math.max(SHORTEST_SPAN, Math.min(HISTORY_STEPS, playback.end.peek() - 1)),
    unit: 'steps',
    causes,
    series: (key) => past.map((readings) => readings.get(key) ?? 0),
    seek: (index) => playback.step(index - playback.playhead.value),
  };
}

/** What the picked actor is doing, and its mind. Until the user picks, it is the first. */
export function ActorInspector({ run }: { run: LiveRun }): JSX.Element {
  const followed = run.followed.value;
  const portrait = run.portrait.value;
  const listed = run.still.peek()?.figures.slice(0, MOST_LISTED) ?? [];
  const names = new Set([...listed.map(({ name }) => name), ...(followed === null ? [] : [followed])]);
  useEffect(
    () => run.still.subscribe((still) => (run.followed.value = run.followed.peek() ?? still?.figures[0]?.name ?? null)),
    [run],
  );
  return (
    <section class="inspector" aria-label="Inspector">
      <header>
        <FaceIcon gauge={portrait?.feeling} />
        <select
          aria-label="Actor"
          value={followed ?? ''}
          onChange={({ currentTarget }) => (run.followed.value = currentTarget.value)}
        >
          {[...names].map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      </header>
      {portrait === null && <p class="empty">Not in the scene at this moment. Click someone who is.</p>}
      <dl class="facts">
        {Object.entries(portrait?.facts ?? {}).map(([key, value]) => (
          <Fragment key={key}>
            <dt>{key}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
      {portrait?.mind && (
        <MindInspector
          name={portrait.name}
          mind={portrait.mind}
          history={historyOf(run, portrait)}
          peers={portrait.peers}
        />
      )}
    </section>
  );
}

/** The latest rows of the transcript, or of any other of the run's tables, newest first. */
export function Transcript({ run }: { run: LiveRun }): JSX.Element {
  const chosen = useSignal('');
  const tables = run.digest.value?.tables ?? [];
  const table =
    tables.find(({ name }) => name === chosen.value) ??
    tables.find(({ latest }) => latest[0]?.text !== undefined) ??
    tables.find(({ name }) => name === 'transcript') ??
    tables.at(-1);
  const rows = useMemo(
    () => table?.latest.map((row, place, { length }) => <Entry key={table.length - length + place} row={row} />),
    [table],
  );
  if (table === undefined) return <p class="empty">This scenario keeps no tables.</p>;
  return (
    <section class="transcript" aria-label="Transcript">
      <header>
        <select
          aria-label="Table"
          value={table.name}
          onChange={({ currentTarget }) => (chosen.value = currentTarget.value)}
        >
          {tables.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <span class="muted">
          {table.length > table.latest.length && `the last ${table.latest.length} of `}
          {figure(table.length)} {table.length === 1 ? 'row' : 'rows'}
        </span>
      </header>
      <ol class="scroller">{rows?.toReversed()}</ol>
    </section>
  );
}

function Entry({ row: { speaker, text, ...rest } }: { row: Row }): JSX.Element {
  return (
    <li>
      {(speaker ?? text) !== undefined && (
        <p>
          <b>{speaker}</b> {text}
        </p>
      )}
      <p class="cells">
        {Object.entries(rest).map(([key, value]) => (
          <span key={key}>
            <span class="muted">{inWords(key).toLowerCase()}</span> {figure(value)}
          </span>
        ))}
      </p>
    </li>
  );
}
