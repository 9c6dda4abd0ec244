package io.snbkit.testkit.manual;

import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A fenced block of the manual. A comment on the line above it may give a {@code mark} and its
 * {@code detail}; docs/contributing.md lists them.
 */
public record ManualSample(String page, String language, String mark, String detail, String text) {
  private static final Pattern BLOCK =
      Pattern.compile("(?ms)^(?:<!-- ([a-z ]+): ([^\\n]*?) -->\\n)?```(\\w*)\\n(.*?)^```$");

  /** The README and the pages under docs, by their paths in the checkout. */
  public static List<String> pages() throws IOException {
    try (Stream<Path> files = Files.list(TestPaths.inCheckout("docs"))) {
      return Stream.concat(Stream.of("README.md"), files.map(file -> "docs/" + file.getFileName()))
          .filter(name -> name.endsWith(".md"))
          .sorted()
          .toList();
    }
  }

  public static List<ManualSample> on(String page) throws IOException {
    return in(page, Files.readString(TestPaths.inCheckout(page)));
  }

  public static List<ManualSample> in(String page, String markdown) {
    return BLOCK
        .matcher(markdown)
        .results()
        .map(
            block ->
                new ManualSample(
                    page,
                    block.group(3),
                    Objects.requireNonNullElse(block.group(1), ""),
                    Objects.requireNonNullElse(block.group(2), ""),
                    block.group(4)))
        .toList();
  }

  /** A shell sample's commands, each on one line. */
  public List<String> commands() {
    return text.replaceAll("\\\\\\n *", "")
        .lines()
        .map(String::strip)
        .filter(line -> !line.isEmpty() && !line.startsWith("#"))
        .toList();
  }

  public boolean needs(String part) {
    return mark.equals("needs") && detail.equals(part);
  }
}
