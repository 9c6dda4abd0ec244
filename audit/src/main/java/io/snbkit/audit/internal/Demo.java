package io.snbkit.audit.internal;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.AcidResult;
import io.snbkit.acid.AcidSuite;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.ScratchFolder;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.validation.ValidationResult;
import io.snbkit.validation.Validator;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Generates the sample, and checks a real server on it over both protocols. */
public final class Demo {
  private static final String ANSWERS = "/io/snbkit/audit/sample-answers.csv";
  private static final int HISTORY_LENGTH = 300;

  /** The results by the name of the check, in the order in which they ran. */
  public record Results(
      Map<String, ValidationResult> validations, Map<String, AcidResult> acidRuns) {}

  private Demo() {}

  public static Results run(Semantics semantics, Consumer<String> narration, Progress progress) {
    try (ScratchFolder scratch = new ScratchFolder();
        InputStream answers = requireNonNull(Demo.class.getResourceAsStream(ANSWERS))) {
      Generator.Summary sample = Generator.SAMPLE.write(scratch.path, progress);
      narration.accept(
          "Generated the sample: %s persons, %s events to load, %s updates"
              .formatted(Generator.SAMPLE.persons(), sample.loadedEvents(), sample.updates()));
      Path file = scratch.path.resolve("sample-answers.csv");
      Files.copy(answers, file);
      Validator validator = Validator.of(file);
      Dataset dataset = Dataset.open(scratch.path);
      AcidSuite acid = AcidSuite.DEFAULT.transactions(HISTORY_LENGTH).updates(dataset);
      Results results = new Results(new LinkedHashMap<>(), new LinkedHashMap<>());
      for (Via via : List.of(Via.HTTP, Via.GRPC)) {
        // Each run needs a fresh graph, since the file's updates change it.
        try (Backend server = via.load(dataset, semantics, progress)) {
          narration.accept("Checking over %s: %s".formatted(via.id(), server.info().name()));
          results.validations().put("validate-" + via.id(), validator.run(server, progress));
          results.acidRuns().put("acid-" + via.id(), acid.run(server, progress));
        }
      }
      return results;
    } catch (IOException e) {
      throw TextFiles.unwritable(Path.of(System.getProperty("java.io.tmpdir")), e);
    }
  }
}
