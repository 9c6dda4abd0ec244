package io.snbkit.bi.run;

import io.snbkit.bi.catalogue.Answer;
import io.snbkit.bi.files.ResultsFile;
import io.snbkit.bi.files.Timing;
import io.snbkit.bi.files.TimingFiles;
import io.snbkit.files.AtomicFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.results.json.BiRunJson;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.results.json.ResultJson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Writes the files of a run, so that they are valid whenever the process ends.
 *
 * <p>LDBC's scoring script takes any two rows of {@code writes} and {@code reads} for a throughput
 * batch, so a batch gets both at once, at its end. The script also makes a power score of whatever
 * rows the power batch has, so those stay in {@link #UNFINISHED} until that batch is complete.
 */
final class RunFolder implements AutoCloseable {
  static final String RESULTS = "results.csv";
  static final String UNFINISHED = "timings-unfinished.csv";
  static final List<String> NAMES =
      List.of(
          RESULTS,
          TimingFiles.TIMINGS,
          UNFINISHED,
          TimingFiles.LOAD,
          TimingFiles.BENCHMARK,
          BiRunJson.FILE);

  private final Path folder;
  private final LineFile results;
  private LineFile timings;

  /** Starts the files. Those of an earlier run must be out of the way. */
  RunFolder(Path folder) {
    this.folder = folder;
    TimingFiles.writeTimings(folder.resolve(TimingFiles.TIMINGS), List.of());
    TimingFiles.writeTimings(folder.resolve(UNFINISHED), List.of());
    results = new LineFile(folder.resolve(RESULTS));
    timings = new LineFile(folder.resolve(UNFINISHED));
  }

  void addAnswers(List<Answer> answers) {
    // The database is idle meanwhile, so every core may help to end the pause.
    results.append(answers.parallelStream().map(ResultsFile::line));
  }

  /** Adds rows of reads and of precomputations, which do not make their batch count. */
  void addTimings(List<Timing> rows) {
    timings.append(rows.parallelStream().map(TimingFiles::line));
  }

  void completeBatch(Timing writes, Timing reads) {
    timings.append(Stream.of(writes, reads).map(TimingFiles::line));
    if (reads.power()) {
      Path file = folder.resolve(TimingFiles.TIMINGS);
      // Windows cannot rename an open file.
      timings.close();
      try {
        AtomicFiles.publish(folder.resolve(UNFINISHED), file);
      } catch (IOException e) {
        throw TextFiles.unwritable(file, e);
      }
      timings = new LineFile(file);
    }
  }

  void writeLoadTime(double seconds) {
    TimingFiles.writeSeconds(folder.resolve(TimingFiles.LOAD), seconds);
  }

  void writeBenchmarkTime(double seconds) {
    TimingFiles.writeSeconds(folder.resolve(TimingFiles.BENCHMARK), seconds);
  }

  void writeResult(ResultJson<?> result) {
    JsonFiles.write(folder.resolve(BiRunJson.FILE), result);
  }

  @Override
  public void close() {
    try (results) {
      timings.close();
    }
  }
}
