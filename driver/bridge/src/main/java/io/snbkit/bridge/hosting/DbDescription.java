package io.snbkit.bridge.hosting;

import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.driver.formats.properties.PlayedStreams;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.secrets.Secrets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Describes the database behind a {@code Db}, which cannot be asked, from its properties. */
public final class DbDescription {
  private static final Pattern LOCATING_KEY =
      Pattern.compile(
          "(?i)(?!ldbc\\.snb\\.|results_dir|transport)"
              + ".*(url|uri|endpoint|host|port|address|server|dir|path|(db|database).?name"
              + "|graph|schema|keyspace|catalog|namespace).*");
  private static final List<String> TARGET_KEYS = List.of("url", "endpoint", "host", "port");

  private DbDescription() {}

  /** Lets the keys that locate the database stand in for an instance that the Db does not name. */
  public static BackendInfo located(BackendInfo info, Map<String, String> properties) {
    List<String> addresses =
        new TreeSet<>(properties.keySet())
            .stream()
                .filter(LOCATING_KEY.asMatchPredicate())
                .map(
                    key ->
                        key + "://" + Secrets.value(key, properties.getOrDefault(key, "").strip()))
                .toList();
    return info.instance().isEmpty() && !addresses.isEmpty()
        ? info.withInstance(InstanceIds.at(info.name(), addresses))
        : info;
  }

  public static void addTarget(SubjectRecorder recorder, Map<String, String> properties) {
    recorder.target(
        TARGET_KEYS.stream()
            .flatMap(key -> Stream.ofNullable(properties.get(key)))
            .map(Secrets::url)
            .collect(Collectors.joining(",")));
  }

  /** Records the run's data set. A validation reads none, whatever its properties name. */
  public static void addDataset(
      SubjectRecorder recorder, Map<String, String> properties, Progress progress) {
    String updates = properties.getOrDefault(DriverKeys.UPDATES_DIR, "").strip();
    if (!updates.isEmpty() && Files.isDirectory(Path.of(updates))) {
      Path folder = Path.of(updates);
      recorder.streams(PlayedStreams.in(folder, OperationType.Kind.UPDATE.types()));
      DriverProperties keys = DriverProperties.of(properties, "the properties");
      recorder.ifReadable(
          () -> DriverRun.dataset(keys).ifPresent(graph -> recorder.graph(graph, progress)));
    }
  }
}
