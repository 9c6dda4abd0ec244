package io.snbkit.cli.output;

import static java.util.Objects.requireNonNull;

import io.snbkit.audit.driver.Connector;
import io.snbkit.audit.driver.OfficialDriver;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.driver.formats.results.ResultFiles;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.AtomicFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/** Applies the rule of {@link Outputs} to the files that the official driver writes. */
public final class DriverOutputs {
  private static final int EMPTY_LIST_BYTES = "[ ]".length();

  private static final int LONGEST_LOG_HEADER_BYTES = 128;

  private final Outputs outputs;
  private final DriverProperties keys;
  private final RunFiles files;
  private final Optional<Path> journal;
  private final Optional<AnswersOutput> answers;

  /** Claims the files, and changes none. */
  public DriverOutputs(Outputs outputs, DriverProperties keys) {
    this.outputs = outputs;
    this.keys = keys;
    files = RunFiles.of(keys);
    if (isMode(DriverKeys.BENCHMARK)) {
      outputs.protect(files.all());
    } else if (isMode(DriverKeys.VALIDATION)) {
      outputs.protect(DriverRun.mismatchLists(keys));
      DriverRun.mismatchLists(keys).forEach(DriverOutputs::requireWritableFolder);
    }
    journal = Connector.of(keys).flatMap(own -> keys.path(DriverKeys.JOURNAL));
    journal.ifPresent(file -> outputs.claim(file, OutputKind.JOURNAL));
    answers =
        keys.path(DriverKeys.VALIDATION_FILE)
            .filter(file -> isMode(DriverKeys.CREATION) && !AtomicFiles.isStream(file))
            .map(file -> new AnswersOutput(outputs, file));
  }

  /**
   * The driver writes these lists before it prints its verdict, so a failed write loses the run.
   */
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
  public OfficialDriver.Outcome run(OfficialDriver driver, PrintWriter out, Progress progress) {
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
      outputs.earlier().setAside(files.folder(), files::owns);
    } else if (isMode(DriverKeys.VALIDATION)) {
      // A passed validation leaves two empty lists, which are not worth keeping.
      DriverRun.mismatchLists(keys).stream()
          .filter(file -> file.toFile().length() > EMPTY_LIST_BYTES)
          .forEach(outputs::setAside);
    }
  }
}
