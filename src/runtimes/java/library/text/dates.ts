import { d2l, type Long, l2d } from '../../vm/longs.ts';
import { burn, unsupported } from '../../vm/machine.ts';
import { Cloneable, JavaObject, Serializable } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { cast } from '../../vm/values.ts';
import { defineSerialForm } from '../io/serial-form.ts';
import { Comparable } from '../lang/interfaces.ts';
import { currentTimeMillis } from '../lang/system.ts';
import { JavaLong } from '../lang/wholes.ts';
import { addOverloads } from '../overloads.ts';
import { Format } from './decimal-format.ts';

// All dates are in UTC and in the Gregorian calendar.

const DAY = 86_400_000;
const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

/** `Calendar`'s numbers for its fields. */
const Field = {
  era: 0,
  year: 1,
  month: 2,
  day: 5,
  dayOfYear: 6,
  weekday: 7,
  isPm: 9,
  hour: 10,
  hourOfDay: 11,
  minute: 12,
  second: 13,
  millisecond: 14,
  zoneOffset: 15,
  summerOffset: 16,
} as const;
const LENGTHS: Readonly<Record<number, number>> = {
  3: 7 * DAY,
  4: 7 * DAY,
  5: DAY,
  6: DAY,
  7: DAY,
  9: DAY / 2,
  10: 3_600_000,
  11: 3_600_000,
  12: 60_000,
  13: 1000,
  14: 1,
};

/** The days from 1970 to the start of a month, which is counted from January of the year 0. */
function startOfMonth(months: number): number {
  // A year that starts in March has its leap day last.
  const year = Math.floor((months - 2) / 12);
  const leapDays = Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
  return 365 * year + leapDays + Math.floor((153 * (months - 2 - 12 * year) + 2) / 5) - 719_468;
}

function monthOf(days: number): number {
  const guess = Math.floor((days + 719_528) / 30.436875) + 1;
  return startOfMonth(guess) <= days ? guess : startOfMonth(guess - 1) <= days ? guess - 1 : guess - 2;
}

function fieldOf(time: number, field: number): number {
  burn(100);
  const days = Math.floor(time / DAY);
  const [months, clock] = [monthOf(days), time - days * DAY];
  const year = Math.floor(months / 12);
  const hours = Math.floor(clock / 3_600_000);
  const fields: Record<number, number> = {
    [Field.era]: 1,
    [Field.year]: year,
    [Field.month]: months - 12 * year,
    [Field.day]: days - startOfMonth(months) + 1,
    [Field.dayOfYear]: days - startOfMonth(12 * year) + 1,
    [Field.weekday]: (((days % 7) + 11) % 7) + 1,
    [Field.isPm]: Number(hours >= 12),
    [Field.hour]: hours % 12,
    [Field.hourOfDay]: hours,
    [Field.minute]: Math.floor(clock / 60_000) % 60,
    [Field.second]: Math.floor(clock / 1000) % 60,
    [Field.millisecond]: clock % 1000,
    [Field.zoneOffset]: 0,
    [Field.summerOffset]: 0,
  };
  return fields[field] ?? unsupported(`the field ${field} of a Calendar`);
}

function formatted(pattern: string, time: number): string {
  burn(10 * pattern.length);
  return pattern.replace(/'((?:[^']|'')*)'|([a-zA-Z])\2*/g, (found, quoted: string | undefined, letter: string) => {
    if (quoted !== undefined) return quoted.replaceAll("''", "'") || "'";
    const padded = (value: number): string => String(value).padStart(found.length, '0');
    const named = (name = ''): string => (found.length > 3 ? name : name.slice(0, 3));
    const field = (name: keyof typeof Field): number => fieldOf(time, Field[name]);
    const plain = (
      { d: 'day', D: 'dayOfYear', H: 'hourOfDay', K: 'hour', m: 'minute', s: 'second', S: 'millisecond' } as const
    )[letter];
    if (plain !== undefined) return padded(field(plain));
    if (letter === 'y') return padded(found.length === 2 ? field('year') % 100 : field('year'));
    if (letter === 'M') return found.length > 2 ? named(MONTHS[field('month')]) : padded(field('month') + 1);
    if (letter === 'E') return named(WEEKDAYS[field('weekday') - 1]);
    if (letter === 'h') return padded(field('hour') || 12);
    if (letter === 'k') return padded(field('hourOfDay') || 24);
    return (
      { a: field('isPm') ? 'PM' : 'AM', G: 'AD', z: 'UTC', Z: '+0000', X: 'Z' }[letter] ??
      unsupported(`the letter ${letter} in a date's pattern`)
    );
  });
}

