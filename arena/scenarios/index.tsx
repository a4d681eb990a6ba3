import './scenarios.css';
import { useComputed } from '@preact/signals';
import { scenarios } from 'affect-arena/scenarios';
import type { JSX } from 'preact';
import { KeyHelp, PlaybackBar } from '../playback/playback-bar.tsx';
import { SHORTCUTS } from '../playback/shortcuts.ts';
import { download } from '../ui/download.ts';
import { IconButton } from '../ui/icons.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { ScenarioForm } from './form.tsx';
import type { LiveRun } from './live-run.ts';
import { ActorInspector, Headlines, Transcript } from './panels.tsx';
import { Plots } from './plots.tsx';
import { SceneView } from './scene-view.tsx';
import { live, PANELS, panel, scenario, showError } from './state.ts';
import { clockTime } from './words.ts';

const KEYS = SHORTCUTS.filter(([, effect]) => !effect.includes('round')).map(
  ([keys, effect]) => [keys, effect.replace('turn', 'frame')] as const,
);

/** The scenarios' part of the top bar. */
export function Tools(): JSX.Element {
  return (
    <>
      <nav class="scenario-links gap" aria-label="Scenarios">
        {scenarios.map(({ name, about }) => (
          <a
            key={name}
            href={`#/scenarios/${name}`}
            title={about}
            aria-current={name === scenario.value.name ? 'page' : undefined}
          >
            {name}
          </a>
        ))}
      </nav>
      <Tabs tabs={PANELS.map((name) => [name, name])} chosen={panel} />
    </>
  );
}

/** Any scenario: its form, its scene and measures, a panel, and playback below. */
export function Body(): JSX.Element {
  const run = live.value;
  return (
    <>
      <main class="battle scenario">
        <ScenarioForm key={scenario.value.name} scenario={scenario.value} />
        <div class="viewport">
          {run ? <SceneView run={run} /> : <p class="empty">Choose the parameters, and press Run.</p>}
          {run && <Headlines run={run} />}
        </div>
        <div class="card panel" role="tabpanel">
          {panel.value === 'Plots' && <Plots />}
          {panel.value === 'Mind' && run && <ActorInspector run={run} />}
          {panel.value === 'Transcript' && run && <Transcript run={run} />}
        </div>
      </main>
      {run && <Transport key={run} run={run} />}
    </>
  );
}

function Transport({ run }: { run: LiveRun }): JSX.Element {
  const time = useComputed(() => clockTime(run.snapshot.value?.seconds ?? 0));
  const save = async (): Promise<void> =>
    download(`${run.spec.scenario} ${run.spec.seed}`, 'json', await run.results());
  return (
    <PlaybackBar playback={run.playback} marks={run.marks.value}>
      <span role="timer">{time}</span>
      <button
        type="button"
        class="quiet"
        title="Values, tables and plots up to the playhead, as JSON"
        disabled={run.progress.value !== null}
        onClick={() => save().catch(showError)}
      >
        Save results
      </button>
      <KeyHelp shortcuts={KEYS} />
      <IconButton icon="restart" label="Restart" onClick={() => run.playback.rewind()} />
    </PlaybackBar>
  );
}
