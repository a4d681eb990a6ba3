import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import type Database from 'libsql';
import { InputError, quote } from '../../core/input-error.ts';
import type { BattleResult } from '../../spec/outcome.ts';
import { type BattleSpec, type BotBundle, hashesIn } from '../../spec/spec.ts';
import type { MeasuredResult, Measures } from '../executors/measures.ts';
import { statOf } from '../files/input-files.ts';
import { SystemFailure } from '../files/system-failure.ts';
import { battleId, digestOf, FIRST_RELEASE, type Provenance, provenanceOf } from './provenance.ts';

const STORE_FILE = 'store.sqlite';
const LOCK_FILE = 'store.lock';
const FORMAT_VERSION = 1;
/** "AfAr", in the field that SQLite keeps for telling one program's files from another's. */
const APPLICATION_ID = 0x41664172;
const READER_WAIT_MS = 5000;

/** Each table maps an id to JSON. SQLite checks its pages but not what they hold, hence the checksum. */
const TABLES = ['settings', 'bundles', 'battles', 'recordings'] as const;
type Table = (typeof TABLES)[number];
const COLUMNS = 'id TEXT PRIMARY KEY, json TEXT NOT NULL, checksum TEXT NOT NULL';
const SEED = "json_extract(json, '$.spec.settings.seed')";

/** All that it takes to play a battle again, and what came of it. */
export interface StoredBattle {
  readonly spec: BattleSpec;
  readonly bundles: readonly BotBundle[];
  readonly result: BattleResult;
  /** What it was played with, besides its spec. `loadBattle` always gives it. */
  readonly provenance?: Provenance;
}

/** A row of `battles`. Version 0.1.0 stored no provenance. */
type StoredRow = Omit<StoredBattle, 'bundles'> & { readonly measures?: Measures };

export function storePath(folder: string): string {
  return join(folder, STORE_FILE);
}

export function checkStoreIn(folder: string): void {
  if (statOf(storePath(folder))?.isFile()) return;
  throw new InputError(`${folder} holds no ${STORE_FILE}. Give the folder that a run had as its --out.`);
}

/** The library's native part is an optional package, which an install may have left out. */
function connect(path: string): Database.Database {
  let Connection: typeof Database;
  try {
    Connection = createRequire(import.meta.url)('libsql');
  } catch (error) {
    const [cause] = (error as Error).message.split('\n');
    throw new InputError(
      `The store in --out needs the package libsql, which cannot be loaded: ${cause}. Install affect-arena again on this machine, without --omit=optional. A run without --out needs no store.`,
    );
  }
  return new Connection(path);
}

/** The battles played under one `--out`. None is deleted, and only one that was played again is replaced. */
export class Store {
  private readonly path: string;
  private readonly database: Database.Database;
  private readonly lock: Database.Database | undefined;
  private readonly statements = new Map<string, Database.Statement>();
  private readonly savedHashes = new Set<string>();
  /** By seed, and then by names and settings, the ids of battles. All of a sweep's variants share each seed. */
  private readonly namesakes = new Map<string, ReadonlyMap<string, string>>();

  /** A writer makes the store if need be, and has it to itself. Readers may come at any time. */
  constructor(folder: string, access: 'read' | 'write') {
    this.path = storePath(folder);
    if (access === 'read') checkStoreIn(folder);
    // The library keeps a connection open until its statements are collected as garbage, but an attached file can be let go.
    this.database = connect(':memory:');
    this.lock = access === 'write' ? this.locked(folder) : undefined;
    try {
      this.database.exec(`PRAGMA busy_timeout = ${READER_WAIT_MS}`);
      this.using('ATTACH ? AS store', (attach) => attach.run(resolve(this.path)));
      this.checkFormat();
    } catch (error) {
      this.release();
      throw this.explained(error);
    }
  }

  /** The seed of the last run. */
  get seed(): string | undefined {
    return this.get<string>('settings', 'seed');
  }

  keepSeed(seed: string): void {
    if (seed !== this.seed) this.put('settings', 'seed', seed);
  }

  /** What a run has left for later commands, besides its battles. */
  kept<Value>(name: 'tournament' | 'aliases'): Value | undefined {
    return this.get<Value>('settings', name);
  }

  keep(name: 'tournament' | 'aliases', value: unknown): void {
    this.put('settings', name, value);
  }