/** What `Date` and `Calendar` share. */
abstract class Moment extends JavaObject {
  constructor(public time: Long = 0) {
    super();
  }
  override new$(): void {
    this.time = currentTimeMillis();
  }
  override equals$Object(other: unknown): boolean {
    return other instanceof Moment && other.javaType === this.javaType && other.time === this.time;
  }
  override hashCode$(): number {
    return new JavaLong(this.time).hashCode$();
  }
  compareTo$Object(other: unknown): number {
    return Math.sign(l2d(this.time) - l2d(cast<Moment>(other, this.javaType).time));
  }
}

export class JavaDate extends Moment {
  new$long(time: Long): void {
    this.time = time;
  }
  getTime$(): Long {
    return this.time;
  }
  setTime$long(time: Long): void {
    this.time = time;
  }
  before$Date(other: JavaDate): boolean {
    return this.time < other.time;
  }
  after$Date(other: JavaDate): boolean {
    return this.time > other.time;
  }
  compareTo$Date(other: JavaDate): number {
    return this.compareTo$Object(other);
  }
  override toString$(): string {
    return formatted('EEE MMM dd HH:mm:ss zzz yyyy', l2d(this.time));
  }
}
for (const [name, field, origin = 0] of [
  ['Year', Field.year, 1900],
  ['Month', Field.month],
  ['Date', Field.day],
  ['Day', Field.weekday, 1],
  ['Hours', Field.hourOfDay],
  ['Minutes', Field.minute],
  ['Seconds', Field.second],
  ['TimezoneOffset', Field.zoneOffset],
] as const) {
  Object.assign(JavaDate.prototype, {
    [`get${name}$`](this: JavaDate): number {
      return fieldOf(l2d(this.time), field) - origin;
    },
  });
}
defineClass('java.util.Date', JavaDate, Comparable, Cloneable, Serializable);
defineSerialForm<JavaDate>('java.util.Date', {
  uid: 7523967970034938905n,
  set: (date, _, source) => date.setTime$long(source.readLong$()),
  extras: (date, sink) => sink.writeLong$long(date.time),
});

/** Each `set` takes effect at once, where Java's wait for the next `get`. */
abstract class Calendar extends Moment {
  static readonly getInstance$ = (): Calendar => new GregorianCalendar(currentTimeMillis());
  static readonly getInstance$Locale = Calendar.getInstance$;

