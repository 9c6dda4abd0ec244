package io.snbkit.audit.internal.doctor;

import io.snbkit.audit.internal.Connector;
import io.snbkit.audit.internal.doctor.Diagnosis.Level;
import io.snbkit.audit.internal.doctor.Diagnosis.Topic;
import io.snbkit.dataset.internal.OtherWorkloads;
import io.snbkit.dataset.internal.PackedFiles;
import io.snbkit.dataset.internal.ParameterFiles;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.validation.internal.ValidationFormat;
import io.snbkit.workload.internal.DriverKeys;
import io.snbkit.workload.internal.DriverProperties;
import io.snbkit.workload.internal.DriverRun;
import io.snbkit.workload.internal.ResultFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Whether the files that a run needs are there, in a form that the driver itself can read. */
final class FileCheck {
  private final DriverProperties keys;
  private final Diagnosis diagnosis;

  FileCheck(DriverProperties keys, Diagnosis diagnosis) {
    this.keys = keys;
    this.diagnosis = diagnosis;
  }

  /** {@code snbkit driver} hands the driver a tidy copy, so these matter only without it. */
  static void checkForm(Path file, Diagnosis diagnosis) {
    List<String> flaws = new ArrayList<>();
    if (PackedFiles.isPacked(file)) {
      flaws.add("its compression");
    }
    if (DriverForms.hasByteOrderMark(file)) {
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
      PackedFiles.refuseIfArchive(folder.get());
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
      DriverForms.requireAsNamed(file);
      if (!Files.isRegularFile(file)) {
        OtherWorkloads.refuseIfForeignOrPacked(folder.get());
        throw absent(
            DriverKeys.PARAMETERS_DIR, folder.get(), "file as " + file.getFileName() + " in it");
      }
      if (!keys.mode().equals(DriverKeys.VALIDATION) && keys.isOn(DriverKeys.enable(type))) {
        DriverForms.parameters(file, type);
      }
    }
  }

  private void streams() {
    Optional<Path> folder = folder(DriverKeys.UPDATES_DIR);
    List<Path> streams = DriverRun.streams(keys);
    boolean wanted = DriverRun.isAnyOn(keys, OperationType.Kind.UPDATE);
    if (wanted && folder.isPresent() && streams.isEmpty()) {
      OtherWorkloads.refuseIfForeignOrPacked(folder.get());
      throw new InvalidArgumentException(
          "%s is %s, which holds no *_forum.csv or *_person.csv, so no update would run; name the folder of the unpacked update streams"
              .formatted(keys.locate(DriverKeys.UPDATES_DIR), folder.get()));
    }
    streams.forEach(DriverForms::stream);
  }

  private void others() {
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
      DriverForms.answers(answers.get());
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
      keys.path(Connector.JOURNAL)
          .filter(Files::exists)
          .ifPresent(
              journal ->
                  diagnosis.add(
                      Level.WARNING,
                      Topic.FILES,
                      journal
                          + " exists, and a driver that is not started by snbkit would refuse it"));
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
      diagnosis.add(
          Level.WARNING,
          Topic.FILES,
          file + " exists, and a driver that is not started by snbkit would overwrite it");
    }
  }
}
