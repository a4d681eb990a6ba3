import type { Livery, TankDisplay } from '../api/tank-context.ts';
import type { Shape } from '../core/pen.ts';
import type { Shell } from '../engine/shell.ts';
import type { Side, Tank } from '../engine/tank.ts';
import type { World } from '../engine/world.ts';
import type { Block } from '../rules/terrain.ts';
import { Column } from './column.ts';
import type { Incident } from './frame.ts';
import { radarSweepOf, scoreSoFar } from './frame-of.ts';
import { CHUNK_TURNS, type ChunkBody, type ChunkSummary, READING_STEPS, TANK_COLUMNS } from './layout.ts';
import { packSection, SectionKind } from './sections.ts';

/** Characters of notes, lines and drawings at which a chunk ends early, and past which the rest of a turn's are dropped. */
const FULL_AT = 1_000_000;
const DROP_AT = 4_000_000;
/** Numbers at which a chunk ends early, as it does with hundreds of tanks. */
const FULL_AT_NUMBERS = 1_000_000;
/** Long chunks pack better and sooner, but are slower to seek in: past this many turns, only one with few numbers goes on. */
const USUAL_TURNS = 256;
const FEW_NUMBERS = 20_000;
const LONGEST_MARK = 20;
const COLUMNS_PER_TANK = Object.keys(TANK_COLUMNS).length;

export function roundedTo(value: number, steps: number): number {
  return Math.round(value * steps) / steps;
}

const tenths = (value: number): number => roundedTo(value, 10);

/** What one tank did and showed during a chunk. */
class Track {
  readonly columns = Object.fromEntries(Object.keys(TANK_COLUMNS).map((name) => [name, new Column()])) as Record<
    keyof typeof TANK_COLUMNS,
    Column
  >;
  readonly readings = new Map<string, Column>();
  readonly properties = new Map<string, string>();
  livery: Livery | null = null;
}

/** Gathers a run of turns, and packs them as a summary and a body. */
export class ChunkWriter {
  private readonly summary: ChunkSummary;
  private readonly tracks: Track[];
  private readonly sides: [Column, Column][];
  private readonly decided = new Column();
  private readonly flights = new Map<Shell, ChunkBody['bullets'][number]>();
  private readonly readings: [number, number, string, Column][] = [];
  private readonly properties: ChunkBody['properties'] = [];
  private readonly liveries: ChunkBody['liveries'] = [];
  private readonly crates: ChunkBody['crates'] = [];
  private lastCrates: readonly Block[] = [];
  private readonly drawings: unknown[] = [];
  private readonly incidents: [number, Incident][] = [];
  private characters = 0;
  private numbers = 0;

  constructor({ round, time, tanks, sides }: World) {
    this.summary = { round: round + 1, firstTurn: time, length: 0, marks: [] };
    this.tracks = tanks.map(() => new Track());
    this.sides = sides.map(() => [new Column(), new Column()]);
  }

  get isFull(): boolean {
    const { length } = this.summary;
    const mostNumbers = length < USUAL_TURNS ? FULL_AT_NUMBERS : FEW_NUMBERS;
    return length === CHUNK_TURNS || this.characters > FULL_AT || this.numbers > mostNumbers;
  }

  addTurn(world: World, displays: readonly TankDisplay[], incidents: readonly Incident[]): void {
    const offset = this.summary.length++;
    this.decided.add(Number(world.decided));
    for (const tank of world.tanks) {
      const track = this.tracks[tank.index] as Track;
      addNumbers(track, tank);
      this.addDisplay(offset, tank.index, track, displays[tank.index] as TankDisplay);
    }
    for (let side = 0; side < this.sides.length; side++) {
      const { score, firsts } = scoreSoFar(world.sides[side] as Side, world.decided);
      this.sides[side]?.[0].add(score);
      this.sides[side]?.[1].add(firsts);
    }
    this.addCrates(offset, world.terrain.crates);
    for (const shell of world.shells) this.addShell(offset, shell);
    for (const incident of incidents) this.addIncident(offset, incident);
  }

  pack(): Uint8Array[] {
    const { sides, decided, readings, properties, liveries, crates, drawings, incidents } = this;
    const tanks = this.tracks.map((track) => Object.values(track.columns));
    const bullets = [...this.flights.values()];
    const body = { tanks, sides, decided, bullets, readings, properties, liveries, crates, drawings, incidents };
    return [
      packSection(SectionKind.summary, JSON.stringify(this.summary)),
      packSection(SectionKind.body, JSON.stringify(body)),
    ];
  }

