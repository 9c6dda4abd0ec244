package io.snbkit.audit.internal;

import io.snbkit.bridge.internal.ServerAddress;
import io.snbkit.bridge.internal.ldbc.DbDescription;
import io.snbkit.bridge.internal.ldbc.LdbcProvider;
import io.snbkit.dataset.Progress;
import io.snbkit.journal.internal.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.Endpoint;
import io.snbkit.sdk.internal.Names;
import io.snbkit.workload.internal.DriverKeys;
import io.snbkit.workload.internal.DriverProperties;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** snbkit's own {@code Db} classes, which can be reached without the driver. */
public enum Connector {
  // By name, since the classes cannot be loaded without the driver.
  HTTP("io.snbkit.http.HttpDb", Endpoint.HTTP_PORT),
  GRPC("io.snbkit.grpc.GrpcDb", Endpoint.GRPC_PORT);

  public static final String JOURNAL = "journal";
  public static final List<String> ADDRESS = List.of("url", "host", "port");

  /** The keys that they read, or take without effect. */
  public static final List<String> KEYS =
      Stream.of(
              ADDRESS,
              Endpoint.KEYS,
              List.of(
                  JOURNAL,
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

  /** The properties with the connector and the address of this URL, if one of them speaks it. */
  public static Optional<DriverProperties> aimedAt(String url, DriverProperties keys) {
    return Arrays.stream(values())
        .filter(one -> url.matches("(?is)" + one.name() + "s?://.*"))
        .findFirst()
        .map(one -> keys.without(ADDRESS).with(DriverKeys.DB, one.className).with("url", url));
  }

  public String url(DriverProperties keys) {
    return ServerAddress.url(keys.asMap(), Names.id(this), port);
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
                    keys.without(List.of(JOURNAL)).asMap(),
                    classPath));
  }
}
