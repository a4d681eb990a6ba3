/** A name in code, such as `Max.driveOffSeconds`, as plain words. */
export function inWords(name: string): string {
  const words = name
    .replace(/(?<=[a-z])[A-Z](?=[a-z])/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/(?<=\S)\.(?=\S)/g, ': ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A message in the form's words, where it names a parameter as the library or the command line does. */
export function withLabels(message: string, parameters: object): string {
  const labelOr = (text: string, name: string): string => (Object.hasOwn(parameters, name) ? inWords(name) : text);
  const camel = (flag: string): string => flag.replace(/-(.)/g, (_, initial: string) => initial.toUpperCase());
  return message
    .replace(/\w+ \(--([a-z-]+)\)/g, (text, flag) => labelOr(text, camel(flag)))
    .replace(/--([a-z-]+)/g, (text, flag) => labelOr(text, camel(flag)))
    .replace(/^\w+(?= (is|has|are) )/, (name) => labelOr(name, name));
}

const UNITS = new Map([
  ['MetresPerSecond', ' m/s'],
  ['Seconds', ' s'],
  ['Metres', ' m'],
  ['Percent', '%'],
  ['Degrees', '°'],
]);

/** A measure, with the unit moved from its name to its value. */
export function measureInWords(name: string, value: number | null): [label: string, value: string] {
  const [ending, unit] = [...UNITS].find(([word]) => name.endsWith(word)) ?? ['', ''];
  return [inWords(name.slice(0, name.length - ending.length)), figure(value) + (value === null ? '' : unit)];
}

const SHORT = new Intl.NumberFormat('en', { maximumFractionDigits: 2, signDisplay: 'negative' });

/** A value of a table or a measure. */
export function figure(value: string | number | boolean | null): string {
  return typeof value === 'number' ? SHORT.format(value) : String(value ?? '–');
}

/** Such as `12:05` and `1:00:00`. */
export function clockTime(seconds: number): string {
  const twoDigits = (value: number): string => String(Math.floor(value % 60)).padStart(2, '0');
  const minutes =
    seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}`;
  return `${minutes}:${twoDigits(seconds)}`;
}
