package io.snbkit.driver.formats.results;

import io.snbkit.files.OtherWorkloads;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Display;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;

/** The names by which result files call the operations. */
final class OperationNames {
  private OperationNames() {}

  /** Takes the driver's class, with its package or up to its number, and a name such as IC1. */
  static Optional<OperationType> find(String written) {
    String name = simple(written);
    return Arrays.stream(OperationType.values())
        .filter(type -> spellings(type).anyMatch(name::equalsIgnoreCase))
        .findFirst();
  }

  private static Stream<String> spellings(OperationType type) {
    String full = type.driverClassName();
    return Stream.of(full, full.replaceFirst("(?<=[0-9])[A-Z].*", ""), type.name());
  }

  private static String simple(String name) {
    return name.substring(name.lastIndexOf('.') + 1).strip();
  }

  static OperationType parse(String written) {
    return find(written).orElseThrow(() -> new InvalidArgumentException(whyUnknown(written)));
  }

  /** Tells whether a line that was cut could have left this much of a name. */
  static boolean isBeginning(String text) {
    return Arrays.stream(OperationType.values())
        .anyMatch(type -> type.driverClassName().regionMatches(true, 0, text, 0, text.length()));
  }

  private static String whyUnknown(String written) {
    String shown = Display.value(written);
    if (OtherWorkloads.isV2Operation(simple(written))) {
      return OtherWorkloads.belongsTo(shown, OtherWorkloads.V2);
    }
    return simple(written).startsWith("LdbcSnbBi")
        ? OtherWorkloads.belongsTo(shown, OtherWorkloads.EARLY_BI)
        : shown
            + " is not one of the 29 operations of Interactive v1; use a file of the driver 1.2.0,"
            + " as it was written";
  }
}
