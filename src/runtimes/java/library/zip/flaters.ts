import { JavaObject } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { EOFException } from '../io/exceptions.ts';
import { MemoryInput, Pending } from '../io/streams.ts';
import { defineException, Exception } from '../lang/throwable.ts';
import { addOverloads } from '../overloads.ts';
import { deflate, deflaterFor, inflate, inflaterFor, ZipException } from './deflate.ts';

const DataFormatException = defineException('java.util.zip.DataFormatException', Exception);

/** What `Deflater` and `Inflater` share. Each gives nothing until it has all its input. */
abstract class Flater extends JavaObject {
  /** Whether the data goes without zlib's header and checksum. */
  isBare = false;
  protected input = new Pending();
  private output: MemoryInput | null = null;
  private isInputNew = false;

  /** Null if it must wait for more. */
  protected abstract convert(bytes: Uint8Array): Uint8Array | null;

  protected give(target: number[], start = 0, count = target.length): number {
    const bytes = this.output === null && this.convert(this.input.copy());
    if (bytes) this.output = new MemoryInput(bytes);
    this.isInputNew = false;
    return Math.max(0, this.output?.read$byteArray$int$int(target, start, count) ?? 0);
  }

  setInput$byteArray(bytes: number[], start?: number, count?: number): void {
    this.input.addAll(bytes, start, count);
    this.isInputNew = true;
  }
  needsInput$(): boolean {
    return !this.isInputNew && !this.output?.available$();
  }
  finished$(): boolean {
    return this.output?.available$() === 0;
  }
  getTotalIn$(): number {
    return this.input.length;
  }
  getTotalOut$(): number {
    return this.output?.$pos ?? 0;
  }
  reset$(): void {
    [this.input, this.output, this.isInputNew] = [new Pending(), null, false];
  }
  end$(): void {}
}
addOverloads(Flater.prototype, {
  setInput$byteArray: 'setInput$byteArray$int$int',
  getTotalIn$: 'getBytesRead$',
  getTotalOut$: 'getBytesWritten$',
});

/** It has one level of compression, so its bytes are not a JVM's. */
class Deflater extends Flater {
  private hasAll = false;

  protected convert(bytes: Uint8Array): Uint8Array | null {
    return this.hasAll ? deflate(bytes, deflaterFor(this)) : null;
  }
  new$int$boolean(_level: number, isBare = false): void {
    this.isBare = isBare;
  }
  setLevel$int(): void {}
  finish$(): void {
    this.hasAll = true;
  }
  override reset$(): void {
    super.reset$();
    this.hasAll = false;
  }
}
addOverloads(Deflater.prototype, {
  give: 'deflate$byteArray deflate$byteArray$int$int',
  new$int$boolean: 'new$int',
  setLevel$int: 'setStrategy$int',
});
defineClass('java.util.zip.Deflater', Deflater);

class Inflater extends Flater {
  protected convert(bytes: Uint8Array): Uint8Array | null {
    try {
      return bytes.length === 0 ? null : inflate(bytes, inflaterFor(this));
    } catch (thrown) {
      if (thrown instanceof EOFException) return null;
      throw thrown instanceof ZipException ? new DataFormatException(thrown.getMessage$()) : thrown;
    }
  }
  new$boolean(isBare: boolean): void {
    this.isBare = isBare;
  }
  needsDictionary$(): boolean {
    return false;
  }
}
addOverloads(Inflater.prototype, { give: 'inflate$byteArray inflate$byteArray$int$int' });
defineClass('java.util.zip.Inflater', Inflater);
