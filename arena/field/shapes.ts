import type { Shape } from 'affect-arena';

/** Draws what a `Pen` drew, in the pen's units. Its y runs up from `bottom` units below the context's origin. */
export function drawShapes(context: CanvasRenderingContext2D, shapes: readonly Shape[], bottom: number): void {
  const { fontFamily } = getComputedStyle(document.documentElement);
  context.lineCap = 'round';
  context.lineJoin = 'round';
  for (const shape of shapes) {
    const { kind, color, size } = shape;
    if (kind === 'text' || kind === 'centredText') {
      context.font = `${size}px ${fontFamily}`;
      context.textAlign = kind === 'text' ? 'left' : 'center';
      context.textBaseline = kind === 'text' ? 'alphabetic' : 'middle';
      context.fillStyle = color;
      context.fillText(shape.text, shape.x, bottom - shape.y);
    } else if (kind.startsWith('filled')) {
      trace(context, shape, bottom);
      context.fillStyle = color;
      context.fill();
    } else if (size > 0) {
      trace(context, shape, bottom);
      context.strokeStyle = color;
      context.lineWidth = size;
      context.stroke();
    }
  }
}

function trace(context: CanvasRenderingContext2D, { kind, x, y, width, height, points }: Shape, bottom: number): void {
  const top = bottom - y - height;
  context.beginPath();
  if (kind === 'rect' || kind === 'filledRect') context.rect(x, top, width, height);
  else if (kind === 'oval' || kind === 'filledOval')
    context.ellipse(x + width / 2, top + height / 2, Math.abs(width) / 2, Math.abs(height) / 2, 0, 0, 2 * Math.PI);
  else {
    const corners = kind === 'line' ? [x, y, x + width, y + height] : points;
    for (let place = 0; place < corners.length; place += 2)
      context.lineTo(corners[place] as number, bottom - (corners[place + 1] as number));
  }
}

/** Clears `canvas`, gives it a pixel for each of the screen's, and scales its context to be `width` units across. */
export function freshContext(canvas: HTMLCanvasElement, width: number): CanvasRenderingContext2D {
  const across = Math.round(canvas.clientWidth * devicePixelRatio);
  const down = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.reset();
  context.scale(across / width, across / width);
  return context;
}
