// Despite its name, this is what lets pixi.js run where `eval` is forbidden.
import 'pixi.js/unsafe-eval';
import { effect, signal } from '@preact/signals';
import { CanvasRenderer, type Container, Ticker } from 'pixi.js';

/** A canvas's size, and that of a rem, in CSS pixels. */
export interface SurfaceSize {
  readonly width: number;
  readonly height: number;
  readonly rem: number;
}

/**
 * Keeps `canvas` painted until `stop` is aborted. `paint` runs again when the size or a signal that it read changes,
 * and gives what to show, or null to leave the canvas as it is. Nothing is drawn while nothing changes.
 */
export async function keepPainted(
  canvas: HTMLCanvasElement,
  stop: AbortSignal,
  paint: (size: SurfaceSize) => Container | null,
): Promise<void> {
  // A few hundred sprites need no WebGL, and without a graphics card a plain canvas is several times quicker.
  const renderer = new CanvasRenderer();
  await renderer.init({ canvas, backgroundAlpha: 0, skipExtensionImports: true });
  if (stop.aborted) return renderer.destroy();
  // Pixi's own housekeeping would otherwise wake a paused page in every frame.
  Ticker.system.stop();
  const size = signal<SurfaceSize | null>(null);
  const observer = new ResizeObserver(() => {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (width === 0 || height === 0) return;
    renderer.resize(width, height, devicePixelRatio);
    size.value = { width, height, rem: Number.parseFloat(getComputedStyle(document.documentElement).fontSize) };
  });
  observer.observe(canvas);
  const dispose = effect(() => {
    const root = size.value && paint(size.value);
    if (root === null) return;
    Ticker.system.update();
    renderer.render(root);
  });
  stop.addEventListener('abort', () => {
    dispose();
    observer.disconnect();
    renderer.destroy();
  });
}
