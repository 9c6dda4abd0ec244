package io.snbkit.driver.formats.mix;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Collectors;

/** The scale factors of the specification and the LDBC driver, with the defaults for each. */
@SuppressWarnings("ImmutableEnumChecker") // The array is never changed.
public enum ScaleFactor {
  /** The driver calls LDBC's small test data so. It has the mix of 0.1. */
  TEST("test", 895969),
  SF0_1("0.1", 48607),
  SF0_3("0.3", 16900),
  SF1("1", 4477, 26, 37, 69, 36, 57, 129, 87, 45, 157, 30, 16, 44, 19, 49),
  SF3("3", 1542, 26, 37, 79, 36, 61, 172, 72, 27, 209, 32, 17, 44, 19, 49),
  SF10("10", 466, 26, 37, 92, 36, 66, 236, 54, 15, 287, 35, 19, 44, 19, 49),
  SF30("30", 156, 26, 37, 106, 36, 72, 316, 48, 9, 384, 37, 20, 44, 19, 49),
  SF100("100", 48, 26, 37, 123, 36, 78, 434, 38, 5, 527, 40, 22, 44, 19, 49),
  SF300("300", 17, 26, 37, 142, 36, 84, 580, 32, 3, 705, 44, 24, 44, 19, 49),
  SF1000("1000", 5, 26, 37, 165, 36, 91, 796, 25, 1, 967, 47, 26, 44, 19, 49),
  /** The driver 1.2.0 lacks this scale factor, so the connectors' jars bring its defaults. */
  SF3000("3000", 1, 26, 37, 189, 36, 98, 1063, 21, 1, 1292, 51, 28, 44, 19, 49);

  public final String label;

  /** The simulated milliseconds between two updates. */
  public final int updateInterleave;

  private final int[] frequencies;

  ScaleFactor(String label, int updateInterleave, int... frequencies) {
    this.label = label;
    this.updateInterleave = updateInterleave;
    this.frequencies = frequencies;
  }

  /** Takes {@code 0.1}, {@code SF0.1}, {@code 0,1} and {@code 1.0}. */
  public static ScaleFactor parse(String text) {
    String plain =
        text.strip().replaceFirst("(?i)^sf ?", "").replace(',', '.').replaceFirst("\\.0$", "");
    for (ScaleFactor factor : values()) {
      if (factor.label.equals(plain)) {
        return factor;
      }
    }
    String labels = published().stream().map(one -> one.label).collect(Collectors.joining(", "));
    throw new InvalidArgumentException(
        "the scale factor is '%s'; give one of %s".formatted(text, labels));
  }

  private static Set<ScaleFactor> published() {
    return EnumSet.range(SF0_1, SF3000);
  }

  /** Datagen does not write its scale factor down, but the pace of its updates shows it. */
  public static ScaleFactor nearest(long updateInterleave) {
    return Collections.min(
        published(),
        Comparator.comparingDouble(
            factor -> Math.abs(Math.log((double) updateInterleave / factor.updateInterleave))));
  }

  /** Tells whether updates at this pace can be the updates of this scale factor. */
  public boolean hasPace(long updateInterleave) {
    return nearest(updateInterleave) == (this == TEST ? SF0_1 : this);
  }

  /**
   * Returns how many updates there are to one such read. Below scale factor 1, the driver uses 1.
   */
  public int frequency(OperationType complexRead) {
    return frequencies.length == 0
        ? 1
        : frequencies[OperationType.Kind.COMPLEX_READ.types().indexOf(complexRead)];
  }
}
