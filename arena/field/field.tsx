import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { inspect, inspected } from '../battle/watching.ts';
import { OPENING_SETUP } from '../setup/setup.ts';
import { frame, playback, readSafely, recording, showError, showPaint } from '../state.ts';
import { drawCover } from './cover.ts';
import { Painter } from './painter.ts';
import { hasCover, SceneReader } from './scene.ts';
import { keepPainted } from './surface.ts';

/** How far from a tank a click still picks it, in CSS pixels. */
const CLICK_REACH = 48;
const FASTEST_WITH_TRAILS = 4;

function showPlayhead(canvas: HTMLCanvasElement, cover: HTMLCanvasElement, stop: AbortSignal): Promise<void> {
  const painter = new Painter();
  stop.addEventListener('abort', () => painter.destroy());
  let reader: SceneReader | undefined;
  return keepPainted(canvas, stop, ({ width, rem }) => {
    const shown = recording.value;
    if (shown === null || playback.isEmpty.value) return null;
    const scenes = reader?.recording === shown ? reader : new SceneReader(shown);
    reader = scenes;
    const withTrail = !playback.playing.value || playback.speed.value <= FASTEST_WITH_TRAILS;
    const scene = readSafely(() => scenes.at(playback.position.value, withTrail));
    if (scene === null) return null;
    cover.hidden = !hasCover(scene);
    if (!cover.hidden) drawCover(cover, scene, inspected.value);
    painter.paint(scene, {
      unit: width / shown.header.width,
      rem,
      selected: inspected.value,
      showsPaint: showPaint.value,
    });
    return painter.root;
  });
}

function pick({ offsetX, offsetY, currentTarget }: MouseEvent, width: number, height: number): void {
  const unit = (currentTarget as HTMLElement).clientWidth / width;
  const gaps = (frame.value?.tanks ?? []).map(
    ({ x, y, alive }) => Math.hypot(x * unit - offsetX, (height - y) * unit - offsetY) + (alive ? 0 : CLICK_REACH / 2),
  );
  const least = Math.min(...gaps);
  if (least <= CLICK_REACH) inspect(gaps.indexOf(least));
}

/** The battlefield, as large as fits, with `children` laid over it. */
export function Field({ children }: { children: ComponentChildren }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const cover = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const life = new AbortController();
    showPlayhead(canvas.current as HTMLCanvasElement, cover.current as HTMLCanvasElement, life.signal).catch(showError);
    return () => life.abort();
  }, []);
  const { width, height } = recording.value?.header ?? OPENING_SETUP;
  const border = recording.value?.header.sentryBorderSize;
  return (
    <div class="field-room">
      <div class="field" style={{ '--width': width, '--height': height }}>
        {border !== undefined && (
          <div class="sentry-border" role="img" aria-label="The sentries' border" style={{ '--border': border }} />
        )}
        <canvas ref={cover} aria-label="Obstacles and radar shadows" class={playback.isEmpty.value ? 'blank' : ''} />
        <canvas
          ref={canvas}
          aria-label="The battlefield"
          class={playback.isEmpty.value ? 'blank' : ''}
          onClick={(event) => pick(event, width, height)}
        />
        {children}
      </div>
    </div>
  );
}
