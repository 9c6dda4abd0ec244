package io.snbkit.audit.internal.doctor;

import io.snbkit.audit.internal.Connector;
import io.snbkit.audit.internal.Contents;
import io.snbkit.audit.internal.doctor.Diagnosis.Level;
import io.snbkit.audit.internal.doctor.Diagnosis.Topic;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.check.Comparison;
import io.snbkit.report.internal.Figures;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.internal.Freshness;
import io.snbkit.workload.internal.DriverKeys;
import io.snbkit.workload.internal.DriverProperties;
import io.snbkit.workload.internal.DriverRun;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Whether the backend answers, holds the run's data set, and has not seen its updates. */
final class BackendCheck {

  private static final int PATIENCE_MILLIS = 10_000;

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

  /** It only reads. */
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

  private void checkData(Backend backend) {
    Comparison data =
        DriverRun.datasetCheck(keys).run(backend, DriverRun.settings(keys).enabled, progress);
    if (data.difference().isPresent()) {
      diagnosis.problem(Topic.BACKEND, data.summary());
      return;
    }
    diagnosis.add(data.isEmpty() ? Level.SKIPPED : Level.OK, Topic.BACKEND, data.summary());
    checkUpdates(backend);
  }

  private void checkUpdates(Backend backend) {
    Optional<String> lacking = Contents.firstLacking(backend, firstUpdates);
    if (lacking.isPresent()) {
      diagnosis.problem(
          Topic.BACKEND,
          "it lacks %s, which the first updates refer to; %s"
              .formatted(
                  lacking.get(),
                  keys.whole(DriverKeys.SKIP).orElse(0L) > 0
                      ? "skip suits only a database that has had the skipped updates"
                      : "it holds another data set, or none, so load the one that the properties"
                          + " name"));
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
      diagnosis.add(Level.OK, Topic.BACKEND, "it shows none of the run's first updates");
    }
  }
}
