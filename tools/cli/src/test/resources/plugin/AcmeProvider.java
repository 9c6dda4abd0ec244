package com.example.acme;

import com.fasterxml.jackson.core.Version;
import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Resettable;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.spi.ForwardingBackend;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A vendor's plug-in: {@code acme:FILE} answers from the data set that a load noted in FILE. */
public final class AcmeProvider implements BackendProvider, BulkLoader, Resettable {
  @Override
  public Set<String> schemes() {
    return Set.of("acme");
  }

  @Override
  public List<Step> load(
      String url, Map<String, String> settings, Dataset dataset, Progress progress) {
    note(url, dataset.folder().toString());
    return List.of(new Step("import", Duration.ofSeconds(2)));
  }

  @Override
  public void reset(String url, Map<String, String> settings) {
    note(url, "reset");
  }

  @Override
  public Backend open(String url, Map<String, String> settings) {
    String name = "Acme with " + Version.describe();
    System.out.println("logging in with " + settings.get("password"));
    Backend engine = Backends.open("embedded:" + notes(url).get(0));
    return new ForwardingBackend() {
      @Override
      protected Backend target() {
        return engine;
      }

      @Override
      public BackendInfo info() {
        return BackendInfo.complete(name);
      }

      @Override
      public <R> R execute(Operation<R> operation) {
        if (Thread.currentThread().getContextClassLoader() != getClass().getClassLoader()) {
          throw new IllegalStateException("the vendor's libraries would not find their resources");
        }
        if (url.endsWith("faulty")) {
          throw new IllegalStateException("planted");
        }
        return engine.execute(operation);
      }
    };
  }

  private static Path file(String url) {
    return Path.of(url.substring("acme:".length()));
  }

  private static List<String> notes(String url) {
    try {
      return Files.readAllLines(file(url));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void note(String url, String line) {
    try {
      Files.write(file(url), List.of(line), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
