package io.snbkit.bi.data;

import io.snbkit.dataset.layout.NamedScaleFactor;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The size of a data set, by which both scores are multiplied.
 *
 * @param source says how it was found, as in {@code from the snapshot's 68,673 persons}
 */
public record ScaleFactor(double value, String source) {
  /** The persons in the snapshot of each standard scale factor. */
  private static final NavigableMap<Long, Double> STANDARD =
      new TreeMap<>(
          Map.ofEntries(
              Map.entry(1_639L, 0.1),
              Map.entry(10_295L, 1.0),
              Map.entry(25_066L, 3.0),
              Map.entry(68_673L, 10.0),
              Map.entry(170_654L, 30.0),
              Map.entry(473_001L, 100.0),
              Map.entry(1_193_579L, 300.0),
              Map.entry(3_399_580L, 1_000.0),
              Map.entry(8_955_552L, 3_000.0),
              Map.entry(26_384_952L, 10_000.0),
              Map.entry(74_689_437L, 30_000.0)));

  // Datagen's versions differ a little in how many persons the snapshot has.
  private static final double SAME_SIZE = 0.01;
  // The name may be as far up as in bi-sf10/graphs/csv/bi/LAYOUT.
  private static final int NAMED_FOLDERS = 5;

  /** Takes the nearest folder's name that has a scale factor. */
  static Optional<ScaleFactor> named(Path root) {
    return Stream.iterate(root, Objects::nonNull, Path::getParent)
        .limit(NAMED_FOLDERS)
        .flatMap(
            folder ->
                NamedScaleFactor.of(folder).stream()
                    .map(
                        text ->
                            new ScaleFactor(
                                Double.parseDouble(text), "from the name of " + folder)))
        .filter(named -> named.value > 0)
        .findFirst();
  }

  /** A name counts only where the persons are no standard number, and do not contradict it. */
  static Optional<ScaleFactor> of(long persons, Optional<ScaleFactor> named) {
    if (persons == 0) {
      return Optional.empty();
    }
    String source = String.format(Locale.ROOT, "from the snapshot's %,d persons", persons);
    for (Map.Entry<Long, Double> size : STANDARD.entrySet()) {
      if (Math.abs(persons - size.getKey()) <= SAME_SIZE * size.getKey()) {
        return Optional.of(new ScaleFactor(size.getValue(), source));
      }
    }
    double estimate = new BigDecimal(estimate(persons), new MathContext(2)).doubleValue();
    return named
        .filter(name -> name.value > estimate / 2 && name.value < estimate * 2)
        .or(() -> Optional.of(new ScaleFactor(estimate, "estimated " + source)));
  }

  /** The data grows faster than the persons, so a power law joins two standard sizes. */
  private static double estimate(long persons) {
    Map.Entry<Long, Double> below = STANDARD.floorEntry(persons);
    Map.Entry<Long, Double> above = STANDARD.ceilingEntry(persons);
    if (below == null || above == null) {
      Map.Entry<Long, Double> nearest = below == null ? STANDARD.firstEntry() : below;
      return nearest.getValue() * persons / nearest.getKey();
    }
    double share =
        Math.log((double) persons / below.getKey())
            / Math.log((double) above.getKey() / below.getKey());
    return below.getValue() * Math.pow(above.getValue() / below.getValue(), share);
  }
}
