import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Variation } from '../../src/spec/spec.ts';
import { ownEntrantOf } from '../model/entrants.ts';
import { manifestOf } from '../model/manifests.ts';
import { spelledOut } from '../model/teams.ts';
import { NumberInput } from '../ui/number-input.tsx';
import { inWords, type Knob, knobsOf, readKnob, turnKnob } from './knobs.ts';
import { type Choice, entrantOf } from './setup.ts';

/** The fields for a contestant's parameters and politics. Code that does not load has none, and Fight says why. */
export function KnobFields({ choice, onChange }: { choice: Choice; onChange(choice: Choice): void }): JSX.Element {
  const knobs = useSignal<readonly Knob[]>([]);
  const entrant = entrantOf(choice);
  const { variations } = choice;
  useEffect(() => {
    let isCurrent = true;
    void manifestOf(entrant).then((manifest) => {
      if (isCurrent) knobs.value = manifest === null ? [] : knobsOf(manifest);
    });
    return () => (isCurrent = false);
  }, [JSON.stringify(spelledOut(entrant)), ownEntrantOf(entrant)?.version]);
  const field = (knob: Knob): JSX.Element => (
    <KnobField
      key={knob.label}
      knob={knob}
      value={readKnob(knob, variations)}
      onChange={(value) => onChange({ ...entrant, variations: turnKnob(knob, value, variations) })}
    />
  );
  const explained = knobs.value.filter(({ meaning }) => meaning !== undefined);
  return (
    <div class="knobs">
      {knobs.value.map(field)}
      {explained.length > 0 && (
        <details>
          <summary>What these mean</summary>
          {explained.map(({ label, meaning }) => (
            <p key={label}>
              <b>{label}:</b> {meaning}
            </p>
          ))}
        </details>
      )}
      {variations !== undefined && (
        <button type="button" class="quiet" onClick={() => onChange(entrant)}>
          Reset {[...new Set(variations.map(({ name }) => inWords(name)))].join(', ')}
        </button>
      )}
    </div>
  );
}

interface KnobFieldProps {
  readonly knob: Knob;
  readonly value: Variation['value'];
  onChange(value: Variation['value']): void;
}

function KnobField({ knob: { label, options, range }, value, onChange }: KnobFieldProps): JSX.Element {
  if (range !== undefined) {
    // JSON has no `NaN`, so an empty field is kept as an empty text.
    return (
      // biome-ignore lint/a11y/noLabelWithoutControl: `NumberInput` is one
      <label>
        {label} ({range.min} to {range.max})
        <NumberInput
          {...range}
          value={value === '' ? Number.NaN : Number(value)}
          onChange={(typed) => onChange(Number.isNaN(typed) ? '' : typed)}
        />
      </label>
    );
  }
  if (options === undefined) {
    return (
      <label class="switch">
        <input
          type="checkbox"
          checked={value === true}
          onChange={({ currentTarget }) => onChange(currentTarget.checked)}
        />
        {label}
      </label>
    );
  }
  return (
    <label>
      {label}
      <select
        aria-label={label}
        value={String(value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.[0] ?? value)}
      >
        {options.map(([option, text]) => (
          <option key={option} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
