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
import io.snbkit.sdk.internal.Futures;
import io.snbkit.validation.ValidationResult;
import io.snbkit.validation.Validator;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Generates the sample, and checks a real server on it over both protocols. */
public final class Demo {
  private static final String ANSWERS = "/io/snbkit/audit/sample-answers.csv";
  private static final int HISTORY_LENGTH = 300;

  /** What was found over one protocol. */
  public record Checks(ValidationResult validation, AcidResult acid) {}

  private Demo() {}

  public static Map<Via, Checks> run(
      Semantics semantics, Consumer<String> narration, Progress progress) {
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
      // Side by side, since much of the ACID suite is waiting. Only one of them shows its progress.
      narration.accept("Checking the reference engine over HTTP and gRPC");
      CompletableFuture<Checks> grpc =
          CompletableFuture.supplyAsync(
              () ->
                  check(
                      Via.GRPC.load(dataset, semantics, Progress.NONE),
                      validator,
                      acid,
                      Progress.NONE),
              task -> Futures.daemons("snbkit-demo").newThread(task).start());
      Checks http = check(Via.HTTP.load(dataset, semantics, progress), validator, acid, progress);
      return new EnumMap<>(Map.of(Via.HTTP, http, Via.GRPC, Futures.await(grpc)));
    } catch (IOException e) {
      throw TextFiles.unwritable(Path.of(System.getProperty("java.io.tmpdir")), e);
    }
  }

  /** Each server has a graph of its own, since the validation's updates change it. */
  private static Checks check(
      Backend server, Validator validator, AcidSuite acid, Progress progress) {
    try (server) {
      return new Checks(validator.run(server, progress), acid.run(server, progress));
    }
  }
}
