// Loading a file enters its classes in the library.
import './io/print-stream.ts';
import './lang/builders.ts';
import './lang/class.ts';
import './lang/math.ts';
import './lang/system.ts';
import './lang/thread.ts';
import './robocode/classes.ts';
import './util/array-list.ts';
import './util/functions.ts';
import './util/objects.ts';
