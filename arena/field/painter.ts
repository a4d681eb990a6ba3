import type { TankFrame, TankHeader, TimedIncident } from 'affect-arena';
import { moodOctant } from 'affect-arena/affect';
import { clamp, toDegrees } from 'affect-arena/bot';
import { Container } from 'pixi.js';
import { TANK_SIZE } from '../../src/rules/tanks.ts';
import { type Demeanour, demeanourOf, knownAs, vigourOf } from '../battle/demeanour.ts';
import { ALARM, faceOf, MOOD_COLORS, teamColor } from '../ui/palette.ts';
import * as art from './art.ts';
import { Brush, type Picture } from './brush.ts';
import { BAR_LENGTH, bar, face, LETTERING_REM, nameplate, tag } from './lettering.ts';
import { type Box, Room } from './room.ts';
import { AFTERGLOW, hasCover, type Scene } from './scene.ts';
import { ShapeLayer } from './shape-layer.ts';
import { drawSpeech } from './speech.ts';

/** How to show a scene. */
export interface View {
  /** CSS pixels for each of the field's, and in a rem. */
  readonly unit: number;
  readonly rem: number;
  readonly selected: number;
  readonly showsPaint: boolean;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Actor extends TankFrame, TankHeader, Demeanour {
  readonly color: string;
  readonly isSelected: boolean;
}

/** In a larger crowd, only the selected tank has a name, a beam and a trail. */
export const MOST_IN_DETAIL = 40;
/** Below this many CSS pixels for each of the field's, only the tanks that matter most have words. */
const SMALL_FIELD = 0.42;
const GOLDEN_ANGLE = 2.39996;
const STEEL = '#dfe6f5';

/** Turns scenes into sprites. */
export class Painter {
  readonly #world = new Brush();
  readonly #lettering = new Brush();
  readonly #shapes = new ShapeLayer();
  readonly root = new Container({ children: [this.#world.layer, this.#shapes.layer, this.#lettering.layer] });
  #unit = 1;
  #width = 0;
  #height = 0;

  paint(scene: Scene, { unit, rem, selected, showsPaint }: View): void {
    const { header, time } = scene;
    this.#unit = unit;
    this.#width = header.width * unit;
    this.#height = header.height * unit;
    const actors = scene.tanks.map((tank, place): Actor => {
      const facts = header.tanks[place] as TankHeader;
      return {
        ...tank,
        ...facts,
        ...demeanourOf(tank, facts, header),
        color: teamColor(facts.contestant),
        isSelected: place === selected,
      };
    });
    const living = actors.filter(({ alive }) => alive);
    const detailed = living.filter(({ isSelected }) => isSelected || living.length <= MOST_IN_DETAIL);
    const hunts = huntsAmong(living);

    this.#world.begin(unit);
    for (const actor of actors) if (!actor.alive) this.#put(art.wreck(actor.color), actor, 1, actor.bodyHeading);
    if (living.length <= MOST_IN_DETAIL) this.#trails(scene, actors);
    // Among obstacles, beams are drawn with the cover that cuts them off.
    for (const actor of detailed) this.#senses(actor, living, !hasCover(scene));
    for (const actor of living) this.#aura(actor, time);
    for (const actor of living) this.#tank(actor);
    for (const [prey, color] of hunts) this.#put(art.reticle(color), prey, 1, time / 25);
    for (const bullet of scene.bullets) {
      this.#put(
        art.comet(actors[bullet.owner]?.color ?? STEEL),
        bullet,
        1,
        bullet.heading,
        0.5 + 0.25 * clamp(bullet.power, 0, 3),
      );
    }
    for (const incident of scene.incidents)
      this.#effect(incident, time - incident.index, actors[incident.tank] as Actor);
    this.#world.end();

    this.#shapes.draw(showsPaint ? scene.tanks.flatMap(({ drawing }) => drawing) : [], unit, this.#width, this.#height);

    const em = rem / LETTERING_REM;
    const size = TANK_SIZE * unit;
    const hulls = detailed.map(({ x, y }) => ({ x: x * unit, y: this.#height - y * unit, width: size, height: size }));
    const room = new Room(this.#width, this.#height, hulls);
    this.#lettering.begin(em);
    for (const actor of detailed.sort((a, b) => prominence(b) - prominence(a)))
      this.#label(actor, hunts.get(actor), room, em);
    drawSpeech(this.#lettering, scene, room, unit, em);
    this.#lettering.end();
  }

  /** Frees the textures. */
  destroy(): void {
    this.#world.clear();
    this.#lettering.clear();
    this.root.destroy({ children: true });
  }

  #put(picture: Picture, { x, y }: Point, alpha = 1, heading = 0, scale = 1, stretch = scale): void {
    this.#world.stamp(picture, x * this.#unit, this.#height - y * this.#unit, alpha, heading, scale, stretch);
  }

  #trails({ trail, time }: Scene, actors: readonly Actor[]): void {
    for (const { index, tanks } of trail) {
      const alpha = 0.3 * Math.max(0, 1 - (time - index) / 30);
      for (const [place, actor] of actors.entries()) {
        const past = tanks[place] as TankFrame;
        if (actor.alive && distance(past, actor) > 8) this.#put(art.tread(actor.color), past, alpha, past.bodyHeading);
      }
    }
  }

  #senses(actor: Actor, living: readonly Actor[], withBeam: boolean): void {
    if (withBeam && actor.hasRadar) {
      const { degrees, size, alpha } = beamOf(actor, actor.isSelected);
      const beam = art.beam(actor.color, degrees);
      const centre = ahead(actor, actor.radarHeading, (size * beam.height) / 2);
      this.#put(beam, centre, alpha, actor.radarHeading, actor.radarSweep < 0 ? -size : size, size);
    }
    const target = named(living, actor.properties.get('target'));
    if (target === undefined) return;
    const heading = Math.atan2(target.x - actor.x, target.y - actor.y);
    const length = distance(actor, target) - 36;
    this.#put(
      art.thread(actor.color),
      ahead(actor, heading, length / 2),
      actor.isSelected ? 0.7 : 0.25,
      heading,
      1,
      length / 100,
    );
  }

  #aura(actor: Actor, time: number): void {
    const { mood } = actor;
    if (mood !== null) {
      const strength = Math.min(1, Math.hypot(mood.pleasure, mood.arousal, mood.dominance));
      const breath = 0.05 * Math.sin(time / (mood.arousal > 0 ? 3 : 9));
      this.#put(
        art.glow(MOOD_COLORS[moodOctant(mood)]),
        actor,
        0.6 + 0.3 * strength,
        0,
        1.25 + 0.55 * strength + breath,
      );
    }
    if (!actor.panics) return;
    for (const delay of [0, 1 / 3, 2 / 3]) {
      const phase = (time / 20 + delay) % 1;
      this.#put(art.ring(ALARM), actor, 1 - phase, 0, 0.55 + 0.8 * phase);
    }
  }

  /** The hull always has the team's colour, so that a bot's livery cannot confuse the sides. */
  #tank(actor: Actor): void {
    const { body, gun, radar } = actor.livery;
    if (actor.isSelected) this.#put(art.HALO, actor);
    this.#put(art.hull(actor.color, actor.isCaptain), actor, 1, actor.bodyHeading);
    this.#put(art.turret(body ?? actor.color, gun ?? actor.color), actor, 1, actor.gunHeading);
    if (actor.hasRadar) this.#put(art.dish(radar ?? '#ffffff'), actor, 1, actor.radarHeading);
  }

