import { useSignal } from '@preact/signals';
import type { Row } from 'affect-arena/scenarios';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { LiveRun } from './live-run.ts';
import { figure, inWords } from './words.ts';

const PAGE_ROWS = 100;
const MOST_SIDEWAYS = 2;
/** In a narrow panel, each row of a table with more columns becomes a block of its own. */
const MOST_NARROW_COLUMNS = 4;

/** Any of the run's tables up to the playhead, in its own order, a page at a time. */
export function Transcript({ run }: { run: LiveRun }): JSX.Element {
  const chosen = useSignal('');
  /** Until a page is picked, speech stays at its latest line, and any other table at its top. */
  const picked = useSignal<number | null>(null);
  const shown = useSignal<{ name: string; rows: readonly Row[] } | null>(null);
  const scroller = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const digest = run.digest.value;
  const tables = digest?.tables ?? [];
  const called = (wanted: string) => tables.find(({ name }) => name === wanted);
  const table =
    called(chosen.value) ??
    (run.scenario.verdict && called('standings')) ??
    tables.find(({ isSpeech }) => isSpeech) ??
    called('transcript') ??
    called('deadlocks') ??
    tables.at(-1);
  const lastPage = Math.max(0, Math.ceil((table?.length ?? 0) / PAGE_ROWS) - 1);
  const follows = picked.value === null && table?.isSpeech === true;
  const page = follows ? lastPage : Math.min(lastPage, picked.value ?? 0);
  const from = page * PAGE_ROWS;
  useEffect(() => {
    if (table === undefined) return;
    void run.rows(table.name, from, from + PAGE_ROWS).then((rows) => (shown.value = { name: table.name, rows }));
  }, [run, table, from]);
  useEffect(() => {
    if (follows && isAtEnd.current) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, [shown.value]);
  if (table === undefined) return <p class="empty">This scenario keeps no tables.</p>;
  const rows = shown.value?.name === table.name ? shown.value.rows : [];
  const turnTo = (to: number | null): void => {
    picked.value = to;
    scroller.current?.scrollTo({ top: 0 });
    isAtEnd.current = true;
  };
  return (
    <section class="transcript" aria-label="Transcript">
      <header>
        <select
          aria-label="Table"
          value={table.name}
          onChange={({ currentTarget }) => {
            chosen.value = currentTarget.value;
            turnTo(null);
          }}
        >
          {tables.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        {lastPage > 0 && (
          <select aria-label="Rows" value={page} onChange={({ currentTarget }) => turnTo(Number(currentTarget.value))}>
            {Array.from({ length: lastPage + 1 }, (_, one) => one).map((one) => (
              <option key={one} value={one}>
                {figure(one * PAGE_ROWS + 1)} to {figure(Math.min(table.length, (one + 1) * PAGE_ROWS))}
              </option>
            ))}
          </select>
        )}
        <span class="muted">
          {figure(table.length)} {table.length === 1 ? 'row' : 'rows'}
        </span>
      </header>
      <div
        class="scroller"
        ref={scroller}
        onScroll={({ currentTarget: box }) =>
          (isAtEnd.current = box.scrollHeight - box.scrollTop < box.clientHeight + 8)
        }
      >
        {table.isSpeech ? (
          <Lines rows={rows} />
        ) : table.length <= MOST_SIDEWAYS ? (
          <Sideways rows={rows} />
        ) : (
          <Grid rows={rows} />
        )}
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

/** So few rows fit the panel better as columns. */
function Sideways({ rows }: { rows: readonly Row[] }): JSX.Element {
  return (
    <table>
      <tbody>
        {Object.keys(rows[0] ?? {}).map((column) => (
          <tr key={column}>
            <th scope="row">{inWords(column)}</th>
            {[...rows.entries()].map(([place, row]) => (
              <td key={place}>{figure(row[column] ?? null)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Grid({ rows }: { rows: readonly Row[] }): JSX.Element {
  const columns = Object.keys(rows[0] ?? {});
  return (
    <table class={columns.length > MOST_NARROW_COLUMNS ? 'broad' : ''}>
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
              <td key={column} data-column={inWords(column)}>
                {figure(row[column] ?? null)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
