package io.snbkit.dataset.edgecases;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.random.SeededRandom;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.ObjIntConsumer;

/**
 * Gives the names that the cases use the letters of a seed, and keeps every trap in them.
 *
 * <p>The names form a tree of their letters and digits, in which case and accents do not count. The
 * branches of each node get other letters of their alphabet, in the same order. So names keep their
 * length, case, accents, punctuation and common prefixes, and any two keep their order by bytes and
 * by each collation that ignores some of those.
 */
final class Spelling {
  private record Alphabet(int first, int last) {}

  private static final List<Alphabet> ALPHABETS =
      List.of(
          new Alphabet('a', 'z'),
          new Alphabet('а', 'я'),
          new Alphabet(0x4E00, 0x9FA5),
          new Alphabet(0x20000, 0x2A6D6));

  private static final class Node {
    final NavigableMap<Integer, Node> next = new TreeMap<>();
    int letter;
    boolean kept;

    Node(int letter) {
      this.letter = letter;
    }
  }

  private final Node root = new Node(0);

  /** Makes a name known. Its accented letters stay, since few letters can carry a given accent. */
  void add(String name) {
    walk(name, (node, at) -> node.kept |= isAccented(name, at));
  }

  /** Makes a name known whose letters all stay. */
  void keep(String name) {
    walk(name, (node, at) -> node.kept = true);
  }

  /** Chooses the letters, once all names are known. */
  void draw(SeededRandom random) {
    Deque<Node> open = new ArrayDeque<>(List.of(root));
    while (!open.isEmpty()) {
      Node node = open.remove();
      for (Alphabet alphabet : ALPHABETS) {
        List<Node> run = new ArrayList<>();
        int first = alphabet.first;
        for (Node branch : node.next.subMap(first, true, alphabet.last, true).values()) {
          if (branch.kept) {
            spread(run, first, branch.letter - 1, random);
            run.clear();
            first = branch.letter + 1;
          } else {
            run.add(branch);
          }
        }
        spread(run, first, alphabet.last, random);
      }
      open.addAll(node.next.values());
    }
  }

  /** Returns the seed's spelling of a known name. */
  String of(String name) {
    StringBuilder spelled = new StringBuilder(name);
    walk(
        name,
        (node, at) -> {
          int old = name.codePointAt(at);
          if (node.letter != plain(old)) {
            int letter =
                Character.isUpperCase(old) ? Character.toUpperCase(node.letter) : node.letter;
            spelled.replace(at, at + Character.charCount(old), Character.toString(letter));
          }
        });
    return spelled.toString();
  }

  private static void spread(List<Node> run, int first, int last, SeededRandom random) {
    if (run.size() == 1 && first == 'a' && last == 'z') {
      // A vowel for a vowel leaves the name easy to read.
      run.get(0).letter = Words.letter(Words.isVowel(run.get(0).letter), random);
      return;
    }
    TreeSet<Integer> letters = new TreeSet<>();
    while (letters.size() < run.size()) {
      letters.add(random.between(first, last));
    }
    run.forEach(node -> node.letter = requireNonNull(letters.pollFirst()));
  }

  private void walk(String name, ObjIntConsumer<Node> visitor) {
    Node node = root;
    for (int at = 0; at < name.length(); at = name.offsetByCodePoints(at, 1)) {
      if (Character.isLetterOrDigit(name.codePointAt(at))) {
        node = node.next.computeIfAbsent(plain(name.codePointAt(at)), Node::new);
        visitor.accept(node, at);
      }
    }
  }

  private static boolean isAccented(String name, int at) {
    int next = name.offsetByCodePoints(at, 1);
    return !Normalizer.isNormalized(name.substring(at, next), Normalizer.Form.NFD)
        || (next < name.length()
            && Character.getType(name.codePointAt(next)) == Character.NON_SPACING_MARK);
  }

  private static int plain(int letter) {
    return Character.toLowerCase(
        Normalizer.normalize(Character.toString(letter), Normalizer.Form.NFD).codePointAt(0));
  }
}
