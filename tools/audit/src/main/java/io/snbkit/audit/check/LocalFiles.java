package io.snbkit.audit.check;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Splits the URL of an engine around the path of its file or folder. */
record LocalFiles(String before, Path path, String after) {
  private static final Pattern URL =
      Pattern.compile(
          "(?is)(embedded:|jdbc:(?:duckdb|sqlite|h2|derby|hsqldb):(?:file:)?+)(?!//[^/]|\\w*:)([^?;]+)(.*)");

  /** These engines keep a log or a journal beside the file, and H2 and HSQLDB the data too. */
  private static final String COMPANIONS =
      "(\\.wal|-wal|-shm|-journal|\\.mv\\.db|\\.(script|properties|data|log|backup|lobs))?";

  static Optional<LocalFiles> of(String url) {
    Matcher parts = URL.matcher(url);
    return parts.matches()
        ? Optional.of(new LocalFiles(parts.group(1), Path.of(parts.group(2)), parts.group(3)))
        : Optional.empty();
  }

  /** Copies the files, which nobody may have open, into a folder, and returns the copy's URL. */
  String copyTo(Path folder) throws IOException {
    Path whole = path.toAbsolutePath().normalize();
    Path parent = requireNonNull(whole.getParent());
    String name = String.valueOf(whole.getFileName());
    List<Path> parts;
    try (Stream<Path> beside = Files.list(parent)) {
      Pattern own = Pattern.compile(Pattern.quote(name) + COMPANIONS);
      parts = beside.filter(file -> own.matcher(file.toFile().getName()).matches()).toList();
    }
    if (parts.isEmpty()) {
      throw new IOException("there is no " + whole);
    }
    for (Path part : parts) {
      try (Stream<Path> files = Files.walk(part, FileVisitOption.FOLLOW_LINKS)) {
        for (Path file : files.toList()) {
          Files.copy(file, folder.resolve(parent.relativize(file)));
        }
      }
    }
    return before + folder.resolve(name) + after;
  }
}
