import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { API_GLOBAL } from '../../runtimes/script/globals.ts';
import {
  type BattleSpec,
  type BotBundle,
  type ContestantSpec,
  codesIn,
  HOSTING_VERSION,
  hashesIn,
} from '../../spec/spec.ts';
import { builtFolder } from '../files/built-folder.ts';
import releasedFingerprints from './released-fingerprints.json' with { type: 'json' };

/** What fixes a battle's result besides its spec, which has the version of the rules and the hashes of the files. */
export interface Provenance {
  /** The version of the hosting of bots from files, if any fight. */
  readonly hosting?: number;
  /** By name, the fingerprints of the bundled bots that fight, and of the library code that the files import. */
  readonly fingerprints: Readonly<Record<string, string>>;
}

/** All that one build of affect-arena has to play with. */
type Build = Required<Provenance>;

/** Version 0.1.0 stored no provenance. This is what it had, so never change it. */
export const FIRST_RELEASE: Build = { hosting: 1, fingerprints: releasedFingerprints };

/** It leads to all the code that makes a team of `personalities`, and that checks `variations`. */
const TEAM_CODE = 'defineAffectiveTeam';

let built: Build | undefined;

/** `.config/fingerprints.ts` computes the fingerprints. */
export function thisBuild(): Build {
  built ??= {
    hosting: HOSTING_VERSION,
    fingerprints: JSON.parse(readFileSync(join(builtFolder(), 'fingerprints.json'), 'utf8')),
  };
  return built;
}

/** The provenance that a result has when `build` plays the battle. */
export function provenanceOf(spec: BattleSpec, bundles: readonly BotBundle[], build = thisBuild()): Provenance {
  const names = spec.contestants.flatMap((contestant) => namesUsedBy(contestant, bundles, build));
  const known = names.filter((name) => Object.hasOwn(build.fingerprints, name)).sort();
  const fingerprints = Object.fromEntries(known.map((name) => [name, build.fingerprints[name] as string]));
  return hashesIn(spec.contestants).length === 0 ? { fingerprints } : { hosting: build.hosting, fingerprints };
}

/** A short hash. It starts with a letter, so that no spreadsheet reads it as a number. */
export function digestOf(text: string): string {
  return `b${createHash('sha256').update(text).digest('hex').slice(0, 16)}`;
}

/**
 * A battle's id stands for all that fixes its result: its spec and its provenance. Version 0.1.0 hashed the spec alone,
 * so a battle that has that version's provenance keeps its id, and is found in the stores that it wrote.
 */
export function battleId(spec: BattleSpec, bundles: readonly BotBundle[]): string {
  const provenance = JSON.stringify(provenanceOf(spec, bundles));
  const isAsReleased = provenance === JSON.stringify(provenanceOf(spec, bundles, FIRST_RELEASE));
  return digestOf(JSON.stringify(spec) + (isAsReleased ? '' : provenance));
}

/** Of `build`'s names, with others that have no fingerprint because the rules cover them. */
function namesUsedBy(contestant: ContestantSpec, bundles: readonly BotBundle[], build: Provenance): string[] {
  if ('personalities' in contestant) return [TEAM_CODE];
  const names = codesIn(contestant).flatMap((code) => {
    if ('bundled' in code) return [code.bundled];
    const bundle = bundles.find(({ hash }) => hash === code.hash);
    return (bundle && importsOf(bundle)) ?? Object.keys(build.fingerprints);
  });
  return contestant.variations?.length ? [...names, TEAM_CODE] : names;
}

const IMPORT = new RegExp(`${API_GLOBAL}\\((?:"(\\w+)"\\))?`, 'g');
const imports = new WeakMap<BotBundle, string[] | null>();

/** Null if the code asks for a name that it computes, and so may use any. */
function importsOf(bundle: BotBundle): string[] | null {
  if (!imports.has(bundle)) {
    const names = Array.from(bundle.code.matchAll(IMPORT), ([, name]) => name);
    imports.set(bundle, names.every((name) => name !== undefined) ? names : null);
  }
  return imports.get(bundle) ?? null;
}

/** What would be different if `spec`, which has the same names, were played now: "the rules (version 1, now 2)". */
export function changesSince(
  then: { spec: BattleSpec; provenance: Provenance },
  spec: BattleSpec,
  bundles: readonly BotBundle[],
): string[] {
  const now = provenanceOf(spec, bundles);
  const version = (what: string, before?: number, after?: number): string[] =>
    before === after || before === undefined || after === undefined
      ? []
      : [`${what} (version ${before}, now ${after})`];
  const hosting = version('the hosting of bots from files', then.provenance.hosting, now.hosting);
  const hasMoved = (name: string): boolean => then.provenance.fingerprints[name] !== now.fingerprints[name];
  const code = spec.contestants.flatMap((contestant, seat) => {
    const before = then.spec.contestants[seat] as ContestantSpec;
    const { name } = contestant;
    if (JSON.stringify(before) !== JSON.stringify(contestant)) {
      // Another hosting compiles the same file to another hash.
      return hosting.length > 0 ? [] : [`the code of ${name}`];
    }
    if (!namesUsedBy(contestant, bundles, now).some(hasMoved)) return [];
    return [hashesIn([contestant]).length > 0 ? `the library code that ${name} uses` : `the code of ${name}`];
  });
  return [...version('the rules', then.spec.behaviorVersion, spec.behaviorVersion), ...hosting, ...new Set(code)];
}