  #effect(incident: TimedIncident, age: number, actor: Actor): void {
    const { kind, index } = incident;
    if (kind === 'shot') this.#burst(ahead(actor, actor.gunHeading, 36), age / 4, 0.3, 0, index);
    else if (kind === 'hit') this.#burst(incident, age / 14, 0.45 + 0.2 * clamp(incident.power, 0, 3), 7, index);
    else if (kind === 'miss' || kind === 'intercept') this.#burst(incident, age / 8, 0.25, 4, index);
    else if (kind === 'ram' || kind === 'wall')
      this.#burst(ahead(actor, actor.bodyHeading, 18), age / 5, 0.2, 3, index);
    else if (kind === 'death') {
      this.#put(art.ring(actor.color), actor, (1 - age / AFTERGLOW) ** 2, 0, 0.4 + 2.2 * Math.sqrt(age / AFTERGLOW));
      this.#burst(actor, age / AFTERGLOW, 2, 18, index);
      for (const delay of [3, 7, 11])
        this.#burst(ahead(actor, index + delay * 0.5, 24), (age - delay) / 18, 0.9, 0, index);
    } else if (kind === 'note' && incident.note.kind === 'referendum' && age < 24) {
      this.#put(art.ring(actor.color), actor, 0.6 * (1 - age / 24), 0, 0.6 + age / 16);
    }
  }

