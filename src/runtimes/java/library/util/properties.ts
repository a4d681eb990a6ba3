import { escapeKey, escapeValue } from 'properties-file/escape';
import { Properties as Parsed } from 'properties-file/parser';
import { burn } from '../../vm/machine.ts';
import { compareTexts } from '../../vm/text.ts';
import { defineClass, libraryType } from '../../vm/type.ts';
import { cast } from '../../vm/values.ts';
import { charsetOf } from '../io/charset.ts';
import type { Reader } from '../io/readers.ts';
import { defineSerialForm } from '../io/serial-form.ts';
import type { InputStream, OutputStream } from '../io/streams.ts';
import { OutputStreamWriter, type Writer } from '../io/writers.ts';
import { each } from '../lang/iterable.ts';
import { IllegalArgumentException } from '../lang/throwable.ts';
import { JavaDate } from '../text/dates.ts';
import { itemsOf } from './collection.ts';
import { sort } from './comparator.ts';
import { HashSet } from './hash-map.ts';
import { Hashtable } from './hashtable.ts';
import { type Enumeration, enumeration } from './iterator.ts';

const CHARACTER_COST = 30;

function entriesIn(text: string): { key: string; value: string }[] {
  burn(CHARACTER_COST * text.length);
  try {
    return new Parsed(text).getProperties();
  } catch {
    throw new IllegalArgumentException('Malformed \\uxxxx encoding.');
  }
}

class Properties extends Hashtable {
  $defaults: Properties | null = null;

  private write(writer: Writer, comments: string | null, isAscii: boolean): void {
    const text = (value: unknown): string => cast(value, libraryType('java.lang.String'));
    const now = new JavaDate();
    now.new$();
    for (const line of [...(comments?.split(/\r\n?|\n/) ?? []), now.toString$()]) writer.write$String(`#${line}\n`);
    for (const key of sort(itemsOf(this.keySet$()).map(text), compareTexts)) {
      const value = text(this.get$Object(key));
      burn(CHARACTER_COST * (key.length + value.length));
      writer.write$String(`${escapeKey(key, isAscii)}=${escapeValue(value, isAscii)}\n`);
    }
    writer.flush$();
  }

  new$Properties(defaults: Properties | null): void {
    this.$defaults = defaults;
  }
  getProperty$String(key: string): string | null {
    burn(10);
    const value = this.get$Object(key);
    return typeof value === 'string' ? value : (this.$defaults?.getProperty$String(key) ?? null);
  }
  getProperty$String$String(key: string, otherwise: string | null): string | null {
    return this.getProperty$String(key) ?? otherwise;
  }
  setProperty$String$String(key: string, value: string): unknown {
    return this.put$Object$Object(key, value);
  }
  stringPropertyNames$(): HashSet {
    const names = this.$defaults?.stringPropertyNames$() ?? new HashSet();
    for (const key of each(this.keySet$()))
      if (typeof key === 'string' && typeof this.get$Object(key) === 'string') names.add$Object(key);
    return names;
  }
  propertyNames$(): Enumeration<unknown> {
    return enumeration(this.stringPropertyNames$().iterator$());
  }
  load$Reader(reader: Pick<Reader, 'rest'>): void {
    for (const { key, value } of entriesIn(reader.rest())) this.put$Object$Object(key, value);
  }
  load$InputStream(source: InputStream): void {
    this.load$Reader({ rest: () => charsetOf('ISO-8859-1').decode(source.take()) });
  }
  store$Writer$String(writer: Writer, comments: string | null): void {
    this.write(writer, comments, false);
  }
  store$OutputStream$String(target: OutputStream, comments: string | null): void {
    this.write(new OutputStreamWriter(target, charsetOf('ISO-8859-1')), comments, true);
  }
  save$OutputStream$String(target: OutputStream, comments: string | null): void {
    this.store$OutputStream$String(target, comments);
  }
  list$PrintStream(printer: { println$String(line: string): void }): void {
    printer.println$String('-- listing properties --');
    for (const key of each(this.stringPropertyNames$()))
      printer.println$String(`${key}=${this.getProperty$String(key as string)?.replace(/(?<=^.{37}).{4,}/s, '...')}`);
  }
  list$PrintWriter(printer: { println$String(line: string): void }): void {
    this.list$PrintStream(printer);
  }
}
defineClass('java.util.Properties', Properties);
defineSerialForm('java.util.Properties', { uid: 4112578634029874840n, fields: { defaults: 'Ljava.util.Properties;' } });
