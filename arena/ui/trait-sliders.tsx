import { type Personality, TRAITS } from 'affect-arena/affect';
import type { JSX } from 'preact';
import { signed } from './numbers.ts';

interface TraitSlidersProps {
  readonly personality: Personality;
  onChange(personality: Personality): void;
}

/** A slider for each of the five traits. */
export function TraitSliders({ personality, onChange }: TraitSlidersProps): JSX.Element {
  return (
    <>
      {TRAITS.map((trait) => (
        <label key={trait} class="trait">
          <span>{trait}</span>
          <input
            type="range"
            aria-label={trait}
            min={-1}
            max={1}
            step={0.05}
            value={personality[trait]}
            onInput={({ currentTarget }) => onChange({ ...personality, [trait]: currentTarget.valueAsNumber })}
          />
          <span class="muted">{signed(personality[trait])}</span>
        </label>
      ))}
    </>
  );
}
