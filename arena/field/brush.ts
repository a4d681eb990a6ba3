import { CanvasSource, Container, Sprite, Texture } from 'pixi.js';

/** A small drawing, made once and then stamped. It is drawn about its centre, in units that each stamp scales. */
export interface Picture {
  /** Equal keys mean equal pictures. */
  readonly key: string;
  readonly width: number;
  readonly height: number;
  /** Texture pixels for each pixel of the screen. Soft pictures need fewer than the usual 2. */
  readonly detail?: number;
  draw(context: CanvasRenderingContext2D): void;
}

interface Baked {
  readonly texture: Texture;
  /** The CSS pixels that one of its pixels covers. */
  readonly texel: number;
}

/** Bots choose their own colours and words, so the pictures kept must be limited. */
const MOST_PICTURES = 3000;
const LONGEST_SIDE = 2048;

/** Paints a layer afresh in each frame, from sprites that it reuses. Places are CSS pixels from the top left. */
export class Brush {
  readonly layer = new Container();
  readonly #baked = new Map<string, Baked>();
  #used = 0;
  #unit = 1;
  #density = 1;

  /** Starts a frame in which a picture's unit is `unit` pixels. */
  begin(unit: number): void {
    const isStale = unit !== this.#unit || devicePixelRatio !== this.#density || this.#baked.size > MOST_PICTURES;
    if (isStale) this.clear();
    this.#unit = unit;
    this.#density = devicePixelRatio;
    this.#used = 0;
  }

  /** `rotation` is clockwise. A `stretch` scales the picture's height apart from its width. */
  stamp(picture: Picture, x: number, y: number, alpha = 1, rotation = 0, scale = 1, stretch = scale): void {
    const sprite = (this.layer.children[this.#used++] as Sprite) ?? this.layer.addChild(new Sprite({ anchor: 0.5 }));
    const { texture, texel } = this.#baked.get(picture.key) ?? this.#bake(picture);
    sprite.texture = texture;
    sprite.position.set(x, y);
    sprite.scale.set(scale * texel, stretch * texel);
    sprite.rotation = rotation;
    sprite.alpha = alpha;
    sprite.visible = true;
  }

  /** Hides what is left of the frame before. */
  end(): void {
    for (const sprite of this.layer.children.slice(this.#used)) sprite.visible = false;
  }

  /** Frees the sprites and their textures. */
  clear(): void {
    for (const sprite of this.layer.removeChildren()) sprite.destroy();
    for (const { texture } of this.#baked.values()) texture.destroy(true);
    this.#baked.clear();
  }

  #bake({ key, width, height, detail = 2, draw }: Picture): Baked {
    const zoom = Math.min(this.#unit * this.#density * detail, LONGEST_SIDE / Math.max(width, height));
    const canvas = document.createElement('canvas');
    canvas.width = Math.ceil(width * zoom) + 2;
    canvas.height = Math.ceil(height * zoom) + 2;
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.setTransform(zoom, 0, 0, zoom, canvas.width / 2, canvas.height / 2);
    context.lineCap = 'round';
    context.lineJoin = 'round';
    draw(context);
    // Given a fractional resolution, pixi.js may resize the canvas by a rounding error, which wipes it.
    const baked = {
      texture: new Texture({ source: new CanvasSource({ resource: canvas }) }),
      texel: this.#unit / zoom,
    };
    this.#baked.set(key, baked);
    return baked;
  }
}
