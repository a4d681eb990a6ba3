import { ObjectInputStream } from './object-input.ts';
import { ObjectOutputStream } from './object-output.ts';
import './serial-forms.ts';
import { ByteArrayOutputStream, MemoryInput } from './streams.ts';

/** The bytes that an `ObjectOutputStream` writes for `value`. */
export function serialize(value: unknown): Uint8Array {
  const [stream, bytes] = [new ObjectOutputStream(), new ByteArrayOutputStream()];
  stream.new$OutputStream(bytes);
  stream.writeObject$Object(value);
  return bytes.pending.drain();
}

/** What those bytes stand for, made of the running tank's classes. */
export function deserialize(bytes: Uint8Array): unknown {
  const stream = new ObjectInputStream();
  stream.new$InputStream(new MemoryInput(bytes));
  return stream.readObject$();
}
