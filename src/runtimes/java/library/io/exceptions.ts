import { defineClass } from '../../vm/type.ts';
import { defineException, Exception, RuntimeException, type Throwable } from '../lang/throwable.ts';

export const IOException = defineException('java.io.IOException', Exception);
const io = (name: string, parent = IOException): typeof Throwable =>
  defineException(`java.io.${name}Exception`, parent);

export const EOFException = io('EOF');
export const FileNotFoundException = io('FileNotFound');
export const UnsupportedEncodingException = io('UnsupportedEncoding');
export const UTFDataFormatException = io('UTFDataFormat');
io('InterruptedIO');
const ObjectStreamException = io('ObjectStream');
export const InvalidClassException = io('InvalidClass', ObjectStreamException);
export const NotActiveException = io('NotActive', ObjectStreamException);
export const NotSerializableException = io('NotSerializable', ObjectStreamException);
export const OptionalDataException = io('OptionalData', ObjectStreamException);
export const StreamCorruptedException = io('StreamCorrupted', ObjectStreamException);
for (const name of ['InvalidObject', 'WriteAborted']) io(name, ObjectStreamException);

class UncheckedIOException extends RuntimeException {
  new$IOException(cause: Throwable): void {
    this.new$Throwable(cause);
  }
  new$String$IOException(message: string, cause: Throwable): void {
    this.new$String$Throwable(message, cause);
  }
}
defineClass('java.io.UncheckedIOException', UncheckedIOException);
