package io.snbkit.audit.check;

import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.secrets.Secrets;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the steps of one check share. */
final class CheckRun {
  final CheckTarget target;
  final CheckSettings settings;
  final CheckData data;
  final Path folder;
  final CheckConsole console;
  final CheckResults results = new CheckResults();
  final Watchdog watchdog;
  final TargetServer server;
  final CheckedDatabase database;
  final CheckedNodes nodes = new CheckedNodes(this);

  private final Map<Dataset, String> fingerprints = new ConcurrentHashMap<>();
  private final Secrets secrets;
  private final SubjectRecorder whole = new SubjectRecorder();
  private volatile @Nullable BackendInfo system;

  CheckRun(CheckTarget target, CheckSettings settings, Path folder, CheckConsole console) {
    this.target = target;
    this.settings = settings;
    this.folder = folder;
    this.console = console;
    secrets = Secrets.ofArguments(List.of(target.url()));
    data = CheckData.of(settings, target.semantics(), folder, console::narrate);
    watchdog = new Watchdog(settings.timeout);
    server =
        new TargetServer(
            target, data.dataset(), watchdog, settings.startTimeout, folder, console::narrate);
    database =
        new CheckedDatabase(
            target, settings, watchdog, server, console::narrate, console.progress());
  }

  /** Runs one line of the table. Whatever goes wrong ends only this line. */
  void step(String name, Runnable work) {
    if (Thread.currentThread().isInterrupted()) {
      results.notRun(name, "the run was interrupted");
      return;
    }
    try {
      watchdog.run(
          () -> {
            console.narrate("Checking: " + name);
            work.run();
          });
    } catch (CannotRun e) {
      results.notRun(name, reason(e));
    } catch (RuntimeException | OutOfMemoryError e) {
      results.broken(name, reason(e));
    }
  }

  String reason(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      return "out of memory; give Java more, as in SNBKIT_JAVA_OPTS=-Xmx16g";
    }
    boolean worded =
        failure instanceof SnbException
            || failure instanceof CannotRun
            || failure instanceof TargetServer.StartFailure;
    return secrets.hide(worded ? String.valueOf(failure.getMessage()) : failure.toString());
  }

  ReferenceRoute mainRoute() {
    return settings.routes.get(settings.routes.size() - 1);
  }

  /** Names a step that runs over each route. */
  String name(String step, ReferenceRoute route) {
    return route == ReferenceRoute.DIRECT ? step : step + "-" + route.id();
  }

  Backend open(ReferenceRoute route) {
    return route.connect(() -> database.open(target));
  }

  /** Starts the subject of a step that has this backend open, as the user has set it up. */
  SubjectRecorder subject(Backend backend, ReferenceRoute route, Dataset dataset) {
    BackendInfo info = InstanceIds.orAt(backend.info(), target.toString());
    system = info;
    return subject(info, route, dataset);
  }

  /**
   * Starts the subject of a step that reaches the same database through a server or with other
   * settings, either of which gives it another instance.
   */
  SubjectRecorder subject(BackendInfo info, ReferenceRoute route, Dataset dataset) {
    BackendInfo known =
        new BackendInfo(
            info.name(),
            info.operations(),
            Optional.ofNullable(system).orElse(info).instance(),
            info.dataset().isEmpty() ? fingerprint(dataset) : info.dataset(),
            info.unsynced(),
            info.incarnation(),
            Optional.ofNullable(system).orElse(info).topology());
    if (dataset.equals(data.dataset())) {
      whole.backend(known);
    }
    String way = route == ReferenceRoute.DIRECT ? "" : " over " + route.id();
    return new SubjectRecorder()
        .target(settings.targetName.orElse(target.url()) + way)
        .backend(known)
        .streams(UpdateStreams.files(dataset));
  }

  private String fingerprint(Dataset dataset) {
    return fingerprints.computeIfAbsent(
        dataset,
        files ->
            GraphFingerprint.ifQuick(files, Optional.empty(), console.progress())
                .map(GraphFingerprint::id)
                .orElse(""));
  }

  /** Returns the subject of the whole check. */
  ResultSubject subject() {
    BackendInfo info = system;
    if (info != null && whole.soFar().instance().isEmpty()) {
      whole.backend(info);
    }
    return whole.target(settings.targetName.orElse(target.url())).finish();
  }

  /** Returns the operations that the backend says it lacks, as far as a step has asked it. */
  Set<OperationType> missingOperations() {
    Set<OperationType> missing = EnumSet.allOf(OperationType.class);
    BackendInfo info = system;
    missing.removeIf(type -> info == null || info.operations().contains(type));
    return missing;
  }
}
