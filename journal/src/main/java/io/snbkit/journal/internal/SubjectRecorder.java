package io.snbkit.journal.internal;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.internal.GraphFingerprint;
import io.snbkit.dataset.internal.UpdateStreams;
import io.snbkit.protocol.http.internal.JsonCodec;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.Secrets;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Gathers a {@link ResultSubject} as a command learns its parts. It never fails the command: a
 * backend or a file that cannot be read is for the check itself to report.
 */
public final class SubjectRecorder {
  private final Instant started = now();
  private BackendInfo info = new BackendInfo("", Set.of());
  private String target = "";
  private Optional<GraphFingerprint> graph = Optional.empty();
  private String firstUpdate = "";
  private String input = "";
  private String inputFingerprint = "";

  private static Instant now() {
    return Instant.now().truncatedTo(ChronoUnit.MILLIS);
  }

  /** Words what a run of operations has covered. */
  public static String coverage(long operations, long types) {
    return "%s operations of %s of the %s types"
        .formatted(operations, types, OperationType.values().length);
  }

  public SubjectRecorder target(String url) {
    target = Secrets.url(url);
    return this;
  }

  /** Asks the backend who it is. */
  public SubjectRecorder backend(Backend backend) {
    try {
      return backend(backend.info());
    } catch (SnbException e) {
      return this;
    }
  }

  public SubjectRecorder backend(BackendInfo described) {
    info = described;
    graph = GraphFingerprint.parse(described.dataset()).or(() -> graph);
    return this;
  }

  /** What the backend says that it holds stands. The files are read only if it says nothing. */
  public SubjectRecorder graph(Dataset dataset, Progress progress) {
    // After Ctrl-C there is only time to write the result.
    if (graph.isEmpty() && !Thread.currentThread().isInterrupted()) {
      graph = GraphFingerprint.ifQuick(dataset, Optional.empty(), progress);
    }
    return this;
  }

  /** For a command that draws its operations from the data set's update streams. */
  public SubjectRecorder dataset(Dataset dataset, Progress progress) {
    return graph(dataset, progress).streams(UpdateStreams.files(dataset));
  }

  public SubjectRecorder streams(List<Path> files) {
    try (Stream<ScheduledUpdate> updates = UpdateStreams.merged(files)) {
      updates.findFirst().map(ScheduledUpdate::update).ifPresent(this::firstUpdate);
      if (!files.isEmpty()) {
        inputFingerprint = FileFingerprints.ofBeginnings(files);
        input = files.size() + " update streams";
      }
    } catch (SnbException e) {
      input = "";
    }
    return this;
  }

  public SubjectRecorder firstUpdate(Update update) {
    firstUpdate = FileFingerprints.ofText(update.type() + JsonCodec.ascii(update));
    return this;
  }

  /** For a command that reads these files whole. */
  public SubjectRecorder input(List<Path> files) {
    input = files.stream().map(Path::toString).collect(Collectors.joining(", "));
    try {
      inputFingerprint = FileFingerprints.ofWhole(files);
    } catch (SnbException e) {
      inputFingerprint = "";
    }
    return this;
  }

  /** The subject of a run that is still going on. */
  public ResultSubject soFar() {
    return subject(Optional.empty());
  }

  /** The subject of a result that is complete now. */
  public ResultSubject finish() {
    return subject(Optional.of(now()));
  }

  private ResultSubject subject(Optional<Instant> ended) {
    return new ResultSubject(
        Secrets.BY_POSITION.hide(info.name()),
        info.instance(),
        info.unsynced(),
        target,
        graph.map(GraphFingerprint::id).orElse(""),
        firstUpdate,
        input,
        inputFingerprint,
        started,
        ended,
        "");
  }
}
