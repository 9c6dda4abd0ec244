package io.snbkit.audit.internal.doctor;

import io.snbkit.audit.internal.Connector;
import io.snbkit.audit.internal.Contents;
import io.snbkit.audit.internal.doctor.Diagnosis.Level;
import io.snbkit.audit.internal.doctor.Diagnosis.Topic;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.internal.GraphReader;
import io.snbkit.dataset.internal.ParameterFiles;
import io.snbkit.report.internal.Figures;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.internal.Freshness;
import io.snbkit.workload.internal.DriverKeys;
import io.snbkit.workload.internal.DriverProperties;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Whether the backend answers, holds the run's data set, and has not seen its updates. */
final class BackendCheck {
  private static final int PERSONS_COMPARED = 20;
  private static final int PATIENCE_MILLIS = 10_000;
  private static final String OTHER_DATA =
      "the backend holds another data set, or none: %s; load the one that the properties name";

  private final DriverProperties keys;
  private final Diagnosis diagnosis;

  BackendCheck(DriverProperties keys, Diagnosis diagnosis) {
    this.keys = keys;
    this.diagnosis = diagnosis;
  }

  /** It only reads. */
  void run(String classPath, List<Update> firstUpdates) {
    if (Connector.of(keys).isEmpty() && classPath.isEmpty()) {
      explainOtherDb(keys.text(DriverKeys.DB).orElseThrow());
      return;
    }
    try (Backend backend = open(classPath)) {
      BackendInfo info = backend.info();
      diagnosis.add(Level.OK, Topic.BACKEND, "connected to " + Display.cut(info.name()));
      List<OperationType> lacking =
          Arrays.stream(OperationType.values())
              .filter(
                  type -> keys.isOn(DriverKeys.enable(type)) && !info.operations().contains(type))
              .toList();
      if (!lacking.isEmpty()) {
        diagnosis.problem(
            Topic.BACKEND,
            "it does not implement %s; set their _enable keys to false"
                .formatted(Figures.names(lacking)));
      }
      if (!info.operations().contains(OperationType.IS1)) {
        diagnosis.add(Level.SKIPPED, Topic.BACKEND, "without IS1, its data cannot be checked");
      } else {
        checkData(backend, firstUpdates);
      }
    } catch (InvalidArgumentException e) {
      diagnosis.problem(Topic.BACKEND, String.valueOf(e.getMessage()));
    } catch (SnbException e) {
      diagnosis.add(Level.DOUBT, Topic.BACKEND, String.valueOf(e.getMessage()));
    }
  }

  private void explainOtherDb(String db) {
    if (db.toLowerCase(Locale.ROOT).matches("io\\.snbkit\\..*|(http|grpc)db")) {
      diagnosis.problem(
          Topic.BACKEND,
          "%s is %s; give %s or %s"
              .formatted(
                  keys.locate(DriverKeys.DB),
                  Display.cut(db),
                  Connector.HTTP.className,
                  Connector.GRPC.className));
    } else {
      diagnosis.add(
          Level.DOUBT,
          Topic.BACKEND,
          "not checked, since %s is not at hand; name its jars with --classpath"
              .formatted(Display.cut(db)));
    }
  }

  /** Audited files wait for over an hour, which a quick check must not. */
  private Backend open(String classPath) {
    Optional<Connector> own = Connector.of(keys);
    if (own.isEmpty()) {
      return Connector.open(keys, classPath);
    }
    // The file's own values are checked by opening it, which makes no connection.
    Connector.open(keys, classPath).close();
    return Connector.open(
        keys.with("connectTimeout", PATIENCE_MILLIS).with("readTimeout", PATIENCE_MILLIS),
        classPath);
  }

  private void checkData(Backend backend, List<Update> firstUpdates) {
    boolean skips = keys.whole(DriverKeys.SKIP).orElse(0L) > 0;
    Optional<String> difference = differingPerson(backend).or(() -> lackingParameter(backend));
    Optional<String> lacking =
        Contents.firstLacking(backend, firstUpdates)
            .map(entity -> "it lacks %s, which the first updates refer to".formatted(entity));
    if (difference.isPresent() || lacking.isPresent()) {
      diagnosis.problem(
          Topic.BACKEND,
          difference.isEmpty() && skips
              ? lacking.orElseThrow()
                  + "; skip suits only a database that has had the skipped updates"
              : OTHER_DATA.formatted(difference.or(() -> lacking).orElseThrow()));
      return;
    }
    Optional<Update> applied = Contents.firstApplied(backend, firstUpdates);
    if (applied.isPresent()) {
      diagnosis.problem(
          Topic.BACKEND,
          "it has already been updated, and holds the run's %s of %s; %s"
              .formatted(applied.get().type(), applied.get().creationDate(), Freshness.REMEDY));
    } else if (firstUpdates.isEmpty()) {
      diagnosis.add(Level.SKIPPED, Topic.BACKEND, "there is no update to look for in it");
    } else {
      diagnosis.add(
          Level.OK, Topic.BACKEND, "it holds this data set, and none of the run's first updates");
    }
  }

  /** Data sets share ids, so only the properties tell them apart. Those need the graph's files. */
  private Optional<String> differingPerson(Backend backend) {
    for (Vertex.Person person :
        keys.path(DriverKeys.UPDATES_DIR)
            .map(folder -> GraphReader.firstPersons(folder, PERSONS_COMPARED))
            .orElse(List.of())) {
      PersonProfile read = new PersonProfile(person.id());
      if (Contents.lacks(backend, read)) {
        return Optional.of("it lacks person " + person.id());
      }
      PersonProfile.Row found = backend.execute(read);
      if (!found.firstName().equals(person.firstName())
          || !found.lastName().equals(person.lastName())
          || !found.locationIp().equals(person.locationIp())) {
        return Optional.of("person %s differs from the data set's".formatted(person.id()));
      }
    }
    return Optional.empty();
  }

  /** Parameters may name persons whom an update adds, so only the lack of all of them counts. */
  private Optional<String> lackingParameter(Backend backend) {
    Optional<Path> folder = keys.path(DriverKeys.PARAMETERS_DIR);
    if (folder.isEmpty()
        || !Files.isRegularFile(folder.get().resolve(ParameterFiles.fileName(OperationType.IC7)))) {
      return Optional.empty();
    }
    boolean allLacking =
        ParameterFiles.read(folder.get(), OperationType.IC7).stream()
            .limit(PERSONS_COMPARED)
            .map(read -> new PersonProfile(((RecentLikers) read).personId()))
            .allMatch(read -> Contents.lacks(backend, read));
    return Optional.of("it lacks the persons in the substitution parameters")
        .filter(message -> allLacking);
  }
}
