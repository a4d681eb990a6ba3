import { JavaObject } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';

/** Only those are here that write numbers as the United States do, since all text is formatted so. */
class Locale extends JavaObject {
  static readonly getDefault$ = (): Locale => US;
  static readonly setDefault$Locale = (): void => {};

  constructor(
    private language = '',
    private country = '',
  ) {
    super();
  }
  getLanguage$(): string {
    return this.language;
  }
  getCountry$(): string {
    return this.country;
  }
  override toString$(): string {
    return this.country === '' ? this.language : `${this.language}_${this.country}`;
  }
}
defineClass('java.util.Locale', Locale);

const fixed = (language: string, country = ''): Locale => Object.freeze(new Locale(language, country)) as Locale;
const US = fixed('en', 'US');
Object.assign(Locale, {
  $US: US,
  $ROOT: fixed(''),
  $ENGLISH: fixed('en'),
  $UK: fixed('en', 'GB'),
  $CANADA: fixed('en', 'CA'),
});
