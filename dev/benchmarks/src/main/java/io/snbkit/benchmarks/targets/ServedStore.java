package io.snbkit.benchmarks.targets;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.sdk.UnavailableException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code snbkit serve} on a store, which syncs every update, or on a data set. */
final class ServedStore implements AutoCloseable {
  private static final Pattern READY =
      Pattern.compile("ready.*(http://[\\d.:]+).*(grpc://[\\d.:]+).*");

  final double secondsUntilReady;
  private final String httpUrl;
  private final String grpcUrl;
  private final Process process;

  /** The option is {@code --store} or {@code --data}. */
  ServedStore(Path launcher, String option, Path folder) throws IOException {
    long start = System.nanoTime();
    process =
        Programs.start(
            Programs.builder(
                launcher,
                "serve",
                option,
                folder,
                "--http-port=0",
                "--grpc-port=0",
                "--allow-reset"));
    Matcher ready =
        process
            .inputReader(UTF_8)
            .lines()
            .map(READY::matcher)
            .filter(Matcher::matches)
            .findFirst()
            .orElseThrow(
                () ->
                    new UnavailableException(
                        "%s serve has ended; try it on %s".formatted(launcher, folder)));
    secondsUntilReady = (System.nanoTime() - start) / 1e9;
    httpUrl = ready.group(1);
    grpcUrl = ready.group(2);
  }

  String url(Transport transport) {
    return transport.among(httpUrl, grpcUrl);
  }

  ProcessHandle handle() {
    return process.toHandle();
  }

  void reset() throws IOException, InterruptedException {
    Programs.run(Programs.SNBKIT, "reset", "--target", httpUrl);
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
