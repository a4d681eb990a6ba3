import { type MindView, READING } from 'affect-arena';
import { moodOctant } from 'affect-arena/affect';
import { clamp } from 'affect-arena/bot';
import type { JSX } from 'preact';
import { signed } from '../ui/numbers.ts';
import { MOOD_COLORS } from '../ui/palette.ts';
import type { MindHistory } from './history.ts';

const HALF = 70;
const GAUGE_X = HALF + 9;
const CORNERS = [
  [-1, 1],
  [1, 1],
  [-1, -1],
  [1, -1],
] as const;

const along = (value: number): number => Math.round(10 * (HALF - 4) * clamp(value, -1, 1)) / 10;

/** The mood's path through pleasure and arousal, with dominance beside it. The ring is the mood that it returns to. */
export function MoodPlot({ mind: { mood, baseline }, history }: { mind: MindView; history: MindHistory }): JSX.Element {
  const octant = moodOctant(mood);
  const color = MOOD_COLORS[octant];
  const arousals = history.series(READING.mood('arousal'));
  const path = history
    .series(READING.mood('pleasure'))
    .flatMap((pleasure, step) => (step % 4 === 0 ? `${along(pleasure)},${-along(arousals[step] ?? 0)}` : []));
  const [x, y] = [along(mood.pleasure), -along(mood.arousal)];
  return (
    <section aria-label="Mood">
      <h3>
        Mood <b style={{ color }}>{octant}</b>
      </h3>
      <svg class="mood-plot" viewBox="-86 -71 186 157" role="img">
        <title>{`Pleasure ${signed(mood.pleasure)}, arousal ${signed(mood.arousal)}, dominance ${signed(mood.dominance)}. The ring is its resting mood.`}</title>
        {CORNERS.map(([pleasure, arousal]) => {
          const corner = moodOctant({ pleasure, arousal, dominance: mood.dominance });
          return (
            <g key={corner} style={{ color: MOOD_COLORS[corner] }} class={corner === octant ? 'corner here' : 'corner'}>
              <rect
                x={pleasure < 0 ? -HALF : 0.5}
                y={arousal > 0 ? -HALF : 0.5}
                width={HALF - 0.5}
                height={HALF - 0.5}
                rx="4"
              />
              <text x={pleasure * (HALF - 4)} y={arousal > 0 ? -6 : 14} text-anchor={pleasure < 0 ? 'start' : 'end'}>
                {corner}
              </text>
            </g>
          );
        })}
        <text y={HALF + 12}>pleasure →</text>
        <text transform={`translate(${-HALF - 5}) rotate(-90)`}>arousal →</text>
        <text transform={`translate(${GAUGE_X + 17}) rotate(-90)`}>dominance →</text>
        <path d={`M${GAUGE_X} ${2 - HALF}V${HALF - 2}`} stroke="var(--line)" stroke-width="4" />
        <path d={`M${GAUGE_X} 0V${-along(mood.dominance)}`} stroke={color} stroke-width="4" />
        <circle class="rest" cx={GAUGE_X} cy={-along(baseline.dominance)} r="3.5" />
        <circle class="rest" cx={along(baseline.pleasure)} cy={-along(baseline.arousal)} r="3.5" />
        <polyline points={`${path.join(' ')} ${x},${y}`} fill="none" stroke={color} stroke-width="1.4" opacity="0.7" />
        <circle cx={x} cy={y} r="9" fill={color} opacity="0.25" />
        <circle cx={x} cy={y} r="4" fill={color} stroke="#fff" />
      </svg>
    </section>
  );
}
