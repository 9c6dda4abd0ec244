package io.snbkit.bi.catalogue;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The 28 variants in the order of a batch. Those of one query differ only in their parameters. */
public enum Variant {
  BI1(BiQuery.BI1),
  BI2A(BiQuery.BI2),
  BI2B(BiQuery.BI2),
  BI3(BiQuery.BI3),
  BI4(BiQuery.BI4),
  BI5(BiQuery.BI5),
  BI6(BiQuery.BI6),
  BI7(BiQuery.BI7),
  BI8A(BiQuery.BI8),
  BI8B(BiQuery.BI8),
  BI9(BiQuery.BI9),
  BI10A(BiQuery.BI10),
  BI10B(BiQuery.BI10),
  BI11(BiQuery.BI11),
  BI12(BiQuery.BI12),
  BI13(BiQuery.BI13),
  BI14A(BiQuery.BI14),
  BI14B(BiQuery.BI14),
  BI15A(BiQuery.BI15),
  BI15B(BiQuery.BI15),
  BI16A(BiQuery.BI16),
  BI16B(BiQuery.BI16),
  BI17(BiQuery.BI17),
  BI18(BiQuery.BI18),
  BI19A(BiQuery.BI19),
  BI19B(BiQuery.BI19),
  BI20A(BiQuery.BI20),
  BI20B(BiQuery.BI20);

  /** How often LDBC's protocol executes each variant in a batch. */
  public static final int EXECUTIONS = 30;

  private final BiQuery query;

  Variant(BiQuery query) {
    this.query = query;
  }

  /** Finds the variant that LDBC's files call {@code 2a}, in any letter case. */
  public static Optional<Variant> ofLabel(String label) {
    return Arrays.stream(values()).filter(one -> one.label().equalsIgnoreCase(label)).findFirst();
  }

  public BiQuery query() {
    return query;
  }

  /** Returns the name in LDBC's files, such as {@code 2a}. */
  public String label() {
    return name().substring("BI".length()).toLowerCase(Locale.ROOT);
  }

  /** Returns the name for people, such as {@code BI2a}. */
  @Override
  public String toString() {
    return "BI" + label();
  }
}
