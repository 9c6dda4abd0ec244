package io.snbkit.bi.run;

import io.snbkit.bi.catalogue.Answer;
import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.targets.BiTarget;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.BackendInfo;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A target with no data and a clock of its own, which records its calls. */
final class FakeTarget implements BiTarget {
  /** A read takes this much longer than the time that it reports. */
  static final Duration CONVERSION = Duration.ofMillis(1);

  final List<String> calls = new ArrayList<>();
  final Set<BiQuery> implemented = EnumSet.allOf(BiQuery.class);
  Consumer<String> beforeCall = call -> {};
  Duration applyTime = Duration.ofSeconds(10);
  Duration readTime = Duration.ofMillis(4);
  long nanos;

  private Duration call(String name, Duration time) {
    beforeCall.accept(name);
    calls.add(name);
    nanos += time.toNanos();
    return time;
  }

  @Override
  public BackendInfo describe() {
    return new BackendInfo("Fake|DB \"1\"", Set.of());
  }

  @Override
  public Set<BiQuery> implemented() {
    return implemented;
  }

  @Override
  public Duration load(BiDataset data, Progress progress) {
    return call("load", Duration.ofHours(2));
  }

  @Override
  public Duration apply(BiDataset data, LocalDate day) {
    return call("apply " + day, applyTime);
  }

  @Override
  public Map<BiQuery, Duration> precompute() {
    call("precompute", Duration.ofSeconds(3));
    return new TreeMap<>(
        Map.of(BiQuery.BI4, Duration.ofSeconds(1), BiQuery.BI19, Duration.ofSeconds(2)));
  }

  @Override
  public TimedAnswer read(Read read) {
    call(read.variant() + " " + read.texts().values(), readTime.plus(CONVERSION));
    return new TimedAnswer(new Answer(read, List.of()), readTime);
  }

  @Override
  public Map<RowCount, Long> counts() {
    throw new AssertionError("a run must not spend time on counts");
  }

  @Override
  public void close() {}
}
