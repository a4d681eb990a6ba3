import { useSignal } from '@preact/signals';
import { type MindView, READING } from 'affect-arena';
import { clamp } from 'affect-arena/bot';
import type { JSX } from 'preact';
import { FaceIcon } from '../ui/icons.tsx';
import { signed } from '../ui/numbers.ts';
import { faceOf } from '../ui/palette.ts';
import type { Cause, MindHistory } from './history.ts';

const WIDTH = 212;
const HEIGHT = 112;
const MOST_GAUGES = 24;
const MOST_NAMED = 7;
const MOST_CAUSES = 60;
const EVENTS_SHOWN = 4;
const FAINTEST = 0.02;
const WIDEST = 100;

/** Between its jumps a feeling fades smoothly, so a curve needs only one point in this many. */
const STRIDE = 5;

/** Each emotion over time, and the events behind the changes. Clicking an event seeks to it. */
export function EmotionChart({ mind, history }: { mind: MindView; history: MindHistory }): JSX.Element {
  const curves = mind.feelings
    .slice(0, MOST_GAUGES)
    .map((feeling) => ({ ...feeling, values: history.series(READING.feeling(feeling.gauge)) }))
    .filter(({ values }) => values.some((value) => Math.abs(value) >= FAINTEST));
  // A gauge with two poles also runs below 0, and may run past 1.
  const levels = curves.flatMap(({ values }) => values);
  const top = Math.ceil(4 * clamp(Math.max(...levels), 0.25, WIDEST)) / 4;
  const bottom = Math.floor(4 * clamp(Math.min(...levels), -WIDEST, 0)) / 4;
  const x = (ago: number): number => Math.round(10 * WIDTH * (1 - ago / history.span)) / 10;
  const y = (value: number): number =>
    Math.round(10 * HEIGHT * (1 - clamp((value - bottom) / (top - bottom), 0, 1))) / 10;
  const causes = history.causes
    .filter(({ before, after }) => Math.abs(after - before) >= FAINTEST - 1e-9)
    .slice(-MOST_CAUSES);
  return (
    <section class="wide emotions" aria-label="Emotions">
      <h3>
        Emotions{' '}
        <small>
          the last {history.span} {history.unit}, and why
        </small>
      </h3>
      <div class="emotion-chart">
        <figure>
          <svg
            viewBox={`0 -3 ${WIDTH + 3} ${HEIGHT + 5}`}
            preserveAspectRatio="none"
            role="img"
            aria-label="Emotions over time"
          >
            <path
              d={`M0 0H${WIDTH}M0 ${bottom < 0 ? y(0) : HEIGHT / 2}H${WIDTH}M0 ${HEIGHT}H${WIDTH}`}
              stroke="var(--line)"
              stroke-width="0.7"
            />
            {curves.map(({ gauge, values }) => {
              const point = (step: number): string => `${x(values.length - 1 - step)} ${y(values[step] ?? 0)}`;
              const jumpsAt = (step: number): boolean =>
                !(Math.abs(Number(values[step]) - Number(values[step - 1])) < FAINTEST);
              const steps = [...values.keys()].filter(
                (step) => step % STRIDE === 0 || jumpsAt(step) || jumpsAt(step + 1),
              );
              const line = steps.map(point).join('L');
              const dots = causes.flatMap((cause) =>
                cause.gauge === gauge ? `M${point(values.length - 1 - history.now + cause.index)}h0` : [],
              );
              return (
                <g key={gauge} style={{ color: faceOf(gauge).color }}>
                  <path class="area" d={`M${x(values.length - 1)} ${y(0)}L${line}V${y(0)}`} />
                  <path class="curve" d={`M${line}`} />
                  <path class="curve dots" d={dots.join('')} />
                </g>
              );
            })}
          </svg>
          <span>{top.toFixed(2)}</span>
          {bottom < 0 && <span>{signed(bottom)}</span>}
        </figure>
        <ul>
          {curves
            .toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value))
            .slice(0, MOST_NAMED)
            .map(({ gauge, value }) => (
              <li key={gauge} title={gauge}>
                <FaceIcon gauge={gauge} />
                <span class="clip">{gauge}</span>
                <span class="muted">{value.toFixed(2)}</span>
              </li>
            ))}
        </ul>
      </div>
      <Events causes={causes} history={history} />
    </section>
  );
}

/** The latest events first, each with all that it stirred. */
function Events({ causes, history }: { causes: readonly Cause[]; history: MindHistory }): JSX.Element {
  const showsAll = useSignal(false);
  const events = new Map<string, [Cause, ...Cause[]]>();
  for (const cause of causes) {
    const key = `${cause.index} ${cause.reason} ${cause.who ?? cause.object}`;
    events.set(key, [...(events.get(key) ?? []), cause] as [Cause]);
  }
  const shown = [...events].reverse().slice(0, showsAll.value ? undefined : EVENTS_SHOWN);
  return (
    <ol class="causes" aria-label="Causes">
      {shown.length === 0 && <li class="muted">Nothing has stirred it lately.</li>}
      {shown.map(([key, effects]) => {
        const [{ index, reason, object, who = object }] = effects;
        return (
          <li key={key}>
            <button type="button" class="row" onClick={() => history.seek(index)}>
              <span>
                {reason} {who !== undefined && <span class="muted">· {who}</span>}
              </span>
              <span class="muted">{history.when?.(index)}</span>
              <span class="effects">
                {[...effects.entries()].map(([place, { gauge, before, after }]) => (
                  <span key={place} style={{ color: faceOf(gauge).color }}>
                    {gauge} {signed(after - before)}
                  </span>
                ))}
              </span>
            </button>
          </li>
        );
      })}
      {events.size > EVENTS_SHOWN && (
        <li>
          <button type="button" class="link muted" onClick={() => (showsAll.value = !showsAll.value)}>
            {showsAll.value ? 'Fewer events' : 'Earlier events'}
          </button>
        </li>
      )}
    </ol>
  );
}
