package io.snbkit.cli;

import io.snbkit.audit.driver.Connector;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.layout.StreamChoice;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.driver.formats.results.ResultFiles;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Tells the user how the answers of the official driver's benchmark get checked. */
final class DriverAnswers {
  private DriverAnswers() {}

  /** Returns the next step after a benchmark, or nothing if the run never began. */
  static Optional<String> advice(DriverProperties keys) {
    RunFiles files = RunFiles.of(keys);
    if (!files.hasLog()) {
      return Optional.empty();
    }
    if (Connector.of(keys).isEmpty()) {
      return Optional.of("'snbkit bench --target ldbc:FILE' checks this Db's answers under load");
    }
    if (keys.text(DriverKeys.JOURNAL_ANSWERS).filter("false"::equalsIgnoreCase).isPresent()) {
      return Optional.of(
          "to check the next run's answers, leave out %s=false"
              .formatted(DriverKeys.JOURNAL_ANSWERS));
    }
    Optional<Path> journal = keys.path(DriverKeys.JOURNAL).filter(Files::isRegularFile);
    if (journal.isEmpty()) {
      return Optional.of("to check the next run's answers, add -p journal FILE");
    }
    String data = DriverRun.dataset(keys).map(DriverAnswers::dataArguments).orElse("DATA");
    // Under this name, the report finds the result, and the next run moves it away.
    Path result = files.measured().file(ResultFiles.ANSWERS);
    return Optional.of(
        "to check the answers: snbkit validate --journal %s --data %s --json %s"
            .formatted(quoted(journal.get()), data, quoted(result)));
  }

  private static String dataArguments(Dataset dataset) {
    Path found = Folders.real(StreamChoice.near(dataset.folder()).chosen().folder());
    return quoted(dataset.folder())
        + dataset
            .givenUpdates()
            .filter(played -> !Folders.real(played).equals(found))
            .map(played -> " --updates " + quoted(played))
            .orElse("");
  }

  private static String quoted(Path file) {
    String text = file.toString();
    return text.matches("[\\w./:=+-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