  /** Recordings can be made again, so the others are dropped. Gives those of `ids` that are here. */
  keepOnlyRecordings(ids: readonly string[]): Set<string> {
    const sql = 'DELETE FROM recordings WHERE id NOT IN (SELECT value FROM json_each(?))';
    this.using(sql, (statement) => statement.run(JSON.stringify(ids)));
    return new Set(this.rows('SELECT CAST(id AS BLOB) FROM recordings').map(String));
  }

  /** Without `bytes`, it notes that there can be none. */
  saveRecording(id: string, bytes: Uint8Array | undefined): void {
    this.put('recordings', id, bytes === undefined ? null : Buffer.from(bytes).toString('base64'));
  }

  recording(id: string): Uint8Array | undefined {
    const text = this.get<string | null>('recordings', id);
    return text ? Buffer.from(text, 'base64') : undefined;
  }

  /** Those that version 0.1.0 stored, oldest first. */
  releasedBattles(): (StoredRow & { readonly id: string })[] {
    const sql = "SELECT CAST(id AS BLOB) FROM battles WHERE json_extract(json, '$.provenance') IS NULL ORDER BY rowid";
    return this.rows(sql)
      .map(String)
      .map((id) => ({ id, ...this.outcome(id) }));
  }

  resultOf(id: string): MeasuredResult | undefined {
    const row = this.get<StoredRow>('battles', id);
    return row && { ...row.result, measures: row.measures };
  }

  /** The battle that an earlier run last stored with these names and settings, whatever its rules and code were. */
  namesakeOf(spec: BattleSpec): Required<StoredBattle> | undefined {
    const billOf = ({ contestants, settings }: BattleSpec): string =>
      JSON.stringify([contestants.map(({ name }) => name), settings]);
    const { seed } = spec.settings;
    if (!this.namesakes.has(seed)) {
      const ids = this.rows(`SELECT CAST(id AS BLOB) FROM battles WHERE ${SEED} = ? ORDER BY rowid`, seed).map(String);
      this.namesakes.set(seed, new Map(ids.map((id) => [billOf(this.battle(id).spec), id])));
    }
    const id = this.namesakes.get(seed)?.get(billOf(spec));
    return id === undefined ? undefined : this.battle(id);
  }

  /** Gives the battle's id. The battle is safe from the death of this process once the call returns. */
  save(spec: BattleSpec, bundles: readonly BotBundle[], { measures, ...result }: MeasuredResult): string {
    for (const bundle of bundles) {
      if (!this.savedHashes.has(bundle.hash)) this.put('bundles', bundle.hash, bundle);
      this.savedHashes.add(bundle.hash);
    }
    const id = battleId(spec, bundles);
    this.put('battles', id, { spec, result, measures, provenance: provenanceOf(spec, bundles) });
    return id;
  }

  /** A battle without its code. */
  outcome(id: string): StoredRow {
    const row = this.get<StoredRow>('battles', id);
    if (row !== undefined) return row;
    throw new InputError(`${this.path} has no battle ${quote(id)}. The ids are in the first column of battles.csv.`);
  }

  bundle(hash: string): BotBundle | undefined {
    return this.get<BotBundle>('bundles', hash);
  }

  battle(id: string): Required<StoredBattle> {
    const battle = this.outcome(id);
    const { spec, result } = battle;
    const bundles = hashesIn(spec.contestants).map((hash) => this.bundle(hash));
    if (!bundles.every((bundle) => bundle !== undefined)) throw this.damage(`the code of battle ${id} is missing`);
    return { spec, bundles, result, provenance: battle.provenance ?? provenanceOf(spec, bundles, FIRST_RELEASE) };
  }

  close(): void {
    try {
      // This leaves one whole file, which can be copied, or read where nothing may be written.
      if (this.lock !== undefined) this.database.exec('PRAGMA busy_timeout = 0; PRAGMA store.journal_mode = DELETE');
    } catch {
      // A reader or a full disk is in the way. The log beside the file is as good, and the next run folds it in.
    }
    this.release();
  }

  private release(): void {
    try {
      this.database.exec('DETACH store');
    } catch {
      // It could not be attached.
    }
    this.database.close();
    this.lock?.close();
  }

