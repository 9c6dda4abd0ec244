package io.snbkit.embedded.internal.store;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** One text for each vertex, where few different texts occur. Each is kept once, under a number. */
public final class DictionaryColumn implements Column {
  private final IntColumn numbers = new IntColumn();
  private final RefColumn<String> words = new RefColumn<>("");
  private final Map<String, Integer> numbersByWord = new ConcurrentHashMap<>();

  public String get(int vertex) {
    return words.get(numbers.get(vertex));
  }

  int numberAt(int vertex) {
    return numbers.get(vertex);
  }

  /** Returns the number of a text, or {@link Vertices#NONE} if no vertex has that text. */
  int numberOf(String word) {
    return numbersByWord.getOrDefault(word, Vertices.NONE);
  }

  void add(int vertex, String word) {
    int number = numberOf(word);
    numbers.set(vertex, number == Vertices.NONE ? learn(word) : number);
  }

  private int learn(String word) {
    int number = numbersByWord.size();
    words.set(number, word);
    numbersByWord.put(word, number);
    return number;
  }

  @Override
  public void save(ChunkWriter out, int rows) {
    out.putTexts(IntStream.range(0, numbersByWord.size()).mapToObj(words::get).toList());
    numbers.save(out, rows);
  }

  @Override
  public void restore(ChunkReader in, int rows) {
    in.getTexts().forEach(this::learn);
    numbers.restore(in, rows);
  }
}
