package io.snbkit.cli.options;

import io.snbkit.dataset.Dataset;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The user's choice among a data set's update streams. */
public final class UpdatesOption {
  public static final String NAME = "--updates";

  @Option(
      names = NAME,
      paramLabel = "DIR",
      description =
          "The folder of the update streams (default: the numpart folder beside the graph, or else"
              + " the graph's own).")
  private @Nullable Path folder;

  public Optional<Path> folder() {
    return Optional.ofNullable(folder);
  }

  /** Opens a data set with the chosen streams. */
  public Dataset open(Path data) {
    Dataset dataset = Dataset.open(data);
    return folder().map(dataset::withUpdates).orElse(dataset);
  }
}
