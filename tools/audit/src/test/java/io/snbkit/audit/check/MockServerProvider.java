package io.snbkit.audit.check;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.sdk.transaction.Transactions;
import io.snbkit.testkit.FakeBackends;
import java.net.ConnectException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;

/**
 * Opens {@code mock:FOLDER}, a server that shell commands control without starting a JVM. It
 * answers while the process in the file {@code pid} lives. It holds the data set in the first line
 * of {@code held}, and loads that afresh whenever the file changes. With a file {@code replica}, it
 * shares the data of the folder above. With a file {@code tables}, it has a loader, which must not
 * be told to replace them.
 */
public final class MockServerProvider implements BackendProvider, BulkLoader {
  /** What a test has planted in the server of a folder. */
  static final Map<Path, UnaryOperator<Backend>> FAULTS = new ConcurrentHashMap<>();

  private static final Map<String, Backend> ENGINES = new ConcurrentHashMap<>();

  @Override
  public Set<String> schemes() {
    return Set.of("mock");
  }

  /** Returns the id of the server's process, if that runs. */
  static Optional<Long> pid(Path folder) {
    return read(folder.resolve("pid"))
        .flatMap(text -> ProcessHandle.of(Long.parseLong(text)))
        .filter(process -> process.info().command().isPresent())
        .map(ProcessHandle::pid);
  }

  private static Optional<String> read(Path file) {
    return Optional.of(file)
        .filter(Files::exists)
        .map(TextFiles::read)
        .map(String::strip)
        .filter(text -> !text.isEmpty());
  }

  @Override
  public Backend open(String url, Map<String, String> settings) {
    Path folder = Path.of(url.substring("mock:".length()));
    long pid = pid(folder).orElseThrow(() -> Failures.notSent(url, new ConnectException()));
    String life = Files.exists(folder.resolve("forgets")) ? " " + pid : "";
    Path data = Files.exists(folder.resolve("replica")) ? folder.getParent() : folder;
    Backend engine =
        read(data.resolve("held"))
            .map(held -> ENGINES.computeIfAbsent(data + held + life, unused -> load(held)))
            .orElseGet(() -> FakeBackends.refusing(ErrorCode.NOT_FOUND));
    Backend server =
        new ForwardingBackend() {
          @Override
          protected Backend target() {
            if (ProcessHandle.of(pid).isEmpty()) {
              throw Failures.notSent(url, new ConnectException());
            }
            return engine;
          }

          @Override
          public BackendInfo info() {
            return BackendInfo.complete("mock");
          }

          @Override
          public Optional<Transactions> transactions() {
            return Optional.empty();
          }

          @Override
          public void close() {}
        };
    return FAULTS.getOrDefault(folder, UnaryOperator.identity()).apply(server);
  }

  @Override
  public boolean canLoad(String url, Map<String, String> settings) {
    return Files.exists(tables(url));
  }

  @Override
  public List<Step> load(
      String url, Map<String, String> settings, Dataset dataset, Progress progress) {
    if (Boolean.parseBoolean(settings.get(REPLACE))) {
      throw new AssertionError("the user's tables would have been dropped");
    }
    throw new InvalidArgumentException(tables(url) + " is in the way");
  }

  private static Path tables(String url) {
    return Path.of(url.substring("mock:".length()), "tables");
  }

  private static Backend load(String held) {
    Dataset dataset = Dataset.open(Path.of(held.lines().findFirst().orElseThrow()));
    return EmbeddedBackend.load(dataset, Semantics.AUDIT, Progress.NONE);
  }
}
