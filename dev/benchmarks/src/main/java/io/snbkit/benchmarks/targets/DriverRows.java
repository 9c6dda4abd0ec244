package io.snbkit.benchmarks.targets;

import io.snbkit.audit.calibration.PeerProcess;
import io.snbkit.audit.driver.OfficialDriver;
import io.snbkit.benchmarks.limit.BareSocket;
import io.snbkit.benchmarks.limit.LimitDb;
import io.snbkit.benchmarks.limit.RecordingDb;
import io.snbkit.benchmarks.targets.DriverContender.Database;
import io.snbkit.benchmarks.targets.DriverContender.Driver;
import io.snbkit.benchmarks.targets.DriverContender.Rounds;
import io.snbkit.bridge.hosting.DriverClassPath;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.mix.ScaleFactor;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs the official driver unthrottled, with two read threads. The mix is that of the data set's
 * scale factor, and at least that of 1, below which the driver would run every complex read after
 * every update. The data set's own update interleave keeps the updates' share as that mix has it.
 */
final class DriverRows {
  private static final Map<String, Double> SHARE_OF_LIMIT = Map.of("http", 0.6, "grpc", 0.45);
  private static final double TIMES_BASELINE = 2;
  // These served the driver best before it was given options that fit its run.
  private static final List<String> BASELINE_OPTIONS =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseParallelGC");
  // A first run of 3 s at this rate makes a server's JVM compile most of its code.
  private static final long OUR_RATE = 30_000;
  private static final long PEERS_RATE = 300;

  private final Setup setup;
  private final Set<Transport> transports;
  private final Dataset dataset;
  private final long interleave;
  private final ScaleFactor scaleFactor;

  DriverRows(Setup setup, Set<Transport> transports) {
    this.setup = setup;
    this.transports = transports;
    dataset = Dataset.open(setup.data());
    interleave = Mix.of(dataset, new RunSettings()).updateInterleave();
    scaleFactor = ScaleFactor.nearest(interleave);
  }

  /** Compares each protocol with the bare-socket limit and with the baseline, on the reads. */
  void measureReads(@Nullable Path baseline, TargetTable table)
      throws IOException, InterruptedException {
    DriverProperties workload = workload(OperationType.Kind.UPDATE.types());
    try (ServedStore server = setup.serve();
        ServedStore old = baseline == null ? null : serveBaseline(baseline);
        PeerProcess bare = new PeerProcess(BareSocket.class)) {
      DriverContender limit = limit(workload, server, bare);
      Map<String, List<DriverContender>> ours = connectors("", fitted(""), workload, server);
      Map<String, List<DriverContender>> theirs =
          baseline == null || old == null
              ? Map.of()
              : connectors(
                  "the baseline's ",
                  new Driver(DriverClassPath.of(baseline, ""), keys -> BASELINE_OPTIONS),
                  workload,
                  old);
      List<DriverContender> paced = Stream.concat(all(ours).stream(), Stream.of(limit)).toList();
      paced.forEach(contender -> contender.keepPaceWith(paced.get(0)));
      play("Official driver, updates off", paced, all(theirs));
      for (Map.Entry<String, List<DriverContender>> protocol : ours.entrySet()) {
        Rounds best = best(protocol.getValue());
        String what = "Official driver, updates off: %s ÷ ".formatted(best.name());
        table.atLeast(
            what + limit.name,
            SHARE_OF_LIMIT.getOrDefault(protocol.getKey(), 1.0),
            best.rates(),
            limit.rounds().rates());
        List<DriverContender> before = theirs.get(protocol.getKey());
        if (before == null) {
          table.needs(what + "the baseline", "--baseline");
        } else {
          Rounds bestBefore = best(before);
          table.atLeast(what + bestBefore.name(), TIMES_BASELINE, best.rates(), bestBefore.rates());
        }
      }
    }
  }

  /** Compares the best transport with the fastest peer that has a {@code Db}, on the whole mix. */
  void measureUpdates(List<Rival> rivals, Set<OperationType> without, TargetTable table)
      throws IOException, InterruptedException {
    DriverProperties workload = workload(without);
    List<DriverContender> theirs = new ArrayList<>();
    for (Rival rival : rivals) {
      if (rival.properties.isPresent()) {
        rival.ensureLoaded();
        theirs.add(
            new DriverContender(
                rival.name,
                fitted(rival.classPath),
                workload.over(rival.properties.get()),
                new Database(Optional.empty(), new StreamPosition(rival::load), PEERS_RATE)));
      }
    }
    if (theirs.isEmpty()) {
      table.needs("Official driver, synced updates", "--peer FILE.properties");
      return;
    }
    try (ServedStore server = setup.serve()) {
      List<DriverContender> ours = all(connectors("", fitted(""), workload, server));
      play("Official driver, synced updates", ours, theirs);
      Rounds best = best(ours);
      Rounds fastest = best(theirs);
      table.atLeast(
          "Official driver, synced updates, scale factor %s: %s ÷ %s"
              .formatted(scaleFactor.label, best.name(), fastest.name()),
          isBelowOne() ? 10 : 30,
          best.rates(),
          fastest.rates());
    }
  }

