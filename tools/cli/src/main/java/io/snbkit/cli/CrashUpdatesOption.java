package io.snbkit.cli;

import io.snbkit.acid.crash.CrashDefaults;
import io.snbkit.cli.options.UpdatesOption;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.layout.StreamChoice;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** For {@code durability}, {@code --updates} is the length of a round or the streams' folder. */
final class CrashUpdatesOption {
  private static final Predicate<String> COUNT = Pattern.compile("-?[0-9]{1,9}").asMatchPredicate();

  @Option(
      names = UpdatesOption.NAME,
      paramLabel = "N|DIR",
      description =
          "Kill the server at a random moment between N/4 and N updates (default: "
              + CrashDefaults.UPDATES
              + "). DIR is the folder of the update streams. Give the option twice for both.")
  private List<String> values = List.of();

  Optional<Integer> count() {
    return one(COUNT).map(Integer::valueOf);
  }

  Optional<Path> folder() {
    return one(COUNT.negate()).map(Path::of);
  }

  private Optional<String> one(Predicate<String> kind) {
    List<String> found = values.stream().filter(kind).toList();
    if (found.size() > 1) {
      throw new InvalidArgumentException(
          "--updates is %s; give at most one number and one folder".formatted(found));
    }
    return found.stream().findFirst();
  }

  /**
   * Opens the data set. A driver's log is read against the run's own partitions, since only the
   * updates of one stream were sent in a known order.
   */
  Dataset open(Path data, List<Path> logs) {
    Dataset dataset = Dataset.open(data);
    if (folder().isPresent() || logs.isEmpty()) {
      return folder().map(dataset::withUpdates).orElse(dataset);
    }
    StreamChoice choice = StreamChoice.of(dataset);
    Path played =
        logs.stream()
            .flatMap(log -> RunFiles.ofLog(log).stream())
            .flatMap(run -> run.measured().configuration().or(run.warmup()::configuration).stream())
            .flatMap(keys -> DriverRun.playedFrom(keys, dataset).stream())
            .findFirst()
            .orElseGet(() -> choice.settled().folder());
    return played.equals(choice.chosen().folder()) && choice.question().isEmpty()
        ? dataset
        : dataset.withUpdates(played);
  }
}
