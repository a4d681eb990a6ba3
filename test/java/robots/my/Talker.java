package my;

import java.awt.Color;
import java.io.*;
import java.util.*;
import robocode.*;

/** Tells its mates what it sees, and counts its rounds in a data file. */
public class Talker extends TeamRobot {
  static class Report implements Serializable {
    final List<Object> parts = new ArrayList<>();
    transient int secret = 7;
  }

  private boolean hasSeen;

  public void run() {
    try {
      int rounds = 0;
      if (getDataFile("rounds").length() > 0) rounds = new DataInputStream(new FileInputStream(getDataFile("rounds"))).readByte();
      try (OutputStream file = new RobocodeFileOutputStream(getDataFile("rounds"))) { file.write(rounds + 1); }
      out.println("rounds " + rounds + " of " + getDataDirectory().list().length + " file, " + getDataQuotaAvailable());
      broadcastMessage("hello");
      broadcastMessage(new ArrayList<>(List.of(new Object())));
    } catch (IOException thrown) {
      out.println(thrown.getClass().getName());
    }
    while (true) turnRadarRight(360);
  }

  public void onScannedRobot(ScannedRobotEvent event) {
    if (hasSeen) return;
    hasSeen = true;
    Report report = new Report();
    report.parts.addAll(List.of(report, event, Color.ORANGE, event.getDistance()));
    try { broadcastMessage(report); } catch (IOException thrown) { throw new UncheckedIOException(thrown); }
    report.parts.clear();
  }

  public void onMessageReceived(MessageEvent event) {
    if (event.getMessage() instanceof Report report) {
      boolean isWhole = report.parts.get(0) == report && report.parts.get(3).equals(((ScannedRobotEvent) report.parts.get(1)).getDistance());
      out.println("report " + (isWhole && event.getMessage() == report) + " " + report.secret + " " + report.parts.get(2));
    } else {
      out.println("heard " + event.getMessage());
    }
  }
}
