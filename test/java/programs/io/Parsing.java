import java.io.*;
import java.nio.*;
import java.util.*;
import java.util.zip.*;

public class Parsing extends Show {
  public static void main(String[] args) throws Exception {
    Scanner scanner = new Scanner("  12 -3.5e1 1,200 TRUE word\r\nrest of it\n\n7f 9999999999");
    show(scanner.nextInt(), scanner.hasNextInt(), scanner.nextDouble(), scanner.nextShort(), scanner.nextBoolean(), scanner.hasNext("w.*"));
    fails(scanner::nextInt);
    show(scanner.next(), scanner.nextLine(), scanner.findInLine("o\\w"), scanner.nextLine(), scanner.nextLine(), scanner.hasNextDouble(), scanner.next(), scanner.hasNextInt(), scanner.nextLong(), scanner.hasNextLine());
    fails(scanner::next);
    scanner.close();
    fails(scanner::hasNext);
    show(new Scanner(new StringReader("a,,b,")).useDelimiter(",").tokens().toList(), new Scanner("all\nof it").useDelimiter("\\A").next(), new Scanner("abc").useDelimiter("").tokens().toList());

    for (int variant = 0; variant < 3; variant++) {
      StreamTokenizer tokens = new StreamTokenizer(new StringReader("Gun2.x = -1.5.2 - .5;\r\n'a\\tb\\101' \"open\n/* c\n */ d // e\n3 é/f"));
      if (variant == 1) {
        tokens.eolIsSignificant(true);
        tokens.ordinaryChar('/');
        tokens.slashSlashComments(true);
        tokens.slashStarComments(true);
        tokens.lowerCaseMode(true);
      } else if (variant == 2) {
        tokens.resetSyntax();
        tokens.wordChars('!', '~');
        tokens.whitespaceChars(0, ' ');
      }
      StringBuilder line = new StringBuilder();
      while (tokens.nextToken() != StreamTokenizer.TT_EOF) line.append(tokens.ttype + ":" + tokens.lineno() + ":" + (tokens.ttype == StreamTokenizer.TT_NUMBER ? tokens.nval : tokens.sval) + " ");
      show(line);
    }
    LineNumberReader lines = new LineNumberReader(new CharArrayReader("a\r\nb\nc".toCharArray()));
    show(lines.read(), lines.read(), lines.readLine(), lines.getLineNumber());

    Properties defaults = new Properties(), settings = new Properties(defaults), again = new Properties();
    defaults.setProperty("mode", "duel");
    settings.load(new StringReader("# note\npower = 1.9\nname: a \\\n  b\\u00e9\nodd\\ key\n"));
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    settings.store(stored, "title");
    again.load(new ByteArrayInputStream(stored.toByteArray()));
    show(new TreeMap<>(again), settings.getProperty("mode"), settings.getProperty("none", "x"), new TreeSet<>(settings.stringPropertyNames()), stored.toString().lines().findFirst());

    ByteBuffer buffer = ByteBuffer.allocate(24).putInt(-2).putDouble(0.1).order(ByteOrder.LITTLE_ENDIAN).putLong(Long.MIN_VALUE + 5).putChar('é');
    fails(() -> buffer.putFloat(1));
    show(Arrays.toString(buffer.array()), buffer.flip().limit(), buffer.getInt(), buffer.order(ByteOrder.BIG_ENDIAN).getDouble(), buffer.getLong(), buffer.getShort(0), buffer.compact().position(), buffer.get(0));
    fails(() -> buffer.getInt(22));
    fails(() -> ByteBuffer.wrap(new byte[5], 2, 1).getShort());

    for (boolean isBare : new boolean[] {false, true}) {
      Deflater deflater = new Deflater(Deflater.BEST_COMPRESSION, isBare);
      deflater.setInput("guess factors ".repeat(20).getBytes());
      deflater.finish();
      ByteArrayOutputStream packed = new ByteArrayOutputStream();
      for (byte[] piece = new byte[8]; !deflater.finished(); ) packed.write(piece, 0, deflater.deflate(piece));
      Inflater inflater = new Inflater(isBare);
      inflater.setInput(packed.toByteArray());
      byte[] plain = new byte[300];
      show(inflater.inflate(plain), inflater.finished(), new String(plain, 0, 20), new InflaterInputStream(new ByteArrayInputStream(packed.toByteArray()), new Inflater(isBare)).readAllBytes().length);
    }
    Inflater inflater = new Inflater();
    inflater.setInput("not deflated".getBytes());
    fails(() -> inflater.inflate(new byte[9]));
    try (ZipOutputStream zip = new ZipOutputStream(new FileOutputStream("parsing.zip"))) {
      zip.putNextEntry(new ZipEntry("stats"));
      new Formatter(new PrintStream(zip)).format("%03d", 7).flush();
    }
    try (ZipFile zip = new ZipFile("parsing.zip")) {
      show(Collections.list(zip.entries()), new Scanner(zip.getInputStream(zip.getEntry("stats"))).next(), zip.getEntry("none"));
    }
  }
}
