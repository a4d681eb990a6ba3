import type { Scenario } from 'affect-arena/scenarios';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { drawSeed } from '../../src/core/seed.ts';
import { Field } from './fields.tsx';
import { entriesOf, inEffect, play, problem, showError, stop } from './state.ts';
import { inWords } from './words.ts';

/** A scenario's parameters and seed. It starts a run as it appears, and ends it as it goes. */
export function ScenarioForm({ scenario }: { scenario: Scenario }): JSX.Element {
  const { values, seed, fileNames } = entriesOf(scenario);
  const effective = inEffect(scenario, values.value);
  const run = (): void => play(values.value, seed.value);
  useEffect(() => {
    run();
    return stop;
  }, []);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (seed.value === '') seed.value = drawSeed();
    run();
  };
  return (
    <form class="card setup" aria-label="Parameters" noValidate onSubmit={onSubmit}>
      <header>
        <h2>
          {inWords(scenario.name)} <small class="muted">{scenario.source}</small>
        </h2>
        <p>{inWords(scenario.about)}.</p>
      </header>
      <div class="scroller">
        {Object.entries(scenario.parameters).map(([name, parameter]) => (
          <Field
            key={name}
            name={name}
            parameter={parameter}
            value={values.value[name]}
            fileName={fileNames.value[name]}
            isIdle={!(name in effective)}
            onError={showError}
            onChange={(value, fileName) => {
              if (fileName !== undefined) fileNames.value = { ...fileNames.value, [name]: fileName };
              values.value = { ...values.value, [name]: value };
              problem.value = null;
            }}
          />
        ))}
      </div>
      {problem.value !== null && <p role="alert">{problem.value}</p>}
      <div class="line">
        <label>
          Seed
          <input
            maxLength={1000}
            value={seed.value}
            onInput={({ currentTarget }) => (seed.value = currentTarget.value)}
          />
        </label>
        <button
          type="button"
          onClick={() => {
            seed.value = drawSeed();
            run();
          }}
        >
          New seed
        </button>
        <button type="submit" class="primary">
          Run
        </button>
      </div>
    </form>
  );
}
