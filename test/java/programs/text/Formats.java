import java.math.RoundingMode;
import java.text.*;
import java.util.*;
import java.util.regex.*;

public class Formats extends Show {
  public static void main(String[] args) throws Exception {
    String text = "sample.Walls 1.0 (2), abc.Shadow 3.83c\r\nAAab aab$ é😀\n";
    for (String source : new String[] {
      "\\s+", "", "(?<name>[\\w.]+) (\\d+\\.\\d+)?", "\\((\\d)\\)|,", "(?i)a+?b", "a*+a", "(a|ab)(c|bcd)?\\b", "(?m)^.|.$", "$", "(?s)c.+A", "[^\\p{Alpha}&&[^ ]]{2,3}",
      "(?<=\\.)\\d(?!\\.)", "(\\w)\\1", "\\Q$ \\E\\p{L}.", "(?x) a b # comment", "(?:a*)*b", "[]a-c-]", "\\x41\\u0061|\\R", "(?>a+)b|(?i:W)a", "\\D\\W\\S",
    }) {
      Matcher matcher = Pattern.compile(source).matcher(text);
      StringBuilder found = new StringBuilder();
      while (matcher.find()) found.append(matcher.start()).append('-').append(matcher.end()).append(matcher.group(matcher.groupCount())).append(' ');
      // Whether an empty match may split a surrogate pair differs between JDKs.
      if (source.isEmpty()) show(Arrays.toString("abc".split(source)));
      else show(found.toString().replaceAll("\\v", "~"), text.split(source).length, text.split(source, -1).length, text.replaceAll(source, "<$0\\$>").hashCode());
    }
    for (String source : new String[] {"(", "a)", "*", "[a", "a{2,1}", "\\y", "[z-a]", "\\"}) fails(() -> Pattern.compile(source));
    Matcher matcher = Pattern.compile("(?<key>\\w+)=(\\d+)").matcher("a=1, b=22");
    fails(matcher::group);
    StringBuffer buffer = new StringBuffer();
    while (matcher.find()) matcher.appendReplacement(buffer, "$21${key}");
    show(matcher.appendTail(buffer), matcher.lookingAt(), matcher.matches(), matcher.region(5, 9).matches(), matcher.group("key"), matcher.replaceFirst("x"));
    show(Arrays.toString(",a,,b,,".split(",")), Arrays.toString("a b c".split(" ", 2)), "".split("x").length, "a.b".split(".").length, "x".repeat(50_000).matches("x*y?"));
    fails(() -> "a".replaceAll("a", "$2"));

    StringTokenizer tokens = new StringTokenizer(" a  b,c ");
    show(tokens.countTokens(), tokens.nextToken(), tokens.nextToken(","), tokens.hasMoreTokens(), Collections.list(new StringTokenizer("a,,b", ",", true)));
    fails(() -> new StringTokenizer(" ").nextToken());
    show(new StringJoiner("-", "[", "]").add("a").add(null), new StringJoiner("-").setEmptyValue("none"));

    for (String pattern : new String[] {"0.00", "#.##", "#,##0.0", ".##", "#", "000", "#.00", "0.#%", "'#'0.0 pts;(0)", "0.00E0", "##0.##E00", "+0;-0"}) {
      DecimalFormat format = new DecimalFormat(pattern);
      StringBuilder line = new StringBuilder(format.format(Long.MIN_VALUE / 1000));
      for (double value : new double[] {0, 0.5, 2.5, 0.125, 1.005, 0.135, -0.001, 0.05, 99.996, -1234567.891, 1e20, Double.NaN, 1 / 0.0}) line.append(' ').append(format.format(value));
      show(line);
    }
    NumberFormat format = NumberFormat.getInstance(Locale.US);
    show(format.format(1234.56789), format.format((Object) 7), format.parse("-1,234.5x"), format.parse("12").getClass(), NumberFormat.getPercentInstance().format(0.256));
    format.setMaximumFractionDigits(1);
    format.setMinimumIntegerDigits(2);
    for (RoundingMode mode : EnumSet.range(RoundingMode.UP, RoundingMode.HALF_EVEN)) {
      format.setRoundingMode(mode);
      show(mode, format.format(0.25), format.format(-0.31));
    }
    fails(() -> format.parse("x"));
    fails(() -> new DecimalFormat("0.0.0"));

    DateFormat dates = new SimpleDateFormat("yyyy-MM-dd'T'HH:mm:ss.SSS EEEE MMM yy D h a");
    for (long time : new long[] {0, -1, 951_782_400_000L, 1_609_459_199_999L, 4_107_542_400_000L}) show(new Date(time), dates.format(new Date(time)), new Date(time).hashCode());
    Calendar calendar = new GregorianCalendar(2020, Calendar.JANUARY, 31, 13, 5);
    calendar.add(Calendar.MONTH, 1);
    calendar.add(Calendar.HOUR, -20);
    calendar.set(Calendar.MINUTE, 70);
    show(calendar.getTime(), calendar.get(Calendar.DAY_OF_WEEK), DateFormat.getDateInstance().format(calendar.getTime()), new Date().after(new Date(0)));
  }
}
