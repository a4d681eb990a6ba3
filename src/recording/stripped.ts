import type { BattleResult } from '../spec/outcome.ts';
import type { Incident, RecordingHeader } from './frame.ts';
import type { ChunkBody, ChunkSummary } from './layout.ts';
import {
  afterPreamble,
  concatenate,
  PREAMBLE,
  packSection,
  SectionKind,
  splitSections,
  unpackSection,
} from './sections.ts';

/** Who may see what. */
export interface Audience {
  /** The contestant whose own printing, notes, paint, properties, readings and faults stay. */
  readonly owner?: string;
  /** What to call contestants instead. Their tanks are renamed too. */
  readonly aliases?: ReadonlyMap<string, string>;
}

/** What the engine reports. Every other incident comes from a bot. */
const PUBLIC_INCIDENTS: readonly Incident['kind'][] = ['shot', 'hit', 'miss', 'intercept', 'ram', 'wall', 'death'];
const FILE = 'The recording';

/** One of our own recordings, with only what happened on the field, and what the audience's own bot added to it. */
export function strippedRecording(bytes: Uint8Array, { owner, aliases }: Audience): Uint8Array {
  const sections = [...splitSections(afterPreamble(bytes, FILE), FILE)];
  const contentOf = <Content>(at: number): Content =>
    unpackSection(sections[at] as (typeof sections)[number], FILE, { parse: (json) => json as Content });
  const header = contentOf<RecordingHeader>(0);
  const isOwn = (tank: number): boolean => header.contestants[header.tanks[tank]?.contestant ?? -1] === (owner ?? null);
  // A full name spells out its author's folders.
  const tanks = header.tanks.map((tank, index) => (isOwn(index) ? tank : { ...tank, fullName: undefined }));
  // With the seed, a student could rehearse the very battles that will mark their next try.
  const bare = { ...header, seed: 'hidden', tanks, spec: null };
  const shown = aliases === undefined ? bare : renamed(bare, aliases);
  const strip = {
    [SectionKind.header]: () => shown,
    [SectionKind.summary]: (at: number): ChunkSummary => {
      const summary = contentOf<ChunkSummary>(at);
      return { ...summary, marks: summary.marks.filter(([, kind, tank]) => kind === 'death' || isOwn(tank)) };
    },
    [SectionKind.body]: (at: number) => strippedBody(contentOf<ChunkBody>(at), isOwn),
    [SectionKind.ending]: (at: number): BattleResult => {
      const { rounds, turns, results, faults } = contentOf<BattleResult>(at);
      return {
        ...{ seed: shown.seed, rounds, turns },
        results: results.map((row) => ({ ...row, name: aliases?.get(row.name) ?? row.name })),
        faults: faults.filter(({ bot }) => isOwn(header.tanks.findIndex(({ name }) => name === bot))),
      };
    },
  };
  const packed = sections.map(({ kind }, at) =>
    packSection(kind, JSON.stringify(strip[kind as keyof typeof strip](at))),
  );
  return concatenate([PREAMBLE, ...packed]);
}

/** Each part is named, so that a new one does not compile until someone has decided who may see it. */
function strippedBody(body: ChunkBody, isOwn: (tank: number) => boolean): Record<keyof ChunkBody, unknown> {
  const { tanks, sides, decided, bullets, liveries, crates } = body;
  const own = (changes: readonly (readonly [number, number, ...unknown[]])[]) =>
    changes.filter(([, tank]) => isOwn(tank));
  return {
    ...{ tanks, sides, decided, bullets, liveries, crates },
    readings: own(body.readings),
    properties: own(body.properties),
    drawings: own(body.drawings),
    incidents: body.incidents.filter(([, { kind, tank }]) => PUBLIC_INCIDENTS.includes(kind) || isOwn(tank)),
  };
}

function renamed(header: RecordingHeader, aliases: ReadonlyMap<string, string>): RecordingHeader {
  const tanks = header.tanks.map((tank) => {
    const alias = aliases.get(header.contestants[tank.contestant] as string);
    const team = header.tanks.filter(({ contestant }) => contestant === tank.contestant);
    return alias === undefined ? tank : { ...tank, name: team[1] ? `${alias} ${team.indexOf(tank) + 1}` : alias };
  });
  const contestants = header.contestants.map((name) => aliases.get(name) ?? name);
  return { ...header, contestants, tanks };
}
