package my;

public class Junior extends robocode.JuniorRobot {
  public void run() {
    setColors(orange, blue, white);
    turnAheadLeft(100, 45);
    turnGunRight(360);
  }

  public void onScannedRobot() {
    turnGunTo(scannedAngle);
    if (gunReady) fire(2);
  }
}
