package io.snbkit.queries;

import java.net.URL;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lists what a project may say of a node, as {@code node.NAME.KEY} or {@code node.KEY}. */
public enum NodeKey {
  URL("url"),
  READ_ONLY("readOnly"),
  START("start"),
  KILL("kill"),
  PAUSE("pause"),
  RESUME("resume"),
  ISOLATE("isolate"),
  HEAL("heal"),
  FAILOVER("failover"),
  PID_FILE("pidFile");

  private static final Pattern SPELLING =
      Pattern.compile(
          Arrays.stream(values())
              .map(key -> key.word)
              .collect(Collectors.joining("|", "(?i)node\\.(?:([\\w-]+)\\.)?(", ")")));

  final String word;

  NodeKey(String word) {
    this.word = word;
  }

  /** Returns the key that sets this for one node. */
  public String of(String node) {
    return "node." + node + "." + word;
  }

  /** Returns the key that sets this for every node. */
  public String ofAll() {
    return "node." + word;
  }

  static boolean isSpelled(String key) {
    return SPELLING.matcher(key).matches() && !key.equalsIgnoreCase(URL.ofAll());
  }

  /** Returns the name of the one node that a key is about. */
  static Optional<String> nodeIn(String key) {
    Matcher parts = SPELLING.matcher(key);
    return parts.matches() ? Optional.ofNullable(parts.group(1)) : Optional.empty();
  }

  static String words() {
    return Arrays.stream(values()).map(key -> key.word).collect(Collectors.joining(", "));
  }
}
