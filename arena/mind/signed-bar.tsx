import type { JSX } from 'preact';
import { percent, signed } from '../ui/numbers.ts';

/** A value from -1 to 1, as a bar from the middle. */
export function SignedBar({ label, value }: { label: string; value: number }): JSX.Element {
  const style = { left: percent(0.5 + Math.min(0, value) / 2), width: percent(Math.min(1, Math.abs(value)) / 2) };
  return (
    <div class="signed-bar">
      <span>{label}</span>
      <div>
        <i class={value < 0 ? 'negative' : ''} style={style} />
      </div>
      <span class="muted">{signed(value)}</span>
    </div>
  );
}
