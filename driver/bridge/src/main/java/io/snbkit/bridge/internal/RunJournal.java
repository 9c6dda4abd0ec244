package io.snbkit.bridge.internal;

import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.journal.Journal;
import io.snbkit.journal.recording.AnswerRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.sdk.text.Display;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;

/** Writes the journal of a run of the official driver. A benchmark's also gets its answers. */
public final class RunJournal extends ForwardingBackend {
  private static final Duration LOG_INTERVAL = Duration.ofSeconds(10);

  private final Backend backend;
  private final AnswerRecorder recorder;
  private final Consumer<String> log;
  private final Thread onExit = new Thread(this::endWithoutClose, "snbkit-journal-exit");
  private Deadline nextLine = Deadline.after(Duration.ZERO);

  private RunJournal(Backend backend, Path file, DriverProperties keys, Consumer<String> log) {
    this.backend = backend;
    this.log = log;
    boolean skips = keys.whole(DriverKeys.SKIP).orElse(0L) > 0;
    recorder =
        new AnswerRecorder(
            backend,
            file,
            new AnswerRecorder.Run(DriverRun.dataset(keys), keys.enabled(), skips),
            true);
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  /** Returns {@code backend} itself if the properties name no journal. */
  public static Backend around(
      Backend backend, Map<String, String> properties, Consumer<String> log) {
    String file = properties.getOrDefault(DriverKeys.JOURNAL, "").strip();
    if (file.isEmpty()) {
      return backend;
    }
    String answers = properties.getOrDefault(DriverKeys.JOURNAL_ANSWERS, "true").strip();
    if (!List.of("true", "false").contains(answers.toLowerCase(Locale.ROOT))) {
      throw new InvalidArgumentException(
          "%s is '%s'; give true or false"
              .formatted(DriverKeys.JOURNAL_ANSWERS, Display.cut(answers)));
    }
    return Boolean.parseBoolean(answers)
            && RunChecks.isBenchmark(properties)
            && RunChecks.isUnderDriver()
        ? new RunJournal(
            backend, Path.of(file), DriverProperties.of(properties, "the driver's properties"), log)
        : Journal.record(backend, Path.of(file));
  }

  @Override
  protected Backend target() {
    return recorder;
  }

  /**
   * The driver exits without closing its {@code Db} after a failed call, and a lost update often
   * causes one. Without such a failure the user has stopped the run, and does not want to wait.
   */
  private void endWithoutClose() {
    if (recorder.sawFailure()) {
      recorder.finish(this::show);
    } else {
      recorder.close();
    }
  }

  private void show(String step, long done, long total) {
    if (nextLine.hasPassed()) {
      nextLine = Deadline.after(LOG_INTERVAL);
      log.accept("%s for the journal: %s so far".formatted(step, done));
    }
  }

  @Override
  public void close() {
    try (backend) {
      Runtime.getRuntime().removeShutdownHook(onExit);
      recorder.finish(this::show);
    }
  }
}
