package io.snbkit.driver.formats.validation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The file beside the edge-case set's validation files, which says what their lines test. */
public record CaseIndex(List<Entry> entries) {
  public static final String FILE = "cases.txt";
  public static final CaseIndex NONE = new CaseIndex(List.of());

  private static final String HEADING = "What the lines of both validation files test";
  private static final Pattern ENTRY = Pattern.compile("([0-9]{1,18})-([0-9]{1,18}) +(.+)");

  /** Gives a title to the lines from {@code first} to {@code last}. */
  public record Entry(long first, long last, String title) {}

  /**
   * Reads the index beside a validation file. It only adds explanations, so one that is missing,
   * unreadable or made for a file of another length counts as empty.
   */
  public static CaseIndex beside(Path validationFile, long lastLine) {
    Path file = validationFile.resolveSibling(FILE);
    List<Entry> entries = new ArrayList<>();
    try {
      for (String line :
          Files.isRegularFile(file) ? Files.readAllLines(file, UTF_8) : List.of("")) {
        Matcher entry = ENTRY.matcher(line);
        if (entry.matches()) {
          entries.add(
              new Entry(
                  Long.parseLong(entry.group(1)), Long.parseLong(entry.group(2)), entry.group(3)));
        }
      }
    } catch (IOException e) {
      return NONE;
    }
    boolean fits = !entries.isEmpty() && entries.get(entries.size() - 1).last == lastLine;
    return fits ? new CaseIndex(entries) : NONE;
  }

  public Optional<String> title(long line) {
    return entries.stream()
        .filter(entry -> entry.first <= line && line <= entry.last)
        .map(Entry::title)
        .findFirst();
  }

  /** Returns the file for the set of that seed. */
  public String text(long seed) {
    StringBuilder text = new StringBuilder(HEADING + ", for seed " + seed + "\n\n");
    entries.forEach(
        entry -> text.append("%-10s %s\n".formatted(entry.first + "-" + entry.last, entry.title)));
    return text.toString();
  }
}
