package io.snbkit.bi.validation;

import io.snbkit.bi.catalogue.Answer;
import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.targets.BiTarget;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.BackendInfo;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A target whose answers and counts show how many batches it has applied, and that can fail. */
final class ScriptedTarget implements BiTarget {
  final List<String> calls = new ArrayList<>();
  final Map<String, Runnable> faults = new HashMap<>();
  final Set<BiQuery> implemented = EnumSet.allOf(BiQuery.class);
  BiConsumer<Integer, Map<RowCount, Long>> miscount = (batches, counts) -> {};
  ReferenceParts referenceParts = ReferenceParts.NONE;
  int applied;

  static Answer answer(Read read, int batches) {
    List<@Nullable Object> row = new ArrayList<>();
    for (Field column : read.variant().query().columns()) {
      row.add(
          switch (column.type()) {
            case ID, INT -> (long) batches;
            case FLOAT -> batches + 0.5;
            case BOOL -> true;
            case STRING, STRING_LIST -> "text";
            case DATE, DATETIME -> Instant.EPOCH;
          });
    }
    return new Answer(read, List.of(row));
  }

  static Map<RowCount, Long> countsAfter(int batches) {
    Map<RowCount, Long> counts = new EnumMap<>(RowCount.class);
    EnumSet.allOf(RowCount.class).forEach(count -> counts.put(count, 100_000L + batches));
    return counts;
  }

  private void call(String name) {
    calls.add(name);
    faults.getOrDefault(name, () -> {}).run();
  }

  @Override
  public BackendInfo describe() {
    return new BackendInfo("scripted", Set.of());
  }

  @Override
  public Set<BiQuery> implemented() {
    return implemented;
  }

  @Override
  public ReferenceParts referenceParts() {
    return referenceParts;
  }

  @Override
  public Duration load(BiDataset data, Progress progress) {
    call("load");
    return Duration.ZERO;
  }

  @Override
  public Duration apply(BiDataset data, LocalDate day) {
    call(day.toString());
    applied++;
    return Duration.ZERO;
  }

  @Override
  public Map<BiQuery, Duration> precompute() {
    call("precompute");
    return Map.of();
  }

  @Override
  public TimedAnswer read(Read read) {
    call(read.variant().toString());
    return new TimedAnswer(answer(read, applied), Duration.ZERO);
  }

  @Override
  public Map<RowCount, Long> counts() {
    call("count");
    Map<RowCount, Long> counts = countsAfter(applied);
    miscount.accept(applied, counts);
    return counts;
  }

  @Override
  public void close() {
    call("close");
  }
}
