package io.snbkit.bridge.internal.ldbc;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.DatasetFolder;
import io.snbkit.journal.internal.SubjectRecorder;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.internal.Instances;
import io.snbkit.sdk.internal.Secrets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a driver's properties tell of the database behind a {@code Db}, which cannot be asked. */
public final class DbDescription {
  private static final Pattern LOCATING_KEY =
      Pattern.compile(
          "(?i)(?!ldbc\\.snb\\.|results_dir|transport)"
              + ".*(url|uri|endpoint|host|port|address|server|dir|path|(db|database).?name"
              + "|graph|schema|keyspace|catalog|namespace).*");
  private static final List<String> TARGET_KEYS = List.of("url", "endpoint", "host", "port");
  private static final String UPDATES_DIR = "ldbc.snb.interactive.updates_dir";

  private DbDescription() {}

  /** Lets the keys that locate the database stand in for an instance that the Db does not name. */
  public static BackendInfo located(BackendInfo info, Map<String, String> properties) {
    List<String> addresses =
        new TreeMap<>(properties)
            .entrySet().stream()
                .filter(entry -> LOCATING_KEY.matcher(entry.getKey()).matches())
                .map(
                    entry ->
                        entry.getKey()
                            + "://"
                            + Secrets.value(entry.getKey(), entry.getValue().strip()))
                .toList();
    return info.instance().isEmpty() && !addresses.isEmpty()
        ? info.withInstance(Instances.at(info.name(), addresses))
        : info;
  }

  public static void addTarget(SubjectRecorder recorder, Map<String, String> properties) {
    recorder.target(
        TARGET_KEYS.stream()
            .flatMap(key -> Stream.ofNullable(properties.get(key)))
            .map(Secrets::url)
            .collect(Collectors.joining(",")));
  }

  /** This is not for a validation, which reads no data set, whatever the properties name. */
  public static void addDataset(
      SubjectRecorder recorder, Map<String, String> properties, Progress progress) {
    String updates = properties.getOrDefault(UPDATES_DIR, "").strip();
    if (!updates.isEmpty() && Files.isDirectory(Path.of(updates))) {
      Path folder = Path.of(updates);
      recorder.streams(DatasetFolder.streamsIn(folder));
      DatasetFolder.owning(folder, DatasetFolder::streamFolder)
          .ifPresent(graph -> recorder.graph(graph, progress));
    }
  }
}
