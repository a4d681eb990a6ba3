import java.util.ArrayList;

public class ArrayLists extends Show {
  public static void main(String[] args) {
    ArrayList<String> list = new ArrayList<>();
    show(list.add("a"), list.add(null), list.size(), list.get(1));
    for (String item : list) show(item);
    list.forEach(Show::show);
    fails(() -> list.get(2));
    fails(() -> { for (String item : list) list.add(item); });
  }
}
