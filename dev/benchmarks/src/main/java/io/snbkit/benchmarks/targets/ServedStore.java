package io.snbkit.benchmarks.targets;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.sdk.UnavailableException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code snbkit serve} on a store, which syncs every update. */
final class ServedStore implements AutoCloseable {
  private static final Pattern READY =
      Pattern.compile("ready.*(http://[\\d.:]+).*(grpc://[\\d.:]+).*");

  final String httpUrl;
  final String grpcUrl;
  final double secondsUntilReady;
  private final Process process;

  ServedStore(Path store) throws IOException {
    long start = System.nanoTime();
    process =
        Programs.builder(
                Programs.SNBKIT,
                "serve",
                "--store",
                store,
                "--http-port",
                0,
                "--grpc-port",
                0,
                "--allow-reset")
            .start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
    Matcher ready =
        process
            .inputReader(UTF_8)
            .lines()
            .map(READY::matcher)
            .filter(Matcher::matches)
            .findFirst()
            .orElseThrow(
                () -> new UnavailableException("snbkit serve has ended; try it on " + store));
    secondsUntilReady = (System.nanoTime() - start) / 1e9;
    httpUrl = ready.group(1);
    grpcUrl = ready.group(2);
  }

  ProcessHandle handle() {
    return process.toHandle();
  }

  void reset() throws IOException, InterruptedException {
    Programs.output(Programs.SNBKIT, "reset", "--target", httpUrl);
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
