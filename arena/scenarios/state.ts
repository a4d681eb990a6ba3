import { batch, computed, type Signal, signal } from '@preact/signals';
import { checkedValues, type Scenario, scenarios } from 'affect-arena/scenarios';
import { idleCause } from '../../src/scenarios/parameters.ts';
import { route } from '../route.ts';
import { LiveRun } from './live-run.ts';
import { inWords, withLabels } from './words.ts';

/** What the side of the page can show. */
export const PANELS = ['Plots', 'Mind', 'Transcript'] as const;
/** A narrow screen has no room for the form and the measures beside a panel, so there they are panels too. */
export const NARROW_PANELS = ['Set-up', 'Measures', ...PANELS] as const;

/** The scenario that the address names, or the first. */
export const scenario = computed(
  () => scenarios.find(({ name }) => name === route.value[1]) ?? (scenarios[0] as Scenario),
);
/** The run on show. */
export const live = signal<LiveRun | null>(null);
const narrow = matchMedia('(width < 900px)');
/** The open panel. */
export const panel = signal<(typeof NARROW_PANELS)[number]>(narrow.matches ? 'Set-up' : 'Plots');
narrow.addEventListener('change', () => {
  if (!narrow.matches && !PANELS.some((name) => name === panel.value)) panel.value = 'Plots';
});
/** Whether the scene has the page to itself. Choosing a panel ends that. */
export const isEnlarged = signal(false);
panel.subscribe(() => (isEnlarged.value = false));
/** Why the form was refused. */
export const problem = signal<string | null>(null);

/** What a scenario's form holds. */
export interface Entries {
  readonly values: Signal<Record<string, unknown>>;
  readonly seed: Signal<string>;
  /** The names of the files that were read, by parameter. */
  readonly fileNames: Signal<Readonly<Record<string, string>>>;
}

const entries = new Map<Scenario, Entries>();

/** A scenario's entries, which last until the page is closed. */
export function entriesOf(chosen: Scenario): Entries {
  const known = entries.get(chosen) ?? {
    values: signal<Record<string, unknown>>(checkedValues(chosen.parameters, chosen.show ?? {})),
    seed: signal('1'),
    fileNames: signal({}),
  };
  entries.set(chosen, known);
  return known;
}

/** Shows an error or a message in the form. */
export function showError(error: unknown): void {
  problem.value = withLabels(error instanceof Error ? error.message : String(error), scenario.peek().parameters);
}

/** The values of the parameters that have an effect. One that has none cannot give another any. */
export function inEffect({ parameters }: Scenario, values: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const without = (given: typeof values) =>
    Object.fromEntries(Object.entries(values).filter(([name]) => !idleCause(parameters, name, given)));
  return without(without(values));
}

/** Plays the scenario from its start. Values that are out of range leave the last run on show, and say why. */
export function play(values: Readonly<Record<string, unknown>>, seed: string): void {
  const chosen = scenario.value;
  try {
    const parameters = checkedValues(chosen.parameters, inEffect(chosen, values), inWords);
    stop();
    live.value = new LiveRun(chosen, { scenario: chosen.name, parameters, seed }, (error) => {
      stop();
      showError(error);
    });
  } catch (error) {
    showError(error);
  }
}

/** Ends the run on show, and frees its worker. */
export function stop(): void {
  batch(() => {
    live.value?.stop();
    live.value = null;
    isEnlarged.value = false;
    problem.value = null;
  });
}