  private boolean isBelowOne() {
    return scaleFactor.compareTo(ScaleFactor.SF1) < 0;
  }

  private DriverProperties workload(Collection<OperationType> without) {
    DriverProperties keys =
        shipped("workload")
            .with(DriverKeys.MODE, DriverKeys.BENCHMARK)
            .with("status", 0)
            .with(DriverKeys.THREADS, 2)
            .with(DriverKeys.UNTHROTTLED, true)
            .with(DriverKeys.RATIO, 1)
            .with(DriverKeys.SCALE_FACTOR, (isBelowOne() ? ScaleFactor.SF1 : scaleFactor).label)
            .with(DriverKeys.INTERLEAVE, interleave)
            .with(DriverKeys.PARAMETERS_DIR, setup.data().resolve("substitution_parameters"))
            .with(DriverKeys.UPDATES_DIR, UpdateStreams.folder(dataset));
    for (OperationType type : without) {
      keys = keys.with(DriverKeys.enable(type), false);
    }
    return keys;
  }

  private static DriverProperties shipped(String name) {
    return DriverProperties.read(
        List.of(Programs.HOME.resolve("properties").resolve(name + ".properties")));
  }

  /** Returns the driver as {@code snbkit driver} starts it. */
  private static Driver fitted(String classPath) {
    return new Driver(
        DriverClassPath.of(Programs.HOME, classPath),
        new OfficialDriver(Programs.HOME, classPath, List.of())::fittedOptions);
  }

  private ServedStore serveBaseline(Path baseline) throws IOException, InterruptedException {
    Path store = setup.scratch().resolve("baseline");
    Programs.load(Programs.launcher(baseline), setup.data(), store);
    return new ServedStore(Programs.launcher(baseline), "--store", store);
  }

  /** Records a run against our server, and returns the contender that replays its sizes. */
  private DriverContender limit(DriverProperties workload, ServedStore server, PeerProcess bare)
      throws IOException, InterruptedException {
    // The other jars of this module would replace the driver's own libraries.
    Driver driver =
        fitted(Programs.HOME.resolve("dev/benchmarks/target/benchmarks.jar").toString());
    DriverProperties keys = workload.with(LimitDb.CALLS, setup.scratch().resolve("calls"));
    DriverContender recording =
        new DriverContender(
            "recording the sizes",
            driver,
            keys.with(DriverKeys.DB, RecordingDb.NAME).with("url", server.url(Transport.HTTP_LEAN)),
            database(server.handle(), server::reset));
    recording.run(setup);
    // The driver writes the recording as it ends.
    recording.latest();
    return new DriverContender(
        "the bare-socket limit",
        driver,
        keys.with(DriverKeys.DB, LimitDb.NAME).with(LimitDb.PORT, bare.address(0)),
        database(bare.handle(), () -> {}));
  }

  private static Database database(ProcessHandle server, StreamPosition.Rewind rewind) {
    return new Database(Optional.of(server), new StreamPosition(rewind), OUR_RATE);
  }

  /** Returns a contender for each transport, by its protocol. */
  private Map<String, List<DriverContender>> connectors(
      String owner, Driver driver, DriverProperties workload, ServedStore server) {
    Database database = database(server.handle(), server::reset);
    Map<String, List<DriverContender>> byProtocol = new TreeMap<>(Comparator.reverseOrder());
    for (Transport transport : transports) {
      String url = server.url(transport);
      String protocol = URI.create(url).getScheme();
      DriverProperties keys = workload.over(shipped(protocol)).with("url", url);
      byProtocol
          .computeIfAbsent(protocol, unused -> new ArrayList<>())
          .add(
              new DriverContender(
                  "%s`%s`".formatted(owner, transport.id()), driver, keys, database));
    }
    return byProtocol;
  }

  private static List<DriverContender> all(Map<String, List<DriverContender>> byProtocol) {
    return byProtocol.values().stream().flatMap(List::stream).toList();
  }

  private void play(String title, List<DriverContender> ours, List<DriverContender> theirs)
      throws IOException, InterruptedException {
    List<DriverContender> contenders = Stream.concat(ours.stream(), theirs.stream()).toList();
    for (int round = 0; round <= setup.rounds(); round++) {
      for (DriverContender contender : contenders) {
        contender.run(setup);
      }
    }
    Rounds.printHeader(title);
    for (DriverContender contender : contenders) {
      contender.rounds().print();
    }
    Rounds first = contenders.get(0).rounds();
    for (DriverContender contender : contenders) {
      Rounds rounds = contender.rounds();
      for (DriverFigures run : rounds.figures()) {
        run.requireSameMix(rounds.name(), first.figures().get(0), first.name());
      }
    }
  }

  private static Rounds best(List<DriverContender> contenders)
      throws IOException, InterruptedException {
    List<Rounds> all = new ArrayList<>();
    for (DriverContender contender : contenders) {
      all.add(contender.rounds());
    }
    return Collections.max(all, Comparator.comparingDouble(Rounds::rate));
  }
}
