public class ArrayTypes extends Show {
  public static void main(String[] args) {
    double[][][] cube = new double[2][3][4];
    long[][] ragged = new long[2][];
    cube[1][2][3] += 1.5;
    ragged[1] = new long[] {Long.MIN_VALUE, 5};
    ragged[1][0]--;
    show(cube[1][2][3], cube[0][2][3], ragged[0], ragged[1][0], (new boolean[1])[0], (int) (new char[1])[0], new String[5000].length, (new float[5000][1])[4999][0], (new float[1][5000])[0][4999]);
    byte[] bytes = {127};
    boolean[] flags = {true, false};
    bytes[0]++;
    flags[1] |= flags[0];
    show(bytes[0], flags[1], cube.getClass().getName(), cube[0].getClass().getSimpleName(), new String[0].getClass(), int[].class.getComponentType());
    int[] numbers = {1, 2, 3, 4, 5}, copy = numbers.clone();
    System.arraycopy(numbers, 0, numbers, 1, 4);
    System.arraycopy(copy, 1, copy, 0, 4);
    for (int index = 0; index < 5; index++) show(numbers[index], copy[index]);
    Object same = numbers;
    show(same.equals(numbers), same.equals(copy), same.hashCode() == numbers.hashCode(), same.toString().startsWith("[I@"), cube.clone()[1] == cube[1]);
    fails(() -> System.arraycopy(numbers, 3, copy, 0, 3));
    fails(() -> System.arraycopy(numbers, 0, bytes, 0, 1));
    fails(() -> System.arraycopy(null, 0, bytes, 0, 1));
    fails(() -> System.arraycopy("text", 0, "text", 0, 1));
    fails(() -> System.arraycopy(new Object[] {1}, 0, new String[1], 0, 1));
    int at = 0;
    numbers[at++] = numbers[at++] + at;
    numbers[at] = at = 4;
    show(numbers[0], numbers[2], at);
  }
}
