package io.snbkit.journal;

import io.snbkit.journal.format.JournalWriter;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A file with a line before each update is sent, and another with its outcome. Each line has
 * reached the operating system before the call goes on, so a crash of the writing process loses
 * none.
 */
public final class Journal {
  private Journal() {}

  /**
   * Returns a backend that records every update in a new journal. Closing it closes {@code
   * backend}.
   *
   * @throws InvalidArgumentException if the file cannot be written, or already holds something
   */
  public static Backend record(Backend backend, Path file) {
    return new JournalingBackend(backend, new JournalWriter(file, describe(backend)));
  }

  private static Optional<BackendInfo> describe(Backend backend) {
    try {
      return Optional.of(backend.info());
    } catch (SnbException e) {
      // The first call fails in the same way, and the journal then records that.
      return Optional.empty();
    }
  }
}
