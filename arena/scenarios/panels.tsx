import type { MindView } from 'affect-arena';
import type { Values } from 'affect-arena/scenarios';
import { Fragment, type JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { faultInWords } from '../../src/scenarios/crossroad/strategist.ts';
import type { MindHistory } from '../mind/history.ts';
import { MindInspector } from '../mind/inspector.tsx';
import { FaceIcon } from '../ui/icons.tsx';
import type { LiveRun } from './live-run.ts';
import { type ActorDetails, HISTORY_STEPS } from './scenario-player.ts';
import { panel } from './state.ts';
import { measureInWords, withLabels } from './words.ts';

const MOST_LISTED = 100;
const MOST_IN_TILES = 8;
/** A run this short is not given away before it ends. */
const SUSPENSE_STEPS = 8;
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

/** How the whole run ends, and whatever a reader of its figures must know. */
export function Outcome({ run }: { run: LiveRun }): JSX.Element {
  const { scenario, spec, playback } = run;
  const outcome = run.outcome.value;
  const caveat = outcome === null ? scenario.caveat?.(spec.parameters as Values, []) : outcome.caveat;
  const isWorthWatching = playback.end.value <= SUSPENSE_STEPS && !playback.finished.value;
  const faults = [...(outcome?.tables.faults ?? []).entries()];
  return (
    <div class="outcome" role="status" aria-label="Outcome">
      {outcome?.verdict !== undefined && !isWorthWatching && (
        <p class="verdict">
          {outcome.verdict}{' '}
          {!playback.finished.value && (
            <button type="button" class="link" onClick={() => playback.step(playback.end.value)}>
              Skip to the end
            </button>
          )}{' '}
          {outcome.tables.standings !== undefined && panel.value !== 'Transcript' && (
            <button type="button" class="link" onClick={() => (panel.value = 'Transcript')}>
              Standings
            </button>
          )}
        </p>
      )}
      {caveat !== undefined && <p class="caveat">{withLabels(caveat, scenario.parameters)}</p>}
      {faults.map(([place, fault]) => (
        <p key={place} class="caveat">
          {faultInWords(fault)}
        </p>
      ))}
    </div>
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
