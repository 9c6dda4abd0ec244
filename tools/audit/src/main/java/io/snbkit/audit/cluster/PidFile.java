package io.snbkit.audit.cluster;

import io.snbkit.files.TextFiles;
import io.snbkit.sdk.UnavailableException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the file in which a server has written the id of its process. */
final class PidFile {
  // Linux derives a process's start from the boot time, which it knows only to the second.
  private static final Duration CLOCK_ERROR = Duration.ofSeconds(2);

  private PidFile() {}

  /**
   * Returns the process, or nothing if it has ended. A file outlives a killed server, and the id
   * may go to another program, so a process that is younger than the file does not count.
   */
  static Optional<ProcessHandle> process(Path file) {
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    String first = TextFiles.read(file).strip().lines().findFirst().orElse("").strip();
    if (!first.matches("[0-9]{1,10}")) {
      throw new UnavailableException(
          file + " does not start with a process id; name the file that the server writes");
    }
    Instant written = Instant.ofEpochMilli(file.toFile().lastModified()).plus(CLOCK_ERROR);
    Optional<ProcessHandle> process =
        ProcessHandle.of(Long.parseLong(first))
            .filter(one -> one.info().startInstant().filter(written::isAfter).isPresent());
    if (process.filter(PidFile::holdsThisProcess).isPresent()) {
      throw new UnavailableException(
          "%s names the process %s, under which snbkit itself runs; name the server's own file"
              .formatted(file, first));
    }
    return process;
  }

  private static boolean holdsThisProcess(ProcessHandle other) {
    return Stream.iterate(
            Optional.of(ProcessHandle.current()),
            Optional::isPresent,
            one -> one.flatMap(ProcessHandle::parent))
        .anyMatch(Optional.of(other)::equals);
  }
}
