package io.snbkit.audit.doctor;

import io.snbkit.audit.doctor.Diagnosis.Level;
import io.snbkit.audit.doctor.Diagnosis.Topic;
import io.snbkit.audit.driver.Connector;
import io.snbkit.dataset.layout.ParameterFiles;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.driver.formats.results.ResultFiles;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.driver.formats.validation.ValidationFormat;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Checks that the files of a run are there, in a form that the driver itself can read. */
final class FileCheck {
  private final DriverProperties keys;
  private final Diagnosis diagnosis;

  FileCheck(DriverProperties keys, Diagnosis diagnosis) {
    this.keys = keys;
    this.diagnosis = diagnosis;
  }

  /**
   * Warns of flaws in a property file. {@code snbkit driver} hands the driver a tidy copy, so they
   * matter only to a driver that is started otherwise.
   */
  static void checkForm(Path file, Diagnosis diagnosis) {
    List<String> flaws = new ArrayList<>();
    if (CompressedFiles.isCompressed(file)) {
      flaws.add("its compression");
    }
    if (TextFiles.hasByteOrderMark(file)) {
      flaws.add("its byte-order mark");
    }
    Map<String, String> tidy = DriverProperties.read(List.of(file)).asMap();
    DriverProperties.readVerbatim(file)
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
    boolean parameters = diagnosis.check(Topic.FILES, this::checkParameters);
    boolean streams =
        keys.mode().equals(DriverKeys.VALIDATION)
            || diagnosis.check(Topic.FILES, this::checkStreams);
    boolean others = diagnosis.check(Topic.FILES, this::checkFilesOfMode);
    if (parameters && streams && others && keys.text(DriverKeys.PARAMETERS_DIR).isPresent()) {
      diagnosis.add(Level.OK, Topic.FILES, "every file is there");
    }
    return parameters && streams;
  }

  private Optional<Path> folder(String key) {
    Optional<Path> folder = keys.path(key);
    if (folder.isPresent() && !Files.isDirectory(folder.get())) {
      CompressedFiles.refuseIfArchive(folder.get());
      throw absent(key, folder.get(), "folder");
    }
    return folder;
  }

  private InvalidArgumentException absent(String key, Path path, String kind) {
    return new InvalidArgumentException(
        "%s is %s, and there is no such %s; %s%s"
            .formatted(
                keys.locate(key),
                path,
                kind,
                path.isAbsolute()
                    ? "check the path"
                    : "a relative path starts from the current folder, "
                        + Path.of("").toAbsolutePath(),
                DriverRun.otherRemedy(key)));
  }

  private void checkParameters() {
    Optional<Path> folder = folder(DriverKeys.PARAMETERS_DIR);
    if (folder.isEmpty()) {
      return;
    }
    // The driver wants all 14, also of the reads that are switched off.
    for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
      Path file = folder.get().resolve(ParameterFiles.fileName(type));
      DriverForms.requireAsNamed(file);
      if (!Files.isRegularFile(file)) {
        ParameterFiles.refuseIfWrongFolder(folder.get());
        throw absent(
            DriverKeys.PARAMETERS_DIR, folder.get(), "file as " + file.getFileName() + " in it");
      }
      if (!keys.mode().equals(DriverKeys.VALIDATION) && keys.isOn(DriverKeys.enable(type))) {
        DriverForms.checkParameters(file, type);
      }
    }
  }

  private void checkStreams() {
    if (folder(DriverKeys.UPDATES_DIR).isPresent()) {
      DriverRun.requireStreams(keys);
      DriverForms.checkStreams(keys);
    }
  }

  private void checkFilesOfMode() {
    String mode = keys.mode();
    Optional<Path> answers = keys.path(DriverKeys.VALIDATION_FILE);
    if (mode.equals(DriverKeys.VALIDATION) && answers.isPresent()) {
      DriverForms.requireAsNamed(answers.get());
      if (!Files.isRegularFile(answers.get())) {
        throw absent(DriverKeys.VALIDATION_FILE, answers.get(), "file");
      }
      if (answers.get().toFile().length() == 0) {
        diagnosis.problem(
            Topic.FILES, answers.get() + " is empty, and would pass unchecked; use a full one");
      }
      // A file that snbkit cannot read either gets the more exact message.
      ValidationFormat.read(answers.get(), line -> false);
      DriverForms.checkValidationFile(answers.get());
    }
    if (mode.equals(DriverKeys.CREATION)) {
      answers.ifPresent(this::warnOfOverwriting);
    }
    if (mode.equals(DriverKeys.BENCHMARK)) {
      RunFiles results = RunFiles.of(keys);
      requireWritable(results.folder());
      warnOfOverwriting(results.measured().file(ResultFiles.LOG));
    }
    if (Connector.of(keys).isPresent()) {
      keys.path(DriverKeys.JOURNAL)
          .filter(Files::exists)
          .ifPresent(journal -> warnOfExisting(journal, "refuse"));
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
      warnOfExisting(file, "overwrite");
    }
  }

  private void warnOfExisting(Path file, String verb) {
    diagnosis.add(
        Level.WARNING,
        Topic.FILES,
        "%s exists, and a driver that is not started by snbkit would %s it".formatted(file, verb));
  }
}
