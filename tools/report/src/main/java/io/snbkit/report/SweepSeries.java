package io.snbkit.report;

import io.snbkit.results.json.SweepJson;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The points of one sweep for which the backend gave the same name and the same state of syncing.
 *
 * @param letter tells it from the other series of a report
 */
record SweepSeries(
    String letter,
    SweepResult sweep,
    String backend,
    SweepJson.Sync sync,
    List<SweepJson.Point> points) {
  private static final int LETTERS = 26;

  static List<SweepSeries> of(List<SweepResult> sweeps) {
    List<SweepSeries> all = new ArrayList<>();
    for (SweepResult sweep : sweeps) {
      Map<Map.Entry<String, SweepJson.Sync>, List<SweepJson.Point>> groups = new LinkedHashMap<>();
      for (SweepJson.Point point : sweep.fields().points()) {
        groups
            .computeIfAbsent(Map.entry(point.backend(), point.sync()), key -> new ArrayList<>())
            .add(point);
      }
      groups.forEach(
          (key, points) ->
              all.add(
                  new SweepSeries(
                      letter(all.size()), sweep, key.getKey(), key.getValue(), points)));
    }
    return all;
  }

  private static String letter(int index) {
    return Character.toString('A' + index % LETTERS) + (index < LETTERS ? "" : index / LETTERS + 1);
  }

  String syncInWords() {
    return switch (sync) {
      case ON -> "sync on";
      case OFF -> "sync off";
      case UNKNOWN -> "sync not stated";
    };
  }

  /** Names the series by what its backend said, and marks what only the user did. */
  String label() {
    String own = sweep.fields().label();
    return letter + ": " + syncInWords() + (own.isEmpty() ? "" : ", user's label \"" + own + "\"");
  }
}
