import { arrayOf, type JavaArray } from '../../../vm/arrays.ts';
import { burn, machine } from '../../../vm/machine.ts';
import { JavaObject, Serializable } from '../../../vm/object.ts';
import { defineClass, defineInterface } from '../../../vm/type.ts';
import { nonNull } from '../../../vm/values.ts';
import { charactersOf, type Text } from '../../lang/string.ts';
import { IllegalArgumentException, IllegalStateException, IndexOutOfBoundsException } from '../../lang/throwable.ts';
import { streamOf } from '../collection.ts';
import { type JavaFunction, type Predicate, predicate } from '../functions.ts';
import { checkPlace } from '../list.ts';
import { Parser } from './parser.ts';

const MOST_REMEMBERED = 50;
const newMemory = (): Map<string, Pattern> => new Map();

/** Robots give `split` and `matches` the same few patterns every turn. */
export function patternOf(source: string): Pattern {
  const memory = machine().own(newMemory);
  if (memory.size > MOST_REMEMBERED) memory.clear();
  const pattern = memory.get(source) ?? Pattern.compile$String$int(source, 0);
  memory.set(source, pattern);
  return pattern;
}

export class Pattern extends JavaObject {
  static readonly compile$String = patternOf;
  static readonly compile$String$int = (source: string, flags: number): Pattern => new Pattern(nonNull(source), flags);
  static readonly matches$String$CharSequence = (source: string, text: unknown): boolean =>
    patternOf(source).matcher$CharSequence(text).matches$();
  static readonly quote$String = (text: string): string =>
    `\\Q${charactersOf(text).replaceAll('\\E', '\\E\\\\E\\Q')}\\E`;

  private parsed: Parser | null = null;

  constructor(
    private readonly source: string | null = null,
    private readonly flags = 0,
  ) {
    super();
    if (source !== null) this.parsed = new Parser(source, flags);
  }
  get syntax(): Parser {
    return nonNull(this.parsed);
  }

  /** For the library's own use, which has paid for the text. */
  matcherOn(text: string): Matcher {
    return new Matcher(this, text).reset$();
  }

  pattern$(): string | null {
    return this.source;
  }
  override toString$(): string | null {
    return this.source;
  }
  flags$(): number {
    return this.flags;
  }
  matcher$CharSequence(text: unknown): Matcher {
    return this.matcherOn(charactersOf(text));
  }
  asPredicate$(): Predicate<string> {
    return predicate((text) => this.matcher$CharSequence(text).find$());
  }
  asMatchPredicate$(): Predicate<string> {
    return predicate((text) => this.matcher$CharSequence(text).matches$());
  }
  splitAsStream$CharSequence(text: unknown): JavaObject {
    return streamOf(this.split$CharSequence(text));
  }
  split$CharSequence(text: unknown): JavaArray<string> {
    return this.split$CharSequence$int(text, 0);
  }
  split$CharSequence$int(given: unknown, limit: number): JavaArray<string> {
    const text = charactersOf(given);
    const matcher = this.matcher$CharSequence(text);
    const parts: string[] = [];
    let start = 0;
    while ((limit <= 0 || parts.length < limit - 1) && matcher.find$()) {
      if (matcher.end$() === 0) continue;
      parts.push(text.slice(start, matcher.start$()));
      start = matcher.end$();
    }
    parts.push(text.slice(start));
    while (limit === 0 && start > 0 && parts.at(-1) === '') parts.pop();
    return arrayOf('[Ljava.lang.String;', parts);
  }
}
defineClass('java.util.regex.Pattern', Pattern, Serializable);

abstract class MatchResult extends JavaObject {}
defineInterface('java.util.regex.MatchResult', MatchResult);

export class Matcher extends MatchResult {
  static readonly quoteReplacement$String = (text: string): string => charactersOf(text).replace(/[\\$]/g, '\\$&');

  private start = 0;
  private end = 0;
  /** Of the last match, if there was one. */
  private groups: number[] | null = null;
  private next = 0;
  private appended = 0;

  constructor(
    private pattern = new Pattern(),
    private text = '',
  ) {
    super();
  }

