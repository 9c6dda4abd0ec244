package io.snbkit.cli.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.snbkit.bi.report.BiReport;
import io.snbkit.files.TextFiles;
import io.snbkit.report.SweepReport;
import io.snbkit.report.page.Page;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.results.json.SweepJson;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The kinds of file that commands write, each known by how it starts, in every version. */
public enum OutputKind {
  JSON(
      "a JSON result of snbkit",
      "\\{\\s*\"formatVersion\"\\s*:\\s*[0-9]+,\\s*\"check\"\\s*:\\s*\"([\\w-]+)\",\\s*\"verdict\""),
  JUNIT(
      "a JUnit report of snbkit",
      "<\\?xml version=\"1.0\" encoding=\"UTF-8\"\\?><testsuites><testsuite name=\"([\\w-]+)\""
          + " tests=\"\\d+\" failures=\"\\d+\" errors=\"\\d+\" skipped=\"\\d+\" time=\"[^\"]+\">"),
  HTML("a report of snbkit", "(?s)<!DOCTYPE html>.*<meta name=\"generator\" content=\"snbkit\">"),
  MARKDOWN(
      "a report of snbkit",
      "# Benchmark report: .*\\R\\RLDBC Social Network Benchmark, (?:%s|%s)\\. "
          .formatted(Page.INTERACTIVE, Page.BI)),
  PLAN("a file of 'snbkit plan'", "# Planned by snbkit "),
  HISTORY(
      "a history of 'snbkit acid'",
      "(?:\\{\"format\":\"|\\[\\{\"f\":\"|\\{:f :)snbkit-history[\",]"),
  JOURNAL("a journal of snbkit", "\\{\"format\":\"snbkit-journal\""),
  BI_ANSWERS("a file of BI answers", "[0-9]+\\|[0-9]+[ab]?\\|\\{"),
  /** The format is LDBC's, so the start does not tell who wrote the file. */
  ANSWERS("a validation file", "\\{\\s*\"\\w+\"\\s*:[^\\n]*(?:\\||\\z)");

  private static final int START_BYTES = 4096;

  final String description;
  private final Pattern start;

  OutputKind(String description, String start) {
    this.description = description;
    this.start = Pattern.compile(start);
  }

  boolean matches(Path file) {
    return author(file).isPresent();
  }

  /**
   * Returns the command that wrote the file, or "" if this kind names none. The result is empty for
   * a file of another kind.
   */
  Optional<String> author(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      Matcher found = start.matcher(new String(in.readNBytes(START_BYTES), ISO_8859_1));
      if (!found.lookingAt()) {
        return Optional.empty();
      }
      String check = found.groupCount() == 0 ? "" : found.group(1);
      return Optional.of(
          switch (check) {
            case AnswersJson.CHECK -> "validate";
            case SweepJson.CHECK -> "bench";
            case SweepReport.CHECK, BiReport.CHECK -> "report";
            default -> check;
          });
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }
}
