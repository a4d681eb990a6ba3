import { effect, useSignal } from '@preact/signals';
import type { Plot } from 'affect-arena/scenarios';
import { wrap } from 'comlink';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { ChartService } from './chart-worker.ts';
import { type GridPlot, HeatTable, isSmallGrid } from './heat-table.tsx';
import { live, showError } from './state.ts';
import { inWords } from './words.ts';

interface Picture {
  readonly title: string;
  /** The address of an image, or a grid that is small enough for a table. */
  readonly source: string | GridPlot;
}

/** Draws the live run's plots in a worker of their own, skipping any that are out of date before their turn comes. */
function keepCharted(show: (pictures: readonly Picture[]) => void): () => void {
  const worker = new Worker(new URL('./chart-worker.ts', import.meta.url), { type: 'module' });
  worker.onerror = () => showError('The plots could not be loaded. Reload the page.');
  const draw = wrap<ChartService>(worker);
  let latest: readonly Plot[] = [];
  let queue = Promise.resolve();
  const dispose = effect(() => {
    const plots = live.value?.digest.value?.plots ?? [];
    latest = plots;
    const chart = async (): Promise<void> => {
      if (plots !== latest) return;
      const sources = await draw(plots);
      show(
        plots.map((plot, place) => ({
          title: plot.title,
          source: isSmallGrid(plot) ? plot : (sources[place] as string),
        })),
      );
    };
    queue = queue.then(chart).catch(showError);
  });
  return () => {
    dispose();
    worker.terminate();
  };
}

/** The run's plots, up to the playhead. */
export function Plots(): JSX.Element {
  const pictures = useSignal<readonly Picture[]>([]);
  useEffect(() => keepCharted((drawn) => (pictures.value = drawn)), [pictures]);
  if (pictures.value.length === 0) return <p class="empty">No plots yet.</p>;
  return (
    <div class="plots">
      {pictures.value.map(({ title, source }) => (
        <figure key={title}>
          <figcaption>{inWords(title)}</figcaption>
          {typeof source === 'string' ? <img src={source} alt={title} /> : <HeatTable plot={source} />}
        </figure>
      ))}
    </div>
  );
}