  /** A flash and its sparks, `progress` of the way through their life. */
  #burst(at: Point, progress: number, size: number, sparks: number, seed: number): void {
    if (progress < 0 || progress >= 1) return;
    const spread = Math.sqrt(progress);
    this.#put(art.FIRE, at, (1 - progress) ** 1.5, 0, size * (0.55 + 0.45 * spread));
    for (let spark = 0; spark < sparks; spark++) {
      const heading = seed + spark * GOLDEN_ANGLE;
      const reach = size * spread * (35 + ((spark * 17 + seed) % 30));
      this.#put(art.SPARK, ahead(at, heading, reach), 1 - progress, heading, 1.2 - 0.6 * progress);
    }
  }

  /** The name and energy go above a tank and its feeling below, or else wherever there is room. */
  #label(actor: Actor, huntedBy: string | undefined, room: Room, em: number): void {
    const brush = this.#lettering;
    const [x, y] = [actor.x * this.#unit, this.#height - actor.y * this.#unit];
    const place = (width: number, height: number, side: 1 | -1): Box | undefined => {
      const near = 33 * this.#unit + (height / 2) * em;
      const [far, beside] = [near + 21 * em, 33 * this.#unit + (width / 2) * em];
      const above = [side * near, -side * near, -side * far, side * far].map((dy) => [x, y + dy] as const);
      return room.take(width * em, height * em, [
        ...above.slice(0, 2),
        [x + beside, y],
        [x - beside, y],
        ...above.slice(2),
      ]);
    };
    // A small field has room only for what matters most.
    const isBrief = this.#unit < SMALL_FIELD && !actor.isSelected && !actor.panics;
    const name =
      isBrief && !actor.leads
        ? undefined
        : nameplate(actor.name, actor.isSelected ? '#ffffff' : '#c9d3e8', actor.leads);
    const length = name === undefined ? 0.6 : 1;
    const plate = place(Math.max(BAR_LENGTH * length, name?.width ?? 0), name === undefined ? 4 : 20, -1);
    if (plate !== undefined) {
      const vigour = length * vigourOf(actor, actor);
      const barY = plate.y + plate.height / 2 - 2 * em;
      brush.stamp(bar('#39445f'), plate.x, barY, 1, 0, length, 1);
      brush.stamp(bar(actor.color), plate.x - (BAR_LENGTH * em * (length - vigour)) / 2, barY, 1, 0, vigour, 1);
      if (name !== undefined) brush.stamp(name, plate.x, barY - 9.5 * em);
    }
    const badge = badgeOf(actor, huntedBy, isBrief);
    const box = badge && place(badge.width, badge.height, 1);
    if (badge && box) brush.stamp(badge, box.x, box.y);
  }
}

function badgeOf({ panics, feeling }: Actor, huntedBy: string | undefined, isBrief: boolean): Picture | undefined {
  if (panics) return tag('PANIC', ALARM, 'fear');
  if (feeling !== undefined) return isBrief ? face(feeling) : tag(feeling, faceOf(feeling).color, feeling);
  return huntedBy === undefined || isBrief ? undefined : tag('team target', huntedBy);
}

/** How a radar's sweep is shown. */
export function beamOf({ radarSweep }: TankFrame, isSelected: boolean): Record<'degrees' | 'size' | 'alpha', number> {
  const degrees = Math.min(75, 5 * Math.round(Math.abs(toDegrees(radarSweep)) / 5));
  return { degrees, size: isSelected ? 1.5 : 1, alpha: 0.42 };
}

/** Each tank that a leader has announced as the target, with the colour of that leader's team. */
function huntsAmong(living: readonly Actor[]): Map<Actor, string> {
  const hunts = new Map<Actor, string>();
  for (const { leads, properties, color } of living) {
    const prey = leads ? named(living, properties.get('verdict')) : undefined;
    if (prey !== undefined) hunts.set(prey, color);
  }
  return hunts;
}

function named(actors: readonly Actor[], name: string | undefined): Actor | undefined {
  return name === undefined ? undefined : actors.find((actor) => knownAs(actor) === name);
}

function ahead({ x, y }: Point, heading: number, way: number): Point {
  return { x: x + way * Math.sin(heading), y: y + way * Math.cos(heading) };
}

function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** Where labels would overlap, the more prominent gets the place. */
function prominence({ panics, isSelected, mood }: Actor): number {
  return 4 * Number(panics) + 2 * Number(isSelected) + Number(mood !== null);
}
