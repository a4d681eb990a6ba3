import './scenarios.css';
import { useComputed, useSignal } from '@preact/signals';
import { scenarios } from 'affect-arena/scenarios';
import CRC32 from 'crc-32';
import type { JSX } from 'preact';
import { KeyHelp, PlaybackBar } from '../playback/playback-bar.tsx';
import { SHORTCUTS } from '../playback/shortcuts.ts';
import { download } from '../ui/download.ts';
import { IconButton } from '../ui/icons.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { ScenarioForm } from './form.tsx';
import type { LiveRun } from './live-run.ts';
import { ActorInspector, Headlines, Outcome } from './panels.tsx';
import { Plots } from './plots.tsx';
import { SceneView } from './scene-view.tsx';
import { isEnlarged, live, NARROW_PANELS, PANELS, panel, scenario, showError } from './state.ts';
import { Transcript } from './tables.tsx';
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
      <div class="wide-tabs">
        <Tabs tabs={PANELS.map((name) => [name, name])} chosen={panel} />
      </div>
    </>
  );
}

/** Any scenario: its form, its scene and measures, a panel, and playback below. */
export function Body(): JSX.Element {
  const run = live.value;
  return (
    <>
      <main class={`battle scenario ${isEnlarged.value ? 'enlarged' : ''}`} data-panel={panel.value}>
        <ScenarioForm key={scenario.value.name} scenario={scenario.value} />
        <div class="viewport">
          {run ? <SceneView run={run} /> : <p class="empty">Choose the parameters, and press Run.</p>}
          {run && <Outcome run={run} />}
          {run && <Headlines run={run} />}
        </div>
        <div class="narrow-tabs">
          <Tabs tabs={NARROW_PANELS.map((name) => [name, name])} chosen={panel} />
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
  const isSaving = useSignal(false);
  const save = async (): Promise<void> => {
    isSaving.value = true;
    // Runs that share a seed are told apart by a checksum of their parameters.
    const mark = (CRC32.str(JSON.stringify(run.spec.parameters)) >>> 0).toString(16).padStart(8, '0');
    download(`${run.scenario.name} ${run.spec.seed.slice(0, 30)} ${mark}`, 'json', await run.results());
    isSaving.value = false;
  };
  return (
    <PlaybackBar playback={run.playback} marks={run.marks.value}>
      <span role="timer">{time}</span>
      <button
        type="button"
        class="quiet"
        title="The whole run's values, tables and plots, as JSON"
        disabled={isSaving.value}
        onClick={() => save().catch(showError)}
      >
        {isSaving.value ? 'Finishing the run…' : 'Save results'}
      </button>
      <IconButton
        icon={isEnlarged.value ? 'shrink' : 'enlarge'}
        label={isEnlarged.value ? 'Shrink the scene' : 'Enlarge the scene'}
        onClick={() => (isEnlarged.value = !isEnlarged.value)}
      />
      <KeyHelp shortcuts={KEYS} />
      <IconButton icon="restart" label="Restart" onClick={() => run.playback.rewind()} />
    </PlaybackBar>
  );
}
