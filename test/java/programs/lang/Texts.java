public class Texts extends Show {
  public static void main(String[] args) {
    for (String text : new String[] {"", " \t", "sample.Walls (2)", "  Mixed Case \u2003", "\u00e9t\u00e9 \ud83d\ude00"}) {
      show(text.length(), text.hashCode(), text.isEmpty(), text.isBlank(), "[" + text.trim() + "|" + text.strip() + "|" + text.stripLeading() + "]", text.toUpperCase(), text.toLowerCase(), text.repeat(2));
      show(text.indexOf('l'), text.indexOf("l", 4), text.indexOf("", 99), text.lastIndexOf('l'), text.lastIndexOf("s", -1), text.lastIndexOf("a", 5), text.contains("Wall"), text.startsWith("am", 1), text.endsWith(")"));
      show(text.compareTo("sample"), text.compareToIgnoreCase("SAMPLE.x"), text.equalsIgnoreCase("SAMPLE.WALLS (2)"), text.regionMatches(true, 7, "xWALL", 1, 4), text.replace('l', '$'), text.replace("", "$&").length(), new String(text.toCharArray()).equals(text));
      fails(() -> show(text.substring(3), text.substring(1, 3), (int) text.charAt(2), text.codePointAt(4)));
    }
    Object text = new String(args.length == 0 ? "abc" : "");
    CharSequence sequence = (CharSequence) text;
    show(text.equals("abc"), text.hashCode(), text.toString(), text.getClass(), sequence.length(), sequence.charAt(1), sequence.subSequence(1, 2), String.join("-", "a", null, new StringBuilder("c")));
    show(String.valueOf(1.5f), String.valueOf('c'), String.valueOf(5L), String.valueOf((Object) null), String.valueOf(new char[] {'a', 'b'}, 1, 1), "a".concat("b"));
    StringBuilder builder = new StringBuilder("start");
    builder.append(1).append(2L).append(0.5f).append(0.25).append('c').append(true).append((String) null).append(new char[] {'x'}).append("abcd", 1, 3);
    builder.insert(0, 'q').insert(2, 1.5).insert(1, "in").deleteCharAt(3).delete(8, 10).replace(0, 1, "QQ").setCharAt(1, '_');
    show(builder, builder.length(), builder.indexOf("c"), builder.substring(20), builder.delete(25, 99).reverse());
    builder.setLength(3);
    show(builder, new StringBuffer(16).append(builder).append(new StringBuffer("!")), builder.equals(new StringBuilder(builder)));
    fails(() -> builder.insert(9, "x"));
    fails(() -> builder.deleteCharAt(3));
    fails(() -> builder.setLength(-1));
  }
}
