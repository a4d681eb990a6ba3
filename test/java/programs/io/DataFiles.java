import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.zip.*;

public class DataFiles extends Show {
  public static void main(String[] args) throws Exception {
    File file = new File("notes.txt"), other = new File(file.getAbsoluteFile().getParentFile(), "other.bin");
    show(file.exists(), file.length(), file.getName(), file.getParent(), new File("a//b/"), file.hashCode());
    fails(() -> new FileReader(file));
    try (PrintStream out = new PrintStream(new BufferedOutputStream(new FileOutputStream(file)))) {
      out.println(1.5f);
      out.printf("%03d é\r\n", 7).append('x');
      show(file.length(), out.checkError(), file.length());
    }
    BufferedWriter writer = new BufferedWriter(new FileWriter(file, true));
    writer.newLine();
    writer.append("😀\r").write("last", 1, 3);
    writer.close();
    fails(() -> writer.write(1));
    try (BufferedReader in = new BufferedReader(new FileReader(file))) {
      in.mark(9);
      show(in.read(), in.skip(1), in.ready());
      in.reset();
      for (String line; (line = in.readLine()) != null; ) show(line);
    }
    StringWriter text = new StringWriter();
    PrintWriter printer = new PrintWriter(text);
    printer.format("%s", 'c').println(new char[] {'d'});
    show(text, file.renameTo(other), file.exists(), other.isFile(), Arrays.toString(other.getParentFile().list((folder, name) -> name.endsWith(".bin"))));

    try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(new FileOutputStream(other)))) {
      out.writeUTF("a\0é€");
      for (long value : new long[] {-1, Long.MIN_VALUE + 5, 1L << 52, -(1L << 53)}) out.writeLong(value);
      out.writeDouble(-0.1);
      out.writeFloat(0.1f);
      out.writeShort(-2);
      out.writeChars("q");
      out.writeBoolean(true);
      out.write(new byte[50_000]);
      show(out.size());
    }
    DataInputStream in = new DataInputStream(new GZIPInputStream(new BufferedInputStream(new FileInputStream(other))));
    show(in.readUTF().hashCode(), in.readLong(), in.readLong(), in.readLong(), in.readLong(), in.readDouble(), in.readFloat(), in.readUnsignedShort(), in.readChar(), in.readBoolean());
    in.readFully(new byte[49_990]);
    show(in.skipBytes(7), other.length() < 300);
    fails(in::readInt);
    byte[] packed = new FileInputStream(other).readAllBytes();
    fails(() -> new GZIPInputStream(new ByteArrayInputStream(packed, 0, packed.length - 30)).readAllBytes());
    fails(() -> new GZIPInputStream(new ByteArrayInputStream(new byte[30])));
    fails(() -> new GZIPInputStream(new ByteArrayInputStream(new byte[0])));

    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (ZipOutputStream out = new ZipOutputStream(zipped)) {
      fails(() -> out.write(1));
      for (String name : List.of("one", "twö")) {
        out.putNextEntry(new ZipEntry(name));
        out.write(name.repeat(3).getBytes());
      }
      fails(() -> out.putNextEntry(new ZipEntry("one")));
    }
    ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(zipped.toByteArray()));
    for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) show(entry, new String(zip.readAllBytes(), StandardCharsets.UTF_8));
    CRC32 sum = new CRC32();
    sum.update(new byte[] {1, -2});
    sum.update(3);
    show(sum.getValue(), other.delete(), other.delete(), new ZipInputStream(new ByteArrayInputStream(packed)).getNextEntry());
    for (String charset : List.of("UTF-8", "ISO-8859-1", "US-ASCII", "UTF-16", "UTF-16LE"))
      show(Arrays.toString("aé😀".getBytes(charset)), new String("aé😀".getBytes(charset), charset));
    fails(() -> "".getBytes("none"));
  }
}
