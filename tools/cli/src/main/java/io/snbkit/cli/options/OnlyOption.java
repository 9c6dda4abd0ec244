package io.snbkit.cli.options;

import io.snbkit.sdk.operation.OperationType;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of the commands that compare answers. */
public final class OnlyOption {
  @Option(
      names = "--only",
      split = ",",
      paramLabel = "TYPE",
      description =
          "Compare only these operation types, as in IC1,IS2. Every update is still sent.")
  private @Nullable List<String> names;

  public Set<OperationType> types() {
    return names == null
        ? EnumSet.allOf(OperationType.class)
        : names.stream().map(OperationType::parse).collect(Collectors.toSet());
  }
}
