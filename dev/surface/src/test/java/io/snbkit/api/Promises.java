package io.snbkit.api;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * A committed file with one promise on each line. What a user must supply stands on a single line,
 * so every break, even a new required part, makes a line untrue.
 */
record Promises(Path file) {
  static final String ACCEPT = "snbkit.acceptApi";
  static final String REMEDY =
      "run ./mvnw package -Dquick -pl dev/surface -am -Dtest='*SurfaceTest'"
          + " -Dsurefire.failIfNoSpecifiedTests=false -D"
          + ACCEPT;

  static boolean isAccepting() {
    return Boolean.getBoolean(ACCEPT);
  }

  /** Accepting records new promises. A promise is taken back only by deleting its line. */
  void check(Collection<String> current, boolean accept) throws IOException {
    SortedSet<String> promised = new TreeSet<>(Files.readAllLines(file));
    SortedSet<String> broken = without(promised, current);
    if (!broken.isEmpty()) {
      throw failure(
          "breaks these promises. What the manual shows keeps working, so break that only where"
              + " users gain, with its upgrade step in CHANGELOG.md. Keep no code only for old"
              + " programs. To make the break, delete these lines from the file",
          broken);
    }
    SortedSet<String> added = without(current, promised);
    if (accept) {
      promised.addAll(added);
      Files.writeString(file, String.join("\n", promised) + "\n");
    } else if (!added.isEmpty()) {
      throw failure("makes these public; hide them or, to promise them, " + REMEDY, added);
    }
  }

  private static SortedSet<String> without(Collection<String> lines, Collection<String> others) {
    SortedSet<String> rest = new TreeSet<>(lines);
    others.forEach(rest::remove);
    return rest;
  }

  private AssertionError failure(String problem, Collection<String> lines) {
    return new AssertionError(
        "Against %s, the code %s:%s"
            .formatted(file, problem, lines.stream().map("\n  "::concat).collect(joining())));
  }
}
