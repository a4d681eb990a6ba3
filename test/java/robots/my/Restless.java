package my;

/** It forgets to end its turn. */
public class Restless extends robocode.AdvancedRobot {
  public void run() {
    while (true) setAhead(100);
  }
}
