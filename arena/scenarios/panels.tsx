import { useSignal } from '@preact/signals';
import type { MindView } from 'affect-arena';
import type { Row } from 'affect-arena/scenarios';
import { Fragment, type JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { MindHistory } from '../mind/history.ts';
import { MindInspector } from '../mind/inspector.tsx';
import { FaceIcon } from '../ui/icons.tsx';
import type { LiveRun } from './live-run.ts';
import { type ActorDetails, HISTORY_STEPS } from './scenario-player.ts';
import { figure, inWords, measureInWords } from './words.ts';

const MOST_LISTED = 100;
const MOST_IN_TILES = 8;
/** A short run's first steps would be a sliver of the full span. */
const SHORTEST_SPAN = 10;

/** The run's headline values, up to the playhead. */
export function Headlines({ run }: { run: LiveRun }): JSX.Element {
  const measures = Object.entries(run.digest.value?.values ?? {});
  return (
    <dl class={`card scroller headlines ${measures.length <= MOST_IN_TILES ? 'tiles' : ''}`} aria-label="Measures">
      {measures.map(([name, value]) => {
        const [label, shown] = measureInWords(name, value);
        return (
          <div key={name}>
            <dt title={label}>{label}</dt>
            <dd>{shown}</dd>
          </div>
        );
      })}
    </dl>
  );
}

function historyOf({ playback }: LiveRun, { step, past, causes }: ActorDetails): MindHistory {
  return {
    now: step,
    span: Math.max(SHORTEST_SPAN, Math.min(HISTORY_STEPS, playback.end.peek() - 1)),
    unit: 'steps',
    causes,
    series: (key) => past.map((readings) => readings.get(key) ?? 0),
    seek: (index) => playback.step(index - playback.playhead.value),
  };
}

/** Dog World's creatures have neither traits nor a mood, and empty plots of them would mislead. */
function hasOnlyGauges({ personality, mood, relations }: MindView): boolean {
  const isFlat = [...Object.values(personality), ...Object.values(mood)].every((value) => value === 0);
  return isFlat && relations.length === 0;
}

/** What the picked actor is doing, and its mind. Until the user picks, it is the first. */
export function ActorInspector({ run }: { run: LiveRun }): JSX.Element {
  const followed = run.followed.value;
  const details = run.details.value;
  const listed = run.snapshot.peek()?.actors.slice(0, MOST_LISTED) ?? [];
  const names = new Set([...listed.map(({ name }) => name), ...(followed === null ? [] : [followed])]);
  useEffect(
    () =>
      run.snapshot.subscribe(
        (snapshot) => (run.followed.value = run.followed.peek() ?? snapshot?.actors[0]?.name ?? null),
      ),
    [run],
  );
  return (
    <section class="inspector" aria-label="Inspector">
      <header>
        <FaceIcon gauge={details?.feeling} />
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
      {details === null && <p class="empty">Not in the scene at this moment. Click someone who is.</p>}
      <dl class="facts">
        {Object.entries(details?.facts ?? {}).map(([key, value]) => (
          <Fragment key={key}>
            <dt>{key}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
      {details?.mind && (
        <MindInspector
          name={details.name}
          mind={details.mind}
          history={historyOf(run, details)}
          onlyEmotions={hasOnlyGauges(details.mind)}
          peers={details.peers}
        />
      )}
    </section>
  );
}

const isSpeech = ({ latest }: { latest: readonly Row[] }): boolean => latest[0]?.text !== undefined;

/** The latest rows of the transcript, or of any other of the run's tables, newest first. */
export function Transcript({ run }: { run: LiveRun }): JSX.Element {
  const chosen = useSignal('');
  const tables = run.digest.value?.tables ?? [];
  const table =
    tables.find(({ name }) => name === chosen.value) ??
    tables.find(isSpeech) ??
    tables.find(({ name }) => name === 'transcript') ??
    tables.at(-1);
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
      <div class="scroller">
        {isSpeech(table) ? <Lines rows={table.latest.toReversed()} /> : <Grid rows={table.latest.toReversed()} />}
      </div>
    </section>
  );
}

function Lines({ rows }: { rows: readonly Row[] }): JSX.Element {
  return (
    <ol>
      {[...rows.entries()].map(([place, { speaker, text, ...rest }]) => (
        <li key={place}>
          <p>
            <b>{speaker}</b> {text}
          </p>
          <small class="muted">
            {Object.entries(rest)
              .map(([key, value]) => `${inWords(key).toLowerCase()} ${figure(value)}`)
              .join(' · ')}
          </small>
        </li>
      ))}
    </ol>
  );
}

function Grid({ rows }: { rows: readonly Row[] }): JSX.Element {
  const columns = Object.keys(rows[0] ?? {});
  return (
    <table>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{inWords(column)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...rows.entries()].map(([place, row]) => (
          <tr key={place}>
            {columns.map((column) => (
              <td key={column}>{figure(row[column] ?? null)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
