package io.snbkit.driver.formats.results;

import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.files.CompressedFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The result files of one phase of a run. A file's name is the prefix and one of the suffixes. */
public record ResultFiles(Path folder, String prefix) {
  /** snbkit's own runner gives every run this name. */
  public static final String NAME = "REHEARSAL";

  /** Every result of snbkit's own runner shows this notice. */
  public static final String NOTICE =
      "This is a rehearsal, not an audited run: only the official LDBC driver's results can be"
          + " audited.";

  static final String WARMUP = "WARMUP--";
  public static final String LOG = "results_log.csv";
  public static final String RESULTS = "results.json";
  public static final String SCHEDULE = "validation.json";
  public static final String CONFIGURATION = "configuration.properties";
  public static final String SUBJECT = "subject.json";
  public static final String ANSWERS = "answers.json";
  public static final String ANSWERS_JOURNAL = "answers.jsonl";
  static final List<String> SUFFIXES =
      List.of(LOG, RESULTS, SCHEDULE, CONFIGURATION, SUBJECT, ANSWERS, ANSWERS_JOURNAL);

  public Path file(String suffix) {
    return folder.resolve(prefix + suffix);
  }

  /** Finds the file, which may be compressed or named in another letter case. */
  public Optional<Path> existing(String suffix) {
    return CompressedFiles.find(file(suffix));
  }

  public Optional<DriverProperties> configuration() {
    return existing(CONFIGURATION).map(DriverProperties::readConfiguration);
  }
}
