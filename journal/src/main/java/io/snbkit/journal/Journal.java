package io.snbkit.journal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.util.function.BiConsumer;

/**
 * A file with a line before each update is sent, and another with its outcome. Each line has
 * reached the operating system before the call goes on, so a crash of the writing process loses
 * none.
 */
public final class Journal {
  /** What the caller of an update learnt. */
  public enum Outcome {
    /** It was told that the update is committed. */
    ACKNOWLEDGED,
    /** It got no answer or an error, so the update may be present or absent. */
    IN_FLIGHT
  }

  /**
   * What a journal says beside its updates.
   *
   * @param sawOutage whether one of snbkit's connectors could not reach its server, or got no
   *     answer
   */
  public record Summary(boolean sawOutage) {}

  private Journal() {}

  /**
   * Starts a journal of the updates that go through the result. Closing that closes {@code
   * backend}.
   *
   * @throws InvalidArgumentException if the file cannot be written, or already holds something
   */
  public static Backend record(Backend backend, Path file) {
    return new JournalingBackend(backend, new JournalWriter(file));
  }

  /**
   * Streams the acknowledged updates, and then those in flight. Refused repeats are left out, and
   * so is a torn last line.
   *
   * @throws InvalidArgumentException if any line but the last is damaged
   */
  public static Summary read(Path file, BiConsumer<Update, Outcome> sink) {
    return new JournalReader(file, sink).read();
  }
}
