public class Numbers extends Show {
  public static void main(String[] args) {
    for (double value : new double[] {0, -0.0, 1, -2.5, 0.5, 3.5, 0.001, 0.00099, 1e7, 9999999.5, 1.0 / 3, 1e-10, 1.25e300, Double.MIN_VALUE, Double.MAX_VALUE, Double.NaN, 1 / 0.0, -1 / 0.0, 0.49999999999999994}) {
      Double box = value;
      show(value, (float) value, box.hashCode(), Float.valueOf((float) value).hashCode(), box.equals(0.0), box.compareTo(0.0), Double.compare(-0.0, value), Double.compare(value, Double.NaN), box.intValue(), box.longValue(), box.isNaN(), box.isInfinite());
      show(Math.round(value), Math.round((float) value), Math.rint(value), Math.floor(value), Math.ceil(value), Math.signum(value), Math.abs(value), Math.max(value, -0.0), Math.min(value, 0.0), Math.copySign(2, value), Math.getExponent(value));
      for (double result : new double[] {Math.nextUp(value), Math.nextDown(value), Math.ulp(value), Math.ulp((float) value), Math.IEEEremainder(value, 2), Math.toRadians(value), Math.toDegrees(value), Math.scalb(value, 3), Math.sqrt(value)})
        System.out.print(Double.doubleToLongBits(result) + " ");
      show(Double.parseDouble(box.toString()) == value);
    }
    for (double x = -2.75; x < 9; x += 1.5) {
      show((float) Math.sin(x), (float) Math.cos(x), (float) Math.tan(x), (float) Math.atan(x), (float) Math.asin(x), (float) Math.acos(x), (float) Math.atan2(x, -1), (float) Math.exp(x), (float) Math.log(x));
      show((float) Math.pow(x, 3), (float) Math.pow(2, x), (float) Math.hypot(x, 2), (float) Math.cbrt(x), (float) Math.log10(x), (float) Math.log1p(x), (float) Math.expm1(x), (float) Math.sinh(x), (float) Math.cosh(x), (float) StrictMath.tanh(x));
    }
    for (long value : new long[] {0, 1, -1, -7, 127, 128, 1 << 20, Integer.MIN_VALUE, 1L << 32, (1L << 53) + 1, 0x0123456789abcdefL, 0x4000004000000001L, Long.MIN_VALUE, Long.MAX_VALUE}) {
      int low = (int) value;
      show(Long.toHexString(value), Long.toString(value, 36), Long.toBinaryString(value), Long.toUnsignedString(value), Long.hashCode(value), Long.bitCount(value), Long.numberOfLeadingZeros(value), Long.numberOfTrailingZeros(value));
      show(Long.highestOneBit(value), Long.lowestOneBit(value), Long.rotateLeft(value, 13), Long.rotateRight(value, 64), Long.reverse(value), Long.reverseBytes(value), Long.signum(value), Long.parseLong("" + value), Float.floatToIntBits(value), Math.abs(value));
      show(Integer.toHexString(low), Integer.toOctalString(low), Integer.toString(low, 2), Integer.bitCount(low), Integer.highestOneBit(low), Integer.lowestOneBit(low), Integer.numberOfTrailingZeros(low), Integer.reverse(low), Integer.reverseBytes(low), Integer.rotateLeft(low, 5), Integer.divideUnsigned(low, 3), Integer.compareUnsigned(low, 5), Math.abs(low));
      show(Math.floorDiv(value, 3), Math.floorMod(value, -3), Math.floorDiv(low, -1), Math.floorMod(low, 5), Integer.valueOf(low) == Integer.valueOf(low), Long.valueOf(value).equals(value), Long.valueOf(value).equals(low), Long.valueOf(value).compareTo(5L), Short.valueOf((short) low).compareTo((short) 3), Byte.valueOf((byte) low));
      fails(() -> Math.toIntExact(value));
      fails(() -> Math.multiplyExact(value, value));
      fails(() -> Math.addExact(low, low));
    }
    for (String text : new String[] {"12", "+7", "-0", "007", "", " 1", "1.5", "1e3f", ".5", "-", "300", "2147483648", "-2147483648", "0x1F", "NaN", "ten", null}) {
      fails(() -> show(Integer.parseInt(text)));
      fails(() -> show(Integer.decode(text)));
      fails(() -> show(Long.valueOf(text, 16)));
      fails(() -> show(Byte.parseByte(text)));
      fails(() -> show(Double.valueOf(text), Float.floatToIntBits(Float.parseFloat(text))));
    }
    show(Boolean.parseBoolean("TRUE"), Boolean.valueOf("no"), Boolean.TRUE.hashCode(), Boolean.FALSE.compareTo(true), Boolean.valueOf(true) == Boolean.TRUE, int.class, Double.TYPE);
    for (char letter : "aZ5 _\u00e9\u00df\t\u00a0".toCharArray()) {
      show((int) letter, Character.isDigit(letter), Character.isLetter(letter), Character.isUpperCase(letter), Character.isLowerCase(letter), Character.isWhitespace(letter), (int) Character.toUpperCase(letter), (int) Character.toLowerCase(letter), Character.digit(letter, 16), Character.getNumericValue(letter), Character.valueOf(letter).compareTo('a'));
    }
  }
}
