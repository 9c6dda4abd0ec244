package io.snbkit.benchmarks.targets;

import io.snbkit.audit.calibration.Contender;
import io.snbkit.audit.calibration.PeerProcess;
import io.snbkit.audit.calibration.ReferencePeer;
import io.snbkit.audit.calibration.Score;
import io.snbkit.dataset.Vertex;
import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.sdk.Backend;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Times IS1 on each transport, beside raw TCP and the client that audited connectors use. */
final class TransportRows {
  private static final String AUDITED = "default OkHttp, binary";
  private static final List<Integer> THREADS = List.of(1, 8);
  private static final Map<Transport, Double> TIMES_FLOOR =
      new EnumMap<>(
          Map.of(
              Transport.HTTP_LEAN,
              3.0,
              Transport.GRPC_STREAM,
              5.5,
              Transport.OKHTTP,
              8.5,
              Transport.GRPC,
              10.0));

  private TransportRows() {}

  static void measure(Path data, TargetTable table) throws IOException {
    List<Vertex.Person> persons = Contender.personsOf(data);
    List<Backend> backends = new ArrayList<>();
    List<Score> scores;
    try (PeerProcess server = ReferencePeer.start(data);
        PeerProcess binary = new PeerProcess(BinaryHttp.class, "embedded:" + data)) {
      List<Contender> contenders = new ArrayList<>(List.of(Contender.floor(server)));
      for (Transport transport : Transport.values()) {
        Backend backend = ReferencePeer.connect(server, transport);
        backends.add(backend);
        contenders.add(Contender.profiles(transport.id(), server, backend, persons));
      }
      contenders.add(
          Contender.profiles(AUDITED, binary, BinaryHttp.client(binary.address(0)), persons));
      scores = InterleavedRuns.run(contenders, THREADS);
      backends.forEach(Backend::close);
    }
    TargetTable.header(
        "IS1", "Threads", "Calls a second", "p50 µs", "p99 µs", "CPU µs: client", "server");
    scores.forEach(
        score ->
            TargetTable.row(
                score.name,
                score.threads,
                score.callsPerSecond(),
                score.p50Micros(),
                score.micros(99).orElseThrow(),
                score.clientCpuMicros(),
                score.serverCpuMicros()));
    double floor = InterleavedRuns.find(scores, Contender.FLOOR, 1).p50Micros();
    TIMES_FLOOR.forEach(
        (transport, target) ->
            table.atMost(
                "IS1 p50 on `%s` ÷ TCP round trip".formatted(transport.id()),
                target,
                InterleavedRuns.find(scores, transport.id(), 1).p50Micros() / floor));
    for (int threads : THREADS) {
      table.atLeast(
          "Calls a second, `http-lean` ÷ default OkHttp, threads: " + threads,
          2.5,
          InterleavedRuns.find(scores, Transport.HTTP_LEAN.id(), threads).callsPerSecond()
              / InterleavedRuns.find(scores, AUDITED, threads).callsPerSecond());
    }
  }
}
