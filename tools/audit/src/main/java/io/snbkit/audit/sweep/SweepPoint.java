package io.snbkit.audit.sweep;

import io.snbkit.sdk.providers.SyncSetting;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.workload.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The settings in which the runs of a sweep differ. An empty one is left at its default. */
public record SweepPoint(int readers, Optional<Integer> writers, Optional<SyncSetting> sync) {
  /**
   * Lists each combination once, from the fewest threads up, with on and off next to each other.
   */
  public static List<SweepPoint> grid(
      List<Integer> readers, List<Integer> writers, List<SyncSetting> syncs) {
    List<SweepPoint> points = new ArrayList<>();
    for (Optional<Integer> writing : orDefault(writers)) {
      for (int reading : readers.stream().distinct().sorted().toList()) {
        orDefault(syncs).forEach(sync -> points.add(new SweepPoint(reading, writing, sync)));
      }
    }
    return points;
  }

  private static <T> List<Optional<T>> orDefault(List<T> values) {
    return values.isEmpty()
        ? List.of(Optional.empty())
        : values.stream().distinct().sorted().map(Optional::of).toList();
  }

  public Workload applyTo(Workload workload) {
    return writers.map(workload::writers).orElse(workload).readers(readers);
  }

  public Map<String, String> applyTo(Map<String, String> settings) {
    return sync.map(own -> own.addedTo(settings)).orElse(settings);
  }

  String folderName() {
    return "sweep-readers-"
        + readers
        + writers.map(count -> "-writers-" + count).orElse("")
        + sync.map(own -> "-sync-" + EnumNames.id(own)).orElse("");
  }
}
