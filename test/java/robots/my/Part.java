package my;

/** No robot, though it extends one, as students' guns often do. */
public class Part extends robocode.Robot {
  public Part(Bare owner) {}
}
