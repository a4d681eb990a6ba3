import { JavaObject, Serializable } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { addOverloads } from '../overloads.ts';

/** It has only its name: all numbers and dates are written as in the United States. */
class Locale extends JavaObject {
  static readonly getDefault$ = (): Locale => US;
  static readonly setDefault$Locale = (): void => {};

  constructor(
    private language = '',
    private country = '',
  ) {
    super();
  }
  new$String(language: string, country = ''): void {
    [this.language, this.country] = [language.toLowerCase(), country.toUpperCase()];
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
addOverloads(Locale.prototype, { new$String: 'new$String$String' });
defineClass('java.util.Locale', Locale, Serializable);

const fixed = (language: string, country = ''): Locale => Object.freeze(new Locale(language, country)) as Locale;
const US = fixed('en', 'US');
Object.assign(Locale, {
  $US: US,
  $ROOT: fixed(''),
  $ENGLISH: fixed('en'),
  $UK: fixed('en', 'GB'),
  $CANADA: fixed('en', 'CA'),
  $FRENCH: fixed('fr'),
  $FRANCE: fixed('fr', 'FR'),
  $GERMAN: fixed('de'),
  $GERMANY: fixed('de', 'DE'),
  $ITALIAN: fixed('it'),
  $ITALY: fixed('it', 'IT'),
  $JAPANESE: fixed('ja'),
  $JAPAN: fixed('ja', 'JP'),
  $KOREAN: fixed('ko'),
  $KOREA: fixed('ko', 'KR'),
  $CHINESE: fixed('zh'),
  $CHINA: fixed('zh', 'CN'),
});
