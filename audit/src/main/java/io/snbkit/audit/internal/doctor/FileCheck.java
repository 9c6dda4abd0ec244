package io.snbkit.audit.internal.doctor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.snbkit.audit.internal.Connector;
import io.snbkit.audit.internal.doctor.Diagnosis.Level;
import io.snbkit.audit.internal.doctor.Diagnosis.Topic;
import io.snbkit.dataset.internal.ParameterFiles;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.internal.DriverKeys;
import io.snbkit.workload.internal.DriverProperties;
import io.snbkit.workload.internal.DriverRun;
import io.snbkit.workload.internal.ResultFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Whether the files that a run needs are there, in a form that the driver itself can read. */
final class FileCheck {
  private static final Pattern STREAM_ROW =
      Pattern.compile("(?s)[0-9]+\\|[0-9]+\\|[1-8]\\|[0-9].*");
  private static final String STRICT =
      "the driver reads only the form that Datagen writes, so use the file as it was generated";

  private final DriverProperties keys;
  private final Diagnosis diagnosis;

  FileCheck(DriverProperties keys, Diagnosis diagnosis) {
    this.keys = keys;
    this.diagnosis = diagnosis;
  }

  /** {@code snbkit driver} hands the driver a tidy copy, so these matter only without it. */
  static void checkForm(Path file, Diagnosis diagnosis) {
    List<String> flaws = new ArrayList<>();
    if (opening(file, 1).stream().anyMatch(line -> line.startsWith(TextFiles.MARK_IN_LATIN_1))) {
      flaws.add("its byte-order mark");
    }
    Map<String, String> tidy = DriverProperties.read(List.of(file)).asMap();
    TextFiles.driverProperties(file)
        .forEach(
            (key, value) -> {
              if (!tidy.getOrDefault(key, value).equals(value) && !value.equals(value.strip())) {
                flaws.add("the spaces after the value of " + key);
              }
            });
    if (!flaws.isEmpty()) {
      diagnosis.add(
          Level.WARNING,
          Topic.FILES,
          "%s would be misread by a driver that is not started by snbkit; remove %s"
              .formatted(file, String.join(", and ", flaws)));
    }
  }

  /** Returns whether the parameters and the streams can be read. */
  boolean run() {
    boolean parameters = diagnosis.check(Topic.FILES, this::parameters);
    boolean streams =
        keys.mode().equals(DriverKeys.VALIDATION) || diagnosis.check(Topic.FILES, this::streams);
    boolean others = diagnosis.check(Topic.FILES, this::others);
    if (parameters && streams && others && keys.text(DriverKeys.PARAMETERS_DIR).isPresent()) {
      diagnosis.add(Level.OK, Topic.FILES, "every file is there");
    }
    return parameters && streams;
  }

  private Optional<Path> folder(String key) {
    Optional<Path> folder = keys.path(key);
    if (folder.isPresent() && !Files.isDirectory(folder.get())) {
      throw absent(key, folder.get(), "folder");
    }
    return folder;
  }

  private InvalidArgumentException absent(String key, Path path, String kind) {
    return new InvalidArgumentException(
        "%s is %s, and there is no such %s; %s"
            .formatted(
                keys.locate(key),
                path,
                kind,
                path.isAbsolute()
                    ? "check the path"
                    : "a relative path starts from the current folder, "
                        + Path.of("").toAbsolutePath()));
  }

