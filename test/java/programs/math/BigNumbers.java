import java.math.*;

public class BigNumbers extends Show {
  @SuppressWarnings("deprecation")
  public static void main(String[] args) {
    String[] texts = {"0", "2.50", "-0.125", "1E+3", "-99.95", "0.00000007", "123456789012345678901.5", "3"};
    MathContext three = new MathContext(3);
    for (String text : texts) {
      BigDecimal value = new BigDecimal(text);
      StringBuilder line = new StringBuilder();
      for (int mode = 0; mode < 7; mode++) line.append(value.setScale(1, mode)).append(' ');
      show(line, value, value.toPlainString(), value.stripTrailingZeros(), value.round(three), value.precision(), value.hashCode(), value.longValue(), value.doubleValue(), value.movePointLeft(2), value.pow(2));
      for (String other : new String[] {"-0.8", "7", "2.5E+2"}) {
        BigDecimal by = new BigDecimal(other);
        show(value.add(by), value.subtract(by, three), value.multiply(by), value.divide(by, 3, RoundingMode.HALF_EVEN), value.divide(by, three), value.compareTo(by), value.remainder(by).doubleValue());
        try { show(value.divide(by)); } catch (ArithmeticException endless) { show("endless"); }
      }
    }
    show(new BigDecimal(0.1), new BigDecimal(2.675).setScale(2, BigDecimal.ROUND_HALF_UP), BigDecimal.valueOf(2.675), new BigDecimal(Math.PI, MathContext.DECIMAL32), String.format("%.2f %,d", BigDecimal.TEN, BigInteger.TEN.pow(20)));
    fails(() -> new BigDecimal("1,5"));
    fails(() -> new BigDecimal(Double.NaN));
    fails(() -> BigDecimal.ONE.divide(BigDecimal.ZERO));
    fails(() -> new BigDecimal("1.25").setScale(1));

    BigInteger large = new BigInteger("-123456789012345678901234567890"), small = new BigInteger("ff", 16);
    show(large.add(small), large.multiply(large), large.divide(small), large.remainder(small), large.mod(small), large.gcd(small), large.and(small), large.shiftRight(70), small.shiftLeft(70).toString(36));
    show(large.bitLength(), large.bitCount(), large.testBit(5), large.hashCode(), large.longValue(), large.intValue(), large.doubleValue(), large.abs().compareTo(small), small.equals(BigInteger.valueOf(255)));
    fails(large::longValueExact);
    fails(() -> small.divide(BigInteger.ZERO));
    fails(() -> new BigInteger("1.0"));
    show(Math.fma(0.1, 10, -1), Math.multiplyHigh(Long.MIN_VALUE, 12345), Integer.parseUnsignedInt("4294967295"), Long.divideUnsigned(-1, 10), Short.decode("0x10"), Math.getExponent(0.3f));
    fails(() -> Integer.parseUnsignedInt("-1"));
  }
}
