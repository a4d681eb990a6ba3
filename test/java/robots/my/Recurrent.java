package my;

import robocode.*;

/** Goes on by calling `run` again, and so nests a call for each turn of the round. */
public class Recurrent extends AdvancedRobot {
  int calls;

  public void run() {
    if (++calls == 1400) out.println("call " + calls + " in turn " + getTime());
    execute();
    run();
  }
}
