import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface NumberInputProps {
  /** `NaN` while it is empty. */
  readonly value: number;
  readonly min?: number;
  readonly max?: number;
  readonly step?: number | 'any';
  readonly disabled?: boolean;
  onChange(value: number): void;
}

/** A number's field. What is being typed, such as `00` or `1.`, stays as it is for as long as it means `value`. */
export function NumberInput({ value, onChange, ...rest }: NumberInputProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current !== null && !Object.is(input.current.valueAsNumber, value)) input.current.valueAsNumber = value;
  });
  return (
    <input
      ref={input}
      type="number"
      required
      {...rest}
      onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
    />
  );
}