  /** An open transaction on a file of its own: the system lets go of that when the process ends, however it ends. */
  private locked(folder: string): Database.Database {
    let lock: Database.Database | undefined;
    try {
      mkdirSync(folder, { recursive: true });
      // An absolute path, since the library takes one that looks like an address for a server's.
      lock = connect(resolve(folder, LOCK_FILE));
      lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
      return lock;
    } catch (error) {
      lock?.close();
      throw this.explained(error);
    }
  }

  private checkFormat(): void {
    const [application, version] = ['application_id', 'user_version'].map(
      (name) => this.row(`PRAGMA store.${name}`)?.[0],
    );
    const isEmpty = application === 0 && this.row('SELECT 1 FROM store.sqlite_schema') === undefined;
    if (Number(version) > FORMAT_VERSION && application === APPLICATION_ID) {
      throw new InputError(
        `${this.path} was written by a newer version of affect-arena: it has format ${version}, and this version reads ${FORMAT_VERSION}. Upgrade, or choose another --out.`,
      );
    }
    if (application !== APPLICATION_ID && !isEmpty) throw this.damage('it is not a store of affect-arena');
    if (this.lock === undefined) return;
    if (this.row('PRAGMA store.quick_check(1)')?.[0] !== 'ok') throw this.damage("it fails SQLite's check");
    if (isEmpty) this.create();
    // Stores of version 0.1.0 have no index and no recordings.
    this.database.exec(`CREATE TABLE IF NOT EXISTS store.recordings (${COLUMNS})`);
    this.database.exec(`CREATE INDEX IF NOT EXISTS store.battles_by_seed ON battles (${SEED})`);
    // With a write-ahead log, a commit waits for no disk, so each battle can have its own.
    this.database.exec('PRAGMA store.journal_mode = WAL; PRAGMA store.synchronous = NORMAL');
  }

  private create(): void {
    const tables = TABLES.map((table) => `CREATE TABLE store.${table} (${COLUMNS});`).join(' ');
    this.database.exec(
      `BEGIN; ${tables} PRAGMA store.application_id = ${APPLICATION_ID}; PRAGMA store.user_version = ${FORMAT_VERSION}; COMMIT`,
    );
  }

  private get<Value>(table: Table, id: string): Value | undefined {
    // As bytes, since the library aborts the process on text that damage has left invalid.
    const row = this.row(`SELECT CAST(json AS BLOB), CAST(checksum AS BLOB) FROM ${table} WHERE id = ?`, id);
    if (row === undefined) return undefined;
    const [json = '', checksum] = row.map(String);
    if (checksum === digestOf(id + json)) return JSON.parse(json) as Value;
    throw this.damage(`the row ${id} of ${table} does not match its checksum`);
  }

  private put(table: Table, id: string, value: unknown): void {
    const json = JSON.stringify(value);
    this.using(`INSERT OR REPLACE INTO ${table} VALUES (?, ?, ?)`, (insert) =>
      insert.run(id, json, digestOf(id + json)),
    );
  }

  private row(sql: string, ...values: string[]): unknown[] | undefined {
    return this.rows(sql, ...values)[0];
  }

  private rows(sql: string, ...values: string[]): unknown[][] {
    return this.using(sql, (query) => query.raw().all(...values) as unknown[][]);
  }

  private using<Answer>(sql: string, use: (statement: Database.Statement) => Answer): Answer {
    if (!this.database.open) throw new Error('The store is closed.');
    try {
      const statement = this.statements.get(sql) ?? this.database.prepare(sql);
      this.statements.set(sql, statement);
      return use(statement);
    } catch (error) {
      throw this.explained(error);
    }
  }

  private explained(error: unknown): Error {
    if (error instanceof InputError || error instanceof SystemFailure) return error;
    const { code = '', message } = error as { code?: string; message: string };
    if (/^SQLITE_(BUSY|LOCKED)/.test(code)) {
      return new InputError(`${this.path} is in use by another run. Wait for that to end, or choose another --out.`);
    }
    if (/^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(code)) return this.damage(message);
    return new SystemFailure(
      `${this.path} cannot be used: ${message}. Check that its disk is not full and that you may write there, then run the command again: the battles stored so far are kept.`,
    );
  }

  private damage(cause: string): InputError {
    return new InputError(
      `${this.path} is damaged: ${cause}. It was left as it is. Restore a copy, or move it away and run the command again with the same --seed, which gives the same battles.`,
    );
  }
}
