package my;

import robocode.*;

/** Goes wrong in another way in each round. */
public class Trouble extends AdvancedRobot {
  static int rounds;
  static String nothing;
  final double early = rounds++ == 7 ? getX() : 0;

  public void run() {
    try {
      switch (getRoundNum()) {
        case 0: while (true) rounds += 0; // fuel
        case 1: dive(); break;
        case 2: new java.net.Socket(); break; // missing
        case 3: waitFor(new Condition() { public boolean test() { ahead(1); return true; } }); break;
        case 4: setAhead(Double.NaN); out.println(1 / (rounds - 5)); break;
        case 8: new Log().setLenient(true); break;
        case 9: out.printf("%tT", 0L); break;
        default:
      }
    } catch (Throwable caught) {
      out.println("caught " + caught.getClass().getName());
    }
    if (getRoundNum() == 5) measure();
    while (true) turnRadarRight(360);
  }

  static class Log extends java.text.SimpleDateFormat {}

  void dive() {
    dive(); // depth
  }

  void measure() {
    nothing.length(); // null
  }

  public void onScannedRobot(ScannedRobotEvent event) {
    if (getRoundNum() == 6) throw new IllegalStateException("<b>seen</b>"); // handler
  }
}
