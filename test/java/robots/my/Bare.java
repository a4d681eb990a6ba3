package my;

import java.io.PrintStream;
import robocode.robotinterfaces.*;
import robocode.robotinterfaces.peer.*;

/** A robot that extends none of the robot classes. */
public class Bare implements IBasicRobot {
  private IStandardRobotPeer peer;

  public Runnable getRobotRunnable() {
    return () -> {
      while (true) {
        peer.move(100);
        peer.turnBody(Math.toRadians(90));
        peer.fire(1);
      }
    };
  }

  public IBasicEvents getBasicEventListener() { return null; }
  public void setPeer(IBasicRobotPeer peer) { this.peer = (IStandardRobotPeer) peer; }
  public void setOut(PrintStream out) {}
}
