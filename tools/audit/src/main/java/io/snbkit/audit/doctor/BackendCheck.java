package io.snbkit.audit.doctor;

import io.snbkit.audit.doctor.Diagnosis.Level;
import io.snbkit.audit.doctor.Diagnosis.Topic;
import io.snbkit.audit.driver.Connector;
import io.snbkit.audit.driver.ValidationFit;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.identity.DatasetMatch;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.Figures;
import io.snbkit.validation.DataCause;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Checks that the backend answers, holds the run's data set, and has not had its updates. */
final class BackendCheck {

  private static final int TIMEOUT_MILLIS = 10_000;

  private final DriverProperties keys;
  private final Diagnosis diagnosis;
  private final List<Update> firstUpdates;
  private final Progress progress;

  BackendCheck(
      DriverProperties keys, Diagnosis diagnosis, List<Update> firstUpdates, Progress progress) {
    this.keys = keys;
    this.firstUpdates = firstUpdates;
    this.progress = progress;
    this.diagnosis = diagnosis;
  }

  /** Runs the check, which changes nothing in the backend. */
  void run(String classPath) {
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
      checkData(backend);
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

  /** Shortens the timeouts, since the properties of an audit wait for over an hour. */
  private Backend open(String classPath) {
    Optional<Connector> own = Connector.of(keys);
    if (own.isEmpty()) {
      return Connector.open(keys, classPath);
    }
    // Opening the connector checks the file's own values, and makes no connection.
    Connector.open(keys, classPath).close();
    return Connector.open(
        keys.with("connectTimeout", TIMEOUT_MILLIS).with("readTimeout", TIMEOUT_MILLIS), classPath);
  }

  private void checkData(Backend backend) {
    DatasetMatch data =
        DriverRun.datasetCheck(keys).run(backend, DriverRun.settings(keys).enabled, progress);
    if (data.difference().isPresent()) {
      diagnosis.problem(Topic.BACKEND, data.summary());
      return;
    }
    diagnosis.add(data.isEmpty() ? Level.SKIPPED : Level.OK, Topic.BACKEND, data.summary());
    Optional<DataCause> misfit = ValidationFit.misfit(keys, backend);
    misfit.ifPresent(cause -> diagnosis.problem(Topic.BACKEND, cause.inOneLine()));
    if (misfit.filter(cause -> cause.kind().endsTheRun()).isEmpty()) {
      checkUpdates(backend);
    }
  }

  private void checkUpdates(Backend backend) {
    UpdateFinder finder = new UpdateFinder(backend);
    UpdateAdvice advice = DriverRun.datasetCheck(keys).advice();
    Optional<VertexKey> lacking = finder.firstLacking(firstUpdates);
    if (lacking.isPresent()) {
      String remedy =
          keys.whole(DriverKeys.SKIP).orElse(0L) > 0
              ? "skip suits only a database that has had the skipped updates"
              : advice
                  .forLacking(lacking.get())
                  .orElse(
                      "it holds another data set, or none, so load the one that the properties"
                          + " name");
      diagnosis.problem(
          Topic.BACKEND,
          "it lacks %s, which the first updates refer to; %s".formatted(lacking.get(), remedy));
      return;
    }
    Optional<Update> applied = finder.firstApplied(firstUpdates);
    if (applied.isPresent()) {
      diagnosis.problem(
          Topic.BACKEND,
          "it has already been updated, and holds the run's %s of %s; %s"
              .formatted(
                  applied.get().type(),
                  applied.get().creationDate(),
                  advice.forHeld(applied.get())));
    } else if (firstUpdates.isEmpty()) {
      diagnosis.add(Level.SKIPPED, Topic.BACKEND, "there is no update to look for in it");
    } else {
      diagnosis.add(Level.OK, Topic.BACKEND, "it shows none of the run's first updates");
    }
  }
}
