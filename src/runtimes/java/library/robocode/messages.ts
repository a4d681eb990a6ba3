import { strFromU8, strToU8 } from 'fflate';
import { libraryType } from '../../vm/type.ts';
import { IOException } from '../io/exceptions.ts';
import { deserialize, serialize } from '../io/serialization.ts';
import { JavaBoolean } from '../lang/boolean.ts';
import { Double } from '../lang/fractions.ts';
import { ClassNotFoundException } from '../lang/throwable.ts';
import { ArrayList } from '../util/array-list.ts';

/** Our API's limit, less what it counts for the wrapping. */
const MOST_BYTES = 32_748;

/** A Java object as plain data. A text stays a text, so that a script can read it. */
export function packMessage(message: unknown): unknown {
  if (message === null) return null;
  const text = typeof message === 'string' ? message : strFromU8(serialize(message), true);
  if (text.length > MOST_BYTES) throw new IOException(`Message too big. ${text.length}>${MOST_BYTES}`);
  return text === message ? text : { java: text };
}

/** A copy made of the reader's own classes, or null if it lacks one. A script's data becomes boxes, lists and maps. */
export function unpackMessage(data: unknown): unknown {
  if (typeof data === 'number') return Double.valueOf$double(data);
  if (typeof data === 'boolean') return JavaBoolean.valueOf$boolean(data);
  if (typeof data !== 'object' || data === null) return data ?? null;
  if (Array.isArray(data)) return new ArrayList(data.map(unpackMessage));
  if ('java' in data && typeof data.java === 'string') {
    try {
      return deserialize(strToU8(data.java, true));
    } catch (thrown) {
      if (thrown instanceof ClassNotFoundException || thrown instanceof IOException) return null;
      throw thrown;
    }
  }
  const map = libraryType('java.util.LinkedHashMap').allocate<{
    put$Object$Object(key: string, value: unknown): void;
  }>();
  for (const [key, value] of Object.entries(data)) map.put$Object$Object(key, unpackMessage(value));
  return map;
}
