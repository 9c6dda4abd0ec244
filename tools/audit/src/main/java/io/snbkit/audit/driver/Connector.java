package io.snbkit.audit.driver;

import io.snbkit.bridge.hosting.DbDescription;
import io.snbkit.bridge.hosting.LdbcProvider;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.protocol.remote.endpoint.ServerAddress;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.text.EnumNames;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** snbkit's own {@code Db} classes, which can be reached without the driver. */
public enum Connector {
  // The classes are named in text, since they cannot be loaded without the driver.
  HTTP("io.snbkit.http.HttpDb", Endpoint.HTTP_PORT),
  GRPC("io.snbkit.grpc.GrpcDb", Endpoint.GRPC_PORT);

  public static final List<String> ADDRESS = List.of("url", "host", "port");

  /** The keys that the connectors read, or accept without effect. */
  public static final List<String> KEYS =
      Stream.of(
              ADDRESS,
              Endpoint.KEYS,
              List.of(
                  DriverKeys.JOURNAL,
                  DriverKeys.JOURNAL_ANSWERS,
                  "maxRequests",
                  "maxRequestsPerHost",
                  "printQueryNames",
                  "printQueryStrings",
                  "printQueryResults"))
          .flatMap(List::stream)
          .toList();

  public final String className;
  private final int port;

  Connector(String className, int port) {
    this.className = className;
    this.port = port;
  }

  public static Optional<Connector> of(DriverProperties keys) {
    return Arrays.stream(values())
        .filter(one -> keys.text(DriverKeys.DB).equals(Optional.of(one.className)))
        .findFirst();
  }

  /** Returns the properties with this URL's connector and address, if a connector speaks it. */
  public static Optional<DriverProperties> aimedAt(String url, DriverProperties keys) {
    return Arrays.stream(values())
        .filter(one -> url.matches("(?is)" + one.name() + "s?://.*"))
        .findFirst()
        .map(one -> keys.without(ADDRESS).with(DriverKeys.DB, one.className).with("url", url));
  }

  public String url(DriverProperties keys) {
    return ServerAddress.url(keys.asMap(), EnumNames.id(this), port);
  }

  /** Records the backend, the target and the data set that the properties name. */
  public static void describe(DriverProperties keys, SubjectRecorder subject, Progress progress) {
    identify(keys, subject);
    DbDescription.addTarget(subject, keys.asMap());
    DbDescription.addDataset(subject, keys.asMap(), progress);
  }

  /** Only snbkit's connectors are asked, since another class needs the driver to start. */
  public static void identify(DriverProperties keys, SubjectRecorder subject) {
    if (of(keys).isPresent()) {
      try (Backend backend = open(keys, "")) {
        subject.backend(backend);
      } catch (SnbException e) {
        // The command meets the same failure, and reports it.
      }
    } else {
      keys.text(DriverKeys.DB)
          .map(db -> DbDescription.located(BackendInfo.complete(db), keys.asMap()))
          .ifPresent(subject::backend);
    }
  }

  /** Opens whichever {@code Db} the properties name. */
  public static Backend open(DriverProperties keys, String classPath) {
    return of(keys)
        .map(own -> Backends.open(own.url(keys), keys.asMap()))
        .orElseGet(
            () ->
                LdbcProvider.open(
                    Path.of(keys.source(DriverKeys.DB)),
                    keys.without(List.of(DriverKeys.JOURNAL)).asMap(),
                    classPath));
  }
}