  private matchAt(start: number, toEnd: boolean): boolean {
    const { whole, groupCount } = this.pattern.syntax;
    const groups = [start, -1];
    burn(20 + 4 * groupCount);
    while (groups.length < 2 * groupCount + 2) groups.push(-1);
    const isFound = whole({ text: this.text, start: this.start, end: this.end, groups }, start, (at) => {
      groups[1] = at;
      return !toEnd || at === this.end;
    });
    this.groups = isFound ? groups : null;
    if (isFound) this.next = Math.max(start + 1, this.end$());
    return isFound;
  }
  private placeOf(group: number, side: number): number {
    if (this.groups === null) throw new IllegalStateException('No match found');
    const place = this.groups[2 * group + side];
    if (place === undefined) throw new IndexOutOfBoundsException(`No group ${group}`);
    return place;
  }
  private numberOf(name: string): number {
    const group = this.pattern.syntax.names.get(name);
    if (group === undefined) throw new IllegalArgumentException(`No group with name <${name}>`);
    return group;
  }
  /** What lies before the match, and the replacement for it. */
  private upToMatch(replacement: string): string {
    const before = this.text.slice(this.appended, this.start$());
    this.appended = this.end$();
    burn(50 + replacement.length);
    return (
      before +
      replacement.replace(/\\(.?)|\$(?:(\d+)|\{(\w+)\})?/gs, (_, quoted?: string, digits = '', name?: string) => {
        if (quoted) return quoted;
        if (digits === '' && name === undefined) throw new IllegalArgumentException('Illegal group reference');
        let length = 1;
        while (length < Math.min(10, digits.length) && Number(digits.slice(0, length + 1)) <= this.groupCount$())
          length++;
        const group = this.group$int(name === undefined ? Number(digits.slice(0, length)) : this.numberOf(name)) ?? '';
        burn(20 + group.length);
        return group + digits.slice(length);
      })
    );
  }
  private replace(most: number, replacement: () => string): string {
    let result = '';
    this.reset$();
    for (let left = most; left > 0 && this.find$(); left--) result += this.upToMatch(replacement());
    return result + this.text.slice(this.appended);
  }
  private *results(): Generator<Matcher> {
    while (this.find$()) yield this.toMatchResult$();
  }

  pattern$(): Pattern {
    return this.pattern;
  }
  usePattern$Pattern(pattern: Pattern): this {
    this.pattern = nonNull(pattern);
    return this;
  }
  reset$CharSequence(text: unknown): this {
    this.text = charactersOf(text);
    return this.reset$();
  }
  reset$(): this {
    return this.region$int$int(0, this.text.length);
  }
  region$int$int(start: number, end: number): this {
    this.start = checkPlace(start, checkPlace(end, this.text.length));
    [this.end, this.next, this.appended, this.groups] = [end, start, 0, null];
    return this;
  }
  regionStart$(): number {
    return this.start;
  }
  regionEnd$(): number {
    return this.end;
  }
  matches$(): boolean {
    return this.matchAt(this.start, true);
  }
  lookingAt$(): boolean {
    return this.matchAt(this.start, false);
  }
  find$(): boolean {
    for (; this.next <= this.end; this.next++) if (this.matchAt(this.next, false)) return true;
    this.groups = null;
    return false;
  }
  find$int(from: number): boolean {
    this.reset$().next = checkPlace(from, this.text.length);
    return this.find$();
  }
  results$(): JavaObject {
    return streamOf(this.results());
  }
  toMatchResult$(): Matcher {
    return Object.assign(new Matcher(), this);
  }
  groupCount$(): number {
    return this.pattern.syntax.groupCount;
  }
  start$(): number {
    return this.placeOf(0, 0);
  }
  start$int(group: number): number {
    return this.placeOf(group, 0);
  }
  start$String(name: string): number {
    return this.placeOf(this.numberOf(name), 0);
  }
  end$(): number {
    return this.placeOf(0, 1);
  }
  end$int(group: number): number {
    return this.placeOf(group, 1);
  }
  end$String(name: string): number {
    return this.placeOf(this.numberOf(name), 1);
  }
  group$(): string | null {
    return this.group$int(0);
  }
  group$int(group: number): string | null {
    return this.start$int(group) < 0 ? null : this.text.slice(this.start$int(group), this.end$int(group));
  }
  group$String(name: string): string | null {
    return this.group$int(this.numberOf(name));
  }
  replaceAll$String(replacement: string): string {
    return this.replace(Number.POSITIVE_INFINITY, () => replacement);
  }
  replaceAll$Function(replacer: JavaFunction<Matcher, string>): string {
    return this.replace(Number.POSITIVE_INFINITY, () => replacer.apply$Object(this));
  }
  replaceFirst$Function(replacer: JavaFunction<Matcher, string>): string {
    return this.replace(1, () => replacer.apply$Object(this));
  }
  replaceFirst$String(replacement: string): string {
    return this.replace(1, () => replacement);
  }
  appendReplacement$StringBuilder$String(builder: Text, replacement: string): this {
    builder.value += this.upToMatch(replacement);
    return this;
  }
  appendReplacement$StringBuffer$String(builder: Text, replacement: string): this {
    return this.appendReplacement$StringBuilder$String(builder, replacement);
  }
  appendTail$StringBuilder(builder: Text): Text {
    builder.value += charactersOf(this.text.slice(this.appended));
    return builder;
  }
  appendTail$StringBuffer(builder: Text): Text {
    return this.appendTail$StringBuilder(builder);
  }
}
defineClass('java.util.regex.Matcher', Matcher);
