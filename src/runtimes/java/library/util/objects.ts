import { JavaObject } from '../../vm/object.ts';
import { defineClass } from '../../vm/type.ts';
import { equal, hashOf, nonNull, textOf } from '../../vm/values.ts';

abstract class Objects extends JavaObject {
  static readonly requireNonNull$Object = nonNull;
  static readonly equals$Object$Object = equal;
  static readonly hashCode$Object = hashOf;
  static readonly toString$Object = textOf;
}
defineClass('java.util.Objects', Objects);