  private move(field: number, by: number, keepsMonth: boolean): void {
    const time = l2d(this.time);
    const months = field === Field.year ? 12 * by : by;
    if (field !== Field.year && field !== Field.month)
      this.time = d2l(time + by * (LENGTHS[field] ?? unsupported(`the field ${field} of a Calendar`)));
    else {
      const from = monthOf(Math.floor(time / DAY));
      const start = startOfMonth(from + months);
      const overshoot = keepsMonth
        ? Math.max(0, this.get$int(Field.day) - (startOfMonth(from + months + 1) - start))
        : 0;
      this.time = d2l(time + (start - startOfMonth(from) - overshoot) * DAY);
    }
  }
  get$int(field: number): number {
    return fieldOf(l2d(this.time), field) | 0;
  }
  add$int$int(field: number, amount: number): void {
    this.move(field, amount, true);
  }
  set$int$int(field: number, value: number): void {
    this.move(field, value - this.get$int(field), false);
  }
  set$int$int$int(year: number, month: number, day: number): void {
    this.time = d2l((startOfMonth(12 * year + month) + day - 1) * DAY + (((l2d(this.time) % DAY) + DAY) % DAY));
  }
  set$int$int$int$int$int(year: number, month: number, day: number, hour: number, minute: number): void {
    this.set$int$int$int$int$int$int(year, month, day, hour, minute, this.get$int(Field.second));
  }
  set$int$int$int$int$int$int(
    year: number,
    month: number,
    day: number,
    hour: number,
    minute: number,
    second: number,
  ): void {
    this.time = d2l(
      (startOfMonth(12 * year + month) + day - 1) * DAY +
        ((hour * 60 + minute) * 60 + second) * 1000 +
        this.get$int(Field.millisecond),
    );
  }
  clear$(): void {
    this.time = 0;
  }
  getTime$(): JavaDate {
    return new JavaDate(this.time);
  }
  setTime$Date(date: JavaDate): void {
    this.time = date.time;
  }
  getTimeInMillis$(): Long {
    return this.time;
  }
  setTimeInMillis$long(time: Long): void {
    this.time = time;
  }
  before$Object(other: unknown): boolean {
    return other instanceof Calendar && this.time < other.time;
  }
  after$Object(other: unknown): boolean {
    return other instanceof Calendar && this.time > other.time;
  }
  compareTo$Calendar(other: Calendar): number {
    return this.compareTo$Object(other);
  }
}
defineClass('java.util.Calendar', Calendar, Comparable, Cloneable, Serializable);

class GregorianCalendar extends Calendar {
  new$int$int$int(year: number, month: number, day: number): void {
    this.set$int$int$int(year, month, day);
  }
  new$int$int$int$int$int(...fields: Parameters<Calendar['set$int$int$int$int$int']>): void {
    this.set$int$int$int$int$int(...fields);
  }
  new$int$int$int$int$int$int(...fields: Parameters<Calendar['set$int$int$int$int$int$int']>): void {
    this.set$int$int$int$int$int$int(...fields);
  }
}
defineClass('java.util.GregorianCalendar', GregorianCalendar);

const DATE_STYLES = ['EEEE, MMMM d, y', 'MMMM d, y', 'MMM d, y', 'M/d/yy'];
const TIME_STYLES = ['h:mm:ss a z', 'h:mm:ss a z', 'h:mm:ss a', 'h:mm a'];
const MEDIUM = 2;

abstract class DateFormat extends Format {
  static readonly getDateInstance$ = (style = MEDIUM): DateFormat => new SimpleDateFormat(DATE_STYLES[style]);
  static readonly getTimeInstance$ = (style = MEDIUM): DateFormat => new SimpleDateFormat(TIME_STYLES[style]);
  static readonly getDateTimeInstance$ = (date = MEDIUM, time = MEDIUM): DateFormat =>
    new SimpleDateFormat(`${DATE_STYLES[date]}${date < MEDIUM ? " 'at'" : ','} ${TIME_STYLES[time]}`);
  static readonly getInstance$ = (): DateFormat => new SimpleDateFormat();
}
addOverloads(DateFormat, {
  getDateInstance$: 'getDateInstance$int getDateInstance$int$Locale',
  getTimeInstance$: 'getTimeInstance$int getTimeInstance$int$Locale',
  getDateTimeInstance$: 'getDateTimeInstance$int$int getDateTimeInstance$int$int$Locale',
});
defineClass('java.text.DateFormat', DateFormat);

class SimpleDateFormat extends DateFormat {
  constructor(private pattern = 'M/d/yy, h:mm a') {
    super();
  }
  new$String(pattern: string): void {
    this.pattern = pattern;
  }
  new$String$Locale(pattern: string): void {
    this.pattern = pattern;
  }
  applyPattern$String(pattern: string): void {
    this.pattern = pattern;
  }
  toPattern$(): string {
    return this.pattern;
  }
  format$Date(date: JavaDate): string {
    return formatted(this.pattern, l2d(date.time));
  }
  format$Object(value: JavaDate | JavaLong): string {
    return formatted(this.pattern, l2d(value instanceof JavaDate ? value.time : value.longValue$()));
  }
}
defineClass('java.text.SimpleDateFormat', SimpleDateFormat);