  private void parameters() {
    Optional<Path> folder = folder(DriverKeys.PARAMETERS_DIR);
    if (folder.isEmpty()) {
      return;
    }
    // The driver wants all 14, also of the reads that are switched off.
    for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
      Path file = folder.get().resolve(ParameterFiles.fileName(type));
      if (!Files.isRegularFile(file)) {
        throw absent(
            DriverKeys.PARAMETERS_DIR, folder.get(), "file as " + file.getFileName() + " in it");
      }
      if (!keys.mode().equals(DriverKeys.VALIDATION) && keys.isOn(DriverKeys.enable(type))) {
        requireDriversOrder(file, type);
      }
    }
  }

  /** The driver skips one line, and takes the columns by their position. */
  private static void requireDriversOrder(Path file, OperationType type) {
    Operation<?> first = ParameterFiles.read(requireNonNull(file.getParent()), type).get(0);
    String row = opening(file, 2).stream().skip(1).findFirst().orElse("");
    if (!new String(row.getBytes(ISO_8859_1), UTF_8).equals(ParameterFiles.row(first))) {
      throw TextFiles.atLine(file, 2, STRICT, null);
    }
  }

  private void streams() {
    Optional<Path> folder = folder(DriverKeys.UPDATES_DIR);
    List<Path> streams = DriverRun.streams(keys);
    boolean wanted = DriverRun.isAnyOn(keys, OperationType.Kind.UPDATE);
    if (wanted && folder.isPresent() && streams.isEmpty()) {
      throw new InvalidArgumentException(
          "%s is %s, which holds no *_forum.csv or *_person.csv, so no update would run; name the folder of the unpacked update streams"
              .formatted(keys.locate(DriverKeys.UPDATES_DIR), folder.get()));
    }
    for (Path file : streams) {
      if (!opening(file, 1).stream().allMatch(STREAM_ROW.asMatchPredicate())) {
        throw TextFiles.atLine(
            file,
            1,
            file.toString().contains("updateStream")
                ? STRICT
                : "the driver takes this for an update stream by its name; move it out of the"
                    + " folder",
            null);
      }
    }
  }

  private void others() {
    String mode = keys.mode();
    Optional<Path> answers = keys.path(DriverKeys.VALIDATION_FILE);
    if (mode.equals(DriverKeys.VALIDATION) && answers.isPresent()) {
      if (!Files.isRegularFile(answers.get())) {
        throw absent(DriverKeys.VALIDATION_FILE, answers.get(), "file");
      }
      if (answers.get().toFile().length() == 0) {
        diagnosis.problem(
            Topic.FILES, answers.get() + " is empty, and would pass unchecked; use a full one");
      }
    }
    if (mode.equals(DriverKeys.CREATION)) {
      answers.ifPresent(this::warnOfOverwriting);
    }
    if (mode.equals(DriverKeys.BENCHMARK)) {
      Path results = keys.path(DriverKeys.RESULTS_DIR).orElse(Path.of("results"));
      requireWritable(results);
      warnOfOverwriting(
          results.resolve(keys.text(DriverKeys.NAME).orElse("LDBC") + "-" + ResultFiles.LOG));
    }
    if (Connector.of(keys).isPresent()) {
      keys.path(Connector.JOURNAL).ifPresent(TextFiles::requireAbsent);
    }
  }

  private void requireWritable(Path results) {
    Stream.iterate(results.toAbsolutePath(), Objects::nonNull, Path::getParent)
        .filter(Files::exists)
        .findFirst()
        .filter(nearest -> !Files.isDirectory(nearest) || !Files.isWritable(nearest))
        .ifPresent(
            nearest ->
                diagnosis.problem(
                    Topic.FILES,
                    "the results cannot be written in %s; change %s"
                        .formatted(nearest, keys.locate(DriverKeys.RESULTS_DIR))));
  }

  private void warnOfOverwriting(Path file) {
    if (file.toFile().length() > 0) {
      diagnosis.add(Level.WARNING, Topic.FILES, file + " exists, and the run would overwrite it");
    }
  }

  /** As Latin-1, in which any bytes are text. */
  private static List<String> opening(Path file, int lines) {
    try (BufferedReader text = Files.newBufferedReader(file, ISO_8859_1)) {
      List<String> first = new ArrayList<>();
      for (String line = text.readLine();
          line != null && first.size() < lines;
          line = text.readLine()) {
        first.add(line);
      }
      return first;
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }
}
