package io.snbkit.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Cuts validation files for the tests that need only a part of one. */
public final class ValidationFiles {
  private ValidationFiles() {}

  /** Returns the reads of the loaded graph, which can be played any number of times. */
  public static List<String> linesBeforeTheUpdates(Path file) throws IOException {
    return Files.readAllLines(file).stream().takeWhile(line -> !line.endsWith("|\"-1\"")).toList();
  }
}