  private addCrates(offset: number, crates: readonly Block[]): void {
    if (crates === this.lastCrates) return;
    crates.forEach((crate, index) => {
      if (crate === this.lastCrates[index]) return;
      this.crates.push([offset, index, crate.corners.map(({ x, y }) => ({ x: tenths(x), y: tenths(y) }))]);
    });
    this.lastCrates = crates;
  }

  private addShell(offset: number, shell: Shell): void {
    const flight = this.flights.get(shell);
    if (flight !== undefined) flight[1] = offset;
    else {
      const [heading, power] = [roundedTo(shell.heading, 1e5), roundedTo(shell.power, 1e3)];
      this.flights.set(shell, [offset, offset, shell.owner.index, tenths(shell.x), tenths(shell.y), heading, power]);
    }
  }

  private addDisplay(offset: number, tank: number, track: Track, display: TankDisplay): void {
    const { readings, debugProperties, livery, drawing } = display;
    this.numbers += COLUMNS_PER_TANK + readings.size;
    if (readings.size > 0) this.addReadings(offset, tank, track, readings);
    if (debugProperties.size + track.properties.size > 0) this.addProperties(offset, tank, track, debugProperties);
    if (drawing.length > 0) this.addDrawing(offset, tank, drawing);
    if (track.livery !== null && isSameLivery(track.livery, livery)) return;
    track.livery = { ...livery };
    this.liveries.push([offset, tank, track.livery]);
  }

  private addReadings(offset: number, tank: number, track: Track, readings: ReadonlyMap<string, number>): void {
    for (const [key, value] of readings) {
      let column = track.readings.get(key);
      if (column === undefined) {
        column = new Column();
        track.readings.set(key, column);
        this.readings.push([offset, tank, key, column]);
      }
      column.add(value * READING_STEPS);
    }
  }

  private addProperties(offset: number, tank: number, track: Track, properties: ReadonlyMap<string, string>): void {
    for (const key of track.properties.keys()) {
      if (!properties.has(key)) this.changeProperty(offset, tank, track, key, null);
    }
    for (const [key, value] of properties) {
      if (track.properties.get(key) !== value) this.changeProperty(offset, tank, track, key, value);
    }
  }

  private addDrawing(offset: number, tank: number, drawing: readonly Shape[]): void {
    const shapes = drawing.map(({ x, y, width, height, points, ...rest }) => {
      const box = { x: tenths(x), y: tenths(y), width: tenths(width), height: tenths(height) };
      return { ...rest, ...box, points: points.map(tenths) };
    });
    if (this.hasRoomFor(shapes)) this.drawings.push([offset, tank, shapes]);
  }

  private changeProperty(offset: number, tank: number, track: Track, key: string, value: string | null): void {
    if (!this.hasRoomFor([key, value])) return;
    if (value === null) track.properties.delete(key);
    else track.properties.set(key, value);
    this.properties.push([offset, tank, key, value]);
  }

  private addIncident(offset: number, incident: Incident): void {
    const isFromBot = incident.kind === 'note' || incident.kind === 'log';
    if (isFromBot && !this.hasRoomFor(incident)) return;
    this.incidents.push([offset, incident]);
    const isGrave = incident.kind === 'death' || incident.kind === 'fault';
    const mark = incident.kind === 'note' ? incident.note.mark : isGrave && incident.kind;
    if (typeof mark === 'string') this.summary.marks.push([offset, mark.slice(0, LONGEST_MARK), incident.tank]);
    if (mark === 'vote' && incident.kind === 'note' && incident.note.overruled === true)
      this.summary.marks.push([offset, 'overruled', incident.tank]);
  }

  private hasRoomFor(content: unknown): boolean {
    if (this.characters > DROP_AT) return false;
    this.characters += JSON.stringify(content).length;
    return true;
  }
}

function isSameLivery(a: Livery, b: Livery): boolean {
  return a.body === b.body && a.gun === b.gun && a.radar === b.radar && a.bullet === b.bullet && a.scan === b.scan;
}

function addNumbers({ columns }: Track, tank: Tank): void {
  columns.x.add(tank.x * TANK_COLUMNS.x);
  columns.y.add(tank.y * TANK_COLUMNS.y);
  columns.bodyHeading.add(tank.bodyHeading * TANK_COLUMNS.bodyHeading);
  columns.gunHeading.add(tank.gunHeading * TANK_COLUMNS.gunHeading);
  columns.radarHeading.add(tank.radarHeading * TANK_COLUMNS.radarHeading);
  columns.radarSweep.add(radarSweepOf(tank) * TANK_COLUMNS.radarSweep);
  columns.energy.add(tank.energy * TANK_COLUMNS.energy);
  columns.alive.add(tank.alive ? 1 : 0);
}
