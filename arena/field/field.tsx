// Despite its name, this is what lets pixi.js run where `eval` is forbidden.
import 'pixi.js/unsafe-eval';
import { effect, signal } from '@preact/signals';
import { CanvasRenderer, Ticker } from 'pixi.js';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { inspected } from '../battle/watching.ts';
import { frame, panel, playback, readSafely, recording, selectedTank, setup, showError, showPaint } from '../state.ts';
import { Painter } from './painter.ts';
import { SceneReader } from './scene.ts';

/** How far from a tank a click still picks it, in CSS pixels. */
const CLICK_REACH = 48;
const FASTEST_WITH_TRAILS = 4;

/** Keeps `canvas` showing the playhead until `stop` is aborted. Nothing is drawn while nothing changes. */
async function keepPainted(canvas: HTMLCanvasElement, stop: AbortSignal): Promise<void> {
  // A few hundred sprites need no WebGL, and without a graphics card a plain canvas is several times quicker.
  const renderer = new CanvasRenderer();
  await renderer.init({ canvas, backgroundAlpha: 0, skipExtensionImports: true });
  if (stop.aborted) return renderer.destroy();
  // Pixi's own housekeeping would otherwise wake a paused page in every frame.
  Ticker.system.stop();
  const painter = new Painter();
  const size = signal({ width: 0, height: 0, rem: 0 });
  const observer = new ResizeObserver(() => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width > 0 && height > 0) renderer.resize(width, height, devicePixelRatio);
    size.value = { width, height, rem };
  });
  observer.observe(canvas);
  let reader: SceneReader | undefined;
  const dispose = effect(() => {
    const shown = recording.value;
    const { width, rem } = size.value;
    if (shown === null || playback.isEmpty.value || width === 0) return;
    const scenes = reader?.recording === shown ? reader : new SceneReader(shown);
    reader = scenes;
    const withTrail = !playback.playing.value || playback.speed.value <= FASTEST_WITH_TRAILS;
    const scene = readSafely(() => scenes.at(playback.position.value, withTrail));
    if (scene === null) return;
    painter.paint(scene, {
      unit: width / shown.header.width,
      rem,
      selected: inspected.value,
      showsPaint: showPaint.value,
    });
    Ticker.system.update();
    renderer.render(painter.stage);
  });
  stop.addEventListener('abort', () => {
    dispose();
    observer.disconnect();
    painter.destroy();
    renderer.destroy();
  });
}

function pick({ offsetX, offsetY, currentTarget }: MouseEvent, width: number, height: number): void {
  const unit = (currentTarget as HTMLElement).clientWidth / width;
  const gaps = (frame.value?.tanks ?? []).map(
    ({ x, y, alive }) => Math.hypot(x * unit - offsetX, (height - y) * unit - offsetY) + (alive ? 0 : CLICK_REACH / 2),
  );
  const least = Math.min(...gaps);
  if (least > CLICK_REACH) return;
  selectedTank.value = gaps.indexOf(least);
  if (panel.value === 'setup') panel.value = 'mind';
}

/** The battlefield, as large as fits, with `children` laid over it. */
export function Field({ children }: { children: ComponentChildren }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const life = new AbortController();
    keepPainted(canvas.current as HTMLCanvasElement, life.signal).catch(showError);
    return () => life.abort();
  }, []);
  const { width, height } = recording.value?.header ?? setup.peek();
  return (
    <div class="field-room">
      <div class="field" style={{ '--width': width, '--height': height }}>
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
