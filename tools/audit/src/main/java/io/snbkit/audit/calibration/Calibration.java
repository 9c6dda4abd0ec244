package io.snbkit.audit.calibration;

import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Vertex;
import io.snbkit.files.ScratchFolder;
import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.results.json.DiskJson;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.limits.Ranges;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Times a whole IS1 call on each transport, against the reference server in another process.
 *
 * @param threads the counts to sweep; 1 is always among them, since the headline figures need it
 * @param timeEach the time for each transport at each count
 * @param whyNoFio what the result says if there is no {@code fio}
 */
public record Calibration(
    Set<Transport> transports,
    List<Integer> threads,
    Duration timeEach,
    Duration warmUpLimit,
    Path syncFolder,
    Optional<Fio> fio,
    String whyNoFio) {
  private static final Duration LONGEST_FIO_JOB = Duration.ofSeconds(1);
  private static final Duration LONGEST_SYNC_TEST = Duration.ofSeconds(2);

  public Calibration {
    threads.forEach(count -> Ranges.threads("a thread count", count));
    threads = Stream.concat(Stream.of(1), threads.stream()).distinct().sorted().toList();
  }

  public CalibrationReport run(Progress progress) {
    long start = System.nanoTime();
    double syncs =
        SyncRate.writesPerSecond(syncFolder, Collections.min(List.of(timeEach, LONGEST_SYNC_TEST)));
    try (ScratchFolder data = new ScratchFolder()) {
      Generator.SAMPLE.write(data.path, progress);
      List<Backend> backends = new ArrayList<>();
      try (PeerProcess server = ReferencePeer.start(data.path)) {
        List<Vertex.Person> persons = Contender.personsOf(data.path);
        List<Contender> contenders = new ArrayList<>(List.of(Contender.floor(server)));
        for (Transport transport : EnumSet.copyOf(transports)) {
          Backend backend = ReferencePeer.connect(server, transport);
          backends.add(backend);
          contenders.add(Contender.profiles(transport.id(), server, backend, persons));
        }
        try (InterleavedBenchmark benchmark = new InterleavedBenchmark(contenders, threads)) {
          boolean warm = benchmark.warmUp(warmUpLimit, progress);
          List<Score> scores = benchmark.run(timeEach, progress);
          return new CalibrationReport(
              scores,
              syncFolder,
              syncs,
              disk(progress),
              warm,
              Duration.ofNanos(System.nanoTime() - start));
        }
      } catch (IOException e) {
        throw PeerProcess.lost(e);
      } finally {
        backends.forEach(Backend::close);
      }
    }
  }

  /** The disk comes last, so that its write-back does not disturb the transports. */
  private DiskJson disk(Progress progress) {
    if (fio.isEmpty() || Thread.currentThread().isInterrupted()) {
      return DiskBaseline.unmeasured(syncFolder, fio.isEmpty() ? whyNoFio : "fio was not reached");
    }
    return new DiskBaseline(
            fio.get(), Collections.min(List.of(timeEach, LONGEST_FIO_JOB)), progress)
        .measure(syncFolder, syncFolder.toFile().getUsableSpace());
  }
}
