package io.snbkit.benchmarks.targets;

import io.snbkit.audit.internal.calibration.Contender;
import io.snbkit.audit.internal.calibration.Peer;
import io.snbkit.audit.internal.calibration.ReferencePeer;
import io.snbkit.audit.internal.calibration.Score;
import io.snbkit.dataset.Vertex;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.internal.Transport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** IS1 on each transport, beside raw TCP and beside the client that audited connectors use. */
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

  static void measure(Path data, Findings findings) throws IOException {
    List<Vertex.Person> persons = Contender.personsOf(data);
    List<Backend> backends = new ArrayList<>();
    List<Score> scores;
    try (Peer server = ReferencePeer.start(data);
        Peer binary = new Peer(BinaryHttp.class, "embedded:" + data)) {
      List<Contender> contenders = new ArrayList<>(List.of(Contender.floor(server)));
      for (Transport transport : Transport.values()) {
        Backend backend = ReferencePeer.connect(server, transport);
        backends.add(backend);
        contenders.add(Contender.profiles(transport.id(), server, backend, persons));
      }
      contenders.add(
          Contender.profiles(AUDITED, binary, BinaryHttp.client(binary.address(0)), persons));
      scores = Contests.run(contenders, THREADS);
      backends.forEach(Backend::close);
    }
    Findings.header(
        "IS1", "Threads", "Calls a second", "p50 µs", "p99 µs", "CPU µs: client", "server");
    scores.forEach(
        score ->
            Findings.row(
                score.name,
                score.threads,
                score.callsPerSecond(),
                score.p50Micros(),
                score.micros(99).orElseThrow(),
                score.clientCpuMicros(),
                score.serverCpuMicros()));
    double floor = Contests.find(scores, Contender.FLOOR, 1).p50Micros();
    TIMES_FLOOR.forEach(
        (transport, target) ->
            findings.atMost(
                "IS1 p50 on `%s` ÷ TCP round trip".formatted(transport.id()),
                target,
                Contests.find(scores, transport.id(), 1).p50Micros() / floor));
    for (int threads : THREADS) {
      findings.atLeast(
          "Calls a second, `http-lean` ÷ default OkHttp, threads: " + threads,
          2.5,
          Contests.find(scores, Transport.HTTP_LEAN.id(), threads).callsPerSecond()
              / Contests.find(scores, AUDITED, threads).callsPerSecond());
    }
  }
}
