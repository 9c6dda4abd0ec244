package io.snbkit.audit.doctor;

import io.snbkit.audit.doctor.Diagnosis.Level;
import io.snbkit.audit.doctor.Diagnosis.Topic;
import io.snbkit.audit.driver.Connector;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.driver.formats.properties.PlayedStreams;
import io.snbkit.driver.formats.validation.ValidationFormat;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Checks a run of the driver without making it. It changes nothing.
 *
 * @param files those that the properties come from
 * @param patience how long to spend on the update streams
 */
public record Doctor(
    List<Path> files, DriverProperties given, String classPath, Duration patience) {
  private static final int FIRST_LINES = 2000;

  public Diagnosis examine(Progress progress) {
    Diagnosis diagnosis = new Diagnosis();
    DriverProperties keys = new KeyCheck(given, diagnosis).run();
    files.forEach(file -> FileCheck.checkForm(file, diagnosis));
    boolean readable = new FileCheck(keys, diagnosis).run();
    List<Update> firstUpdates = new ArrayList<>();
    if (keys.mode().equals(DriverKeys.VALIDATION)) {
      keys.path(DriverKeys.VALIDATION_FILE)
          .filter(file -> Files.isRegularFile(file) && file.toFile().length() > 0)
          .ifPresent(file -> diagnosis.check(Topic.FILES, () -> readUpdates(file, firstUpdates)));
    } else if (readable && canMix(keys)) {
      diagnosis.check(
          Topic.STREAMS,
          () -> {
            StreamCheck streams = new StreamCheck(keys, diagnosis);
            diagnosis.check(Topic.MIX, streams::checkMix);
            diagnosis.check(Topic.STREAMS, () -> streams.walk(patience, progress));
            firstUpdates.addAll(streams.firstUpdates());
          });
    } else {
      diagnosis.add(Level.SKIPPED, Topic.STREAMS, "not checked until the above is mended");
    }
    if (readable) {
      threads(keys, diagnosis);
    }
    if (keys.text(DriverKeys.DB).isPresent() && hasUsableAddress(keys)) {
      new BackendCheck(keys, diagnosis, firstUpdates, progress).run(classPath);
    } else {
      diagnosis.add(Level.SKIPPED, Topic.BACKEND, "not checked without a db and its address");
    }
    return diagnosis;
  }

  private static void readUpdates(Path validationFile, List<Update> updates) {
    ValidationFormat.read(
        validationFile,
        line -> {
          if (line.operation() instanceof Update update) {
            updates.add(update);
          }
          return line.number() < FIRST_LINES;
        });
  }

  private static boolean canMix(DriverProperties keys) {
    return keys.text(DriverKeys.SCALE_FACTOR).isPresent()
        && keys.text(DriverKeys.PARAMETERS_DIR).isPresent();
  }

  /** If a placeholder was dropped, the check would call the default address, which nobody meant. */
  private boolean hasUsableAddress(DriverProperties keys) {
    return Connector.ADDRESS.stream().allMatch(key -> keys.text(key).equals(given.text(key)));
  }

  private static void threads(DriverProperties keys, Diagnosis diagnosis) {
    if (!keys.mode().equals(DriverKeys.BENCHMARK)) {
      diagnosis.add(Level.OK, Topic.THREADS, "in this mode one thread makes every call");
      return;
    }
    int readers = DriverRun.settings(keys).readers;
    int writers = PlayedStreams.writeThreads(DriverRun.streams(keys));
    diagnosis.threads(readers, writers);
    diagnosis.add(
        Level.OK,
        Topic.THREADS,
        "%s read threads (thread_count) and %s write threads (one for each stream file), so up to %s calls at once"
            .formatted(readers, writers, (long) readers + writers));
  }
}
