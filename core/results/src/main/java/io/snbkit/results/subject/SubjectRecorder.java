package io.snbkit.results.subject;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.protocol.http.JsonCodec;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.secrets.Secrets;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers a {@link ResultSubject} as a command learns its parts. It never fails the command: a
 * backend or a file that cannot be read is for the check itself to report.
 */
public final class SubjectRecorder {
  private final Instant started = now();
  private BackendInfo info = new BackendInfo("", Set.of());
  private int nodes = 1;
  private List<String> instances = List.of();
  private String target = "";
  private Optional<GraphFingerprint> graph = Optional.empty();
  private String otherGraph = "";
  private String firstUpdate = "";
  private @Nullable StreamsSubject updateStreams;
  private String input = "";
  private String inputFingerprint = "";

  private static Instant now() {
    return Instant.now().truncatedTo(ChronoUnit.MILLIS);
  }

  /** Runs a step that records something, and leaves its fields empty if the step fails. */
  public SubjectRecorder ifReadable(Runnable step) {
    try {
      step.run();
    } catch (SnbException e) {
      // The command meets the same failure, and reports it.
    }
    return this;
  }

  public SubjectRecorder target(String url) {
    target = Secrets.url(url);
    return this;
  }

  public SubjectRecorder backend(Backend backend) {
    return ifReadable(() -> backend(backend.info()));
  }

  public SubjectRecorder backend(BackendInfo described) {
    info = described;
    graph = GraphFingerprint.parse(described.dataset()).or(() -> graph);
    return this;
  }

  /** Records that the backend is one of this many nodes, and those that the command has reached. */
  public SubjectRecorder nodes(int known, List<String> reached) {
    nodes = known;
    instances = List.copyOf(reached);
    return this;
  }

  /** Takes the graph's fingerprint from the files, unless the backend has reported one. */
  public SubjectRecorder graph(Dataset dataset, Progress progress) {
    // After Ctrl-C there is only time to write the result.
    if (graph.isEmpty() && !Thread.currentThread().isInterrupted()) {
      graph = GraphFingerprint.ifQuick(dataset, Optional.empty(), progress);
    }
    return this;
  }

  /** Records the fingerprint of another workload's data set. */
  public SubjectRecorder dataset(String fingerprint) {
    otherGraph = fingerprint;
    return this;
  }

  /** Records the data set of a command that draws its operations from the update streams. */
  public SubjectRecorder dataset(Dataset dataset, Progress progress) {
    return graph(dataset, progress).streams(UpdateStreams.files(dataset));
  }

  public SubjectRecorder streams(List<Path> files) {
    return files.isEmpty() ? this : ifReadable(() -> readStreams(files));
  }

  private void readStreams(List<Path> files) {
    try (Stream<ScheduledUpdate> updates = UpdateStreams.merged(files)) {
      updates.findFirst().map(ScheduledUpdate::update).ifPresent(this::firstUpdate);
    }
    inputFingerprint = FileFingerprints.ofBeginnings(files);
    input = files.size() + " update streams";
    updateStreams = StreamsSubject.of(files);
  }

  public SubjectRecorder firstUpdate(Update update) {
    firstUpdate = FileFingerprints.ofText(update.type() + JsonCodec.ascii(update));
    return this;
  }

  /** Records the files that a command reads whole. */
  public SubjectRecorder input(List<Path> files) {
    input = files.stream().map(Path::toString).collect(Collectors.joining(", "));
    inputFingerprint = "";
    return ifReadable(() -> inputFingerprint = FileFingerprints.ofWhole(files));
  }

  /** Records many files of one folder, whose paths would fill a page. */
  public SubjectRecorder inputFolder(List<Path> files) {
    input(files);
    input = "%s files in %s".formatted(files.size(), files.get(0).toAbsolutePath().getParent());
    return this;
  }

  /** Returns the subject of a run that is still going on. */
  public ResultSubject soFar() {
    return subject(started, null);
  }

  /** Returns the subject of a result that is complete now. */
  public ResultSubject finish() {
    return subject(started, now());
  }

  /** Returns the subject of a result about a run that took place earlier. */
  public ResultSubject during(Instant began, Instant ended) {
    return subject(began, ended);
  }

  private ResultSubject subject(Instant began, @Nullable Instant ended) {
    return new ResultSubject(
        Secrets.BY_POSITION.hide(info.name()),
        info.instance(),
        info.unsynced(),
        target,
        graph.map(GraphFingerprint::id).orElse(otherGraph),
        firstUpdate,
        input,
        inputFingerprint,
        began,
        ended,
        "",
        ClusterSubject.of(info.topology(), nodes, instances),
        updateStreams);
  }
}
