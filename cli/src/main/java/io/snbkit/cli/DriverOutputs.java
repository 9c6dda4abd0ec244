package io.snbkit.cli;

import static java.util.Objects.requireNonNull;

import io.snbkit.audit.internal.Connector;
import io.snbkit.audit.internal.DriverFiles;
import io.snbkit.audit.internal.OfficialDriver;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.AtomicFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import io.snbkit.workload.internal.DriverKeys;
import io.snbkit.workload.internal.DriverProperties;
import io.snbkit.workload.internal.ResultFiles;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** Holds the files that the official driver writes to the rule of {@link Outputs}. */
final class DriverOutputs {
  private static final int EMPTY_LIST_BYTES = "[ ]".length();

  private static final int LONGEST_LOG_HEADER_BYTES = 128;

  private final Outputs outputs;
  private final DriverProperties keys;
  private final DriverFiles files;
  private final Optional<Path> journal;
  private final Optional<AnswersOutput> answers;

  /** Claims the files, and changes none. */
  DriverOutputs(Outputs outputs, DriverProperties keys) {
    this.outputs = outputs;
    this.keys = keys;
    files = new DriverFiles(keys);
    if (isMode(DriverKeys.BENCHMARK)) {
      outputs.protect(ResultFiles.allOfRun(files.folder(), files.runName()));
    } else if (isMode(DriverKeys.VALIDATION)) {
      outputs.protect(files.mismatchLists());
      files.mismatchLists().forEach(DriverOutputs::requireWritableFolder);
    }
    journal = Connector.of(keys).flatMap(own -> keys.path(Connector.JOURNAL));
    journal.ifPresent(file -> outputs.claim(file, OutputKind.JOURNAL));
    answers =
        keys.path(DriverKeys.VALIDATION_FILE)
            .filter(file -> isMode(DriverKeys.CREATION) && !AtomicFiles.isStream(file))
            .map(file -> new AnswersOutput(outputs, file));
  }

  /** The driver writes these lists before it prints its verdict, and would lose the run by them. */
  private static void requireWritableFolder(Path list) {
    Path folder = requireNonNull(list.toAbsolutePath().getParent());
    if (Files.isDirectory(folder) && !Files.isWritable(folder)) {
      throw new InvalidArgumentException(
          "the driver writes beside its validation file, and cannot write in %s; copy the file, or link to it from a folder of your own"
              .formatted(folder));
    }
  }

  private boolean isMode(String mode) {
    return keys.mode().equals(mode);
  }

  /**
   * Runs the driver with the earlier files out of its way, and puts them back if it never starts.
   */
  OfficialDriver.Outcome run(OfficialDriver driver, PrintWriter out, Progress progress) {
    AtomicBoolean started = new AtomicBoolean();
    Optional<Path> draft = answers.map(AnswersOutput::draft);
    DriverProperties given =
        draft.map(file -> keys.with(DriverKeys.VALIDATION_FILE, file)).orElse(keys);
    boolean finished = false;
    try {
      setAsideEarlierFiles();
      OfficialDriver.Outcome outcome = driver.run(given, out, progress, () -> started.set(true));
      finished = outcome.verdict() == Verdict.PASS;
      return outcome;
    } finally {
      if (!started.get() && !hasLoggedAnOperation()) {
        outputs.earlier().putBack();
      }
      if (draft.isPresent() && finished) {
        answers.orElseThrow().accept(draft.get());
      } else if (draft.isPresent()) {
        answers.orElseThrow().abandon(draft.get());
      }
    }
  }

  /** A driver whose own logging is turned down does not say that it has started. */
  private boolean hasLoggedAnOperation() {
    return isMode(DriverKeys.BENCHMARK)
        && Stream.of(files.warmup(), files.measured())
            .anyMatch(
                phase -> phase.file(ResultFiles.LOG).toFile().length() > LONGEST_LOG_HEADER_BYTES);
  }

  private void setAsideEarlierFiles() {
    journal.ifPresent(outputs::setAside);
    if (isMode(DriverKeys.BENCHMARK)) {
      outputs.earlier().setAside(files.folder(), ResultFiles.ofRun(files.runName()));
    } else if (isMode(DriverKeys.VALIDATION)) {
      // A passed validation leaves two empty lists, which are not worth keeping.
      files.mismatchLists().stream()
          .filter(file -> file.toFile().length() > EMPTY_LIST_BYTES)
          .forEach(outputs::setAside);
    }
  }
}
