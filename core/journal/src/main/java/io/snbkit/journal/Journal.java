package io.snbkit.journal;

import io.snbkit.journal.recording.JournalingBackend;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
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
    return new JournalingBackend(backend, file, Optional.empty(), true);
  }
}
