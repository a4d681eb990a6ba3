import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { drawShapes, freshContext } from '../field/shapes.ts';
import { percent } from '../ui/numbers.ts';
import { glide } from './glide.ts';
import type { LiveRun } from './live-run.ts';
import type { PlacedActor, Snapshot } from './scenario-player.ts';
import { panel } from './state.ts';

/** How far from an actor's edge a click still picks it, in the scene's pixels. */
const CLICK_REACH = 30;
const MOST_BUBBLES = 8;
/** Steps a second. */
const SMOOTH_PACE = 24;

/** How long a step takes to glide in. A run that is paused, quick enough already or told line by line does not glide. */
function glideMs({ playback, scenario: { stepsPerSecond } }: LiveRun): number {
  const pace = stepsPerSecond * playback.speed.peek();
  return playback.playing.peek() && stepsPerSecond > 1 && pace < SMOOTH_PACE ? 1000 / pace : 0;
}

function keepDrawn(canvas: HTMLCanvasElement, run: LiveRun): () => void {
  let request = 0;
  let shown: Snapshot | null = null;
  const draw = (snapshot: Snapshot | null): void => {
    cancelAnimationFrame(request);
    const before = shown;
    shown = snapshot;
    if (snapshot === null) return;
    const duration = before?.step === snapshot.step - 1 ? glideMs(run) : 0;
    const between = before !== null && duration > 0 ? glide(before.shapes, snapshot.shapes) : null;
    const began = performance.now();
    canvas.parentElement?.style.setProperty('--glide', `${duration}ms`);
    const paint = (): void => {
      const share = (performance.now() - began) / duration;
      const isGliding = between !== null && share < 1;
      drawShapes(freshContext(canvas, snapshot.width), isGliding ? between(share) : snapshot.shapes, snapshot.height);
      if (isGliding) request = requestAnimationFrame(paint);
    };
    request = requestAnimationFrame(paint);
  };
  const observer = new ResizeObserver(() => draw(shown));
  observer.observe(canvas);
  const unsubscribe = run.snapshot.subscribe(draw);
  return () => {
    unsubscribe();
    observer.disconnect();
    cancelAnimationFrame(request);
  };
}

function pick(
  { offsetX, offsetY, currentTarget }: MouseEvent,
  run: LiveRun,
  { width, height, actors }: Snapshot,
): void {
  const scale = width / (currentTarget as HTMLElement).clientWidth;
  const gaps = actors.map(({ x, y, radius }) => Math.hypot(x - offsetX * scale, height - y - offsetY * scale) - radius);
  const least = Math.min(...gaps);
  if (least > CLICK_REACH) return;
  run.followed.value = actors[gaps.indexOf(least)]?.name ?? null;
  panel.value = 'Mind';
}

/** The scene, as large as fits, with what is said in it. */
export function SceneView({ run }: { run: LiveRun }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => keepDrawn(canvas.current as HTMLCanvasElement, run), [run]);
  const snapshot = run.snapshot.value;
  const progress = run.progress.value;
  return (
    <div class="field scene" style={{ '--width': snapshot?.width ?? 900, '--height': snapshot?.height ?? 640 }}>
      <canvas ref={canvas} aria-label="The scene" onClick={(event) => snapshot && pick(event, run, snapshot)} />
      {snapshot !== null && <Overlay snapshot={snapshot} followed={run.followed.value} />}
      {progress !== null && <progress aria-label="Catching up" value={progress} />}
    </div>
  );
}

function Overlay({ snapshot, followed }: { snapshot: Snapshot; followed: string | null }): JSX.Element {
  const { width, height, actors } = snapshot;
  const picked = actors.find(({ name }) => name === followed);
  const speakers = actors.filter(({ says }) => says !== undefined).slice(0, MOST_BUBBLES);
  return (
    <>
      {picked !== undefined && (
        <i
          class="halo"
          style={{
            left: percent(picked.x / width),
            bottom: percent(picked.y / height),
            width: percent((2 * picked.radius + 10) / width),
          }}
        />
      )}
      {speakers.map((speaker) => (
        <Bubble key={speaker.name} speaker={speaker} speakers={speakers} snapshot={snapshot} />
      ))}
    </>
  );
}

/**
 * A bubble leans away from the others, or else from the middle, where the action is, unless the scene's edge is in the
 * way. Then a lone one is centred, if there is room for that.
 */
function Bubble({
  speaker,
  speakers,
  snapshot,
}: {
  speaker: PlacedActor;
  speakers: PlacedActor[];
  snapshot: Snapshot;
}): JSX.Element {
  const across = speaker.x / snapshot.width;
  const middle =
    speakers.length > 1 ? speakers.reduce((sum, { x }) => sum + x, 0) / speakers.length : snapshot.width / 2;
  const leansLeft = across > 0.3 && across < 0.7 ? speaker.x < middle : across > 0.5;
  const isCentred = speakers.length === 1 && Math.abs(across - 0.5) >= 0.2 && Math.abs(across - 0.5) <= 0.32;
  const side = leansLeft ? 'left' : 'right';
  const hangs = speaker.y + speaker.radius > 0.86 * snapshot.height;
  const tip = (speaker.y + (hangs ? -speaker.radius : speaker.radius)) / snapshot.height;
  return (
    <div
      class={`bubble ${isCentred ? 'centre' : side} ${hangs ? 'below' : 'above'}`}
      style={{ '--x': percent(across), '--y': percent(tip) }}
    >
      <p>{speaker.says}</p>
    </div>
  );
}
