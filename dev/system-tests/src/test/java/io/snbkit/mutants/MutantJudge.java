package io.snbkit.mutants;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.validation.ValidationFormat;
import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.RunOptions;
import io.snbkit.validation.Validator;
import io.snbkit.validation.internal.answers.Answer;
import io.snbkit.validation.internal.answers.AnswerPair;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Decides whether a data set and its validation file catch a mutant. */
final class MutantJudge {
  private final GraphRows graph;
  private final Validator validator;
  private final List<ValidationLine> lines = new ArrayList<>();
  private final ReplayingLoader replaying;

  /** Holds the engine's answer to each line. An equal answer needs no comparison. */
  private final List<Object> rightAnswers = new ArrayList<>();

  MutantJudge(Path data) {
    Path file = data.resolve("validation_params.csv");
    graph = GraphRows.read(Dataset.open(data));
    validator = Validator.of(file).options(RunOptions.DEFAULT.failFast());
    ValidationFormat.read(file, lines::add);
    replaying = new ReplayingLoader(graph, lines);
    Backend right = replaying.load(graph);
    for (ValidationLine line : lines) {
      Answer answer = Answer.of(right, line.operation());
      if (differs(line, answer)) {
        throw new IllegalStateException(
            "the engine itself fails line %s of %s".formatted(line.number(), file));
      }
      rightAnswers.add(answer.result());
    }
  }

  List<ValidationLine> lines() {
    return lines;
  }

  /**
   * Compares as the validator does, up to the first mismatch. It leaves out the reads that the
   * mutant does not touch. A load that fails has caught the mutant too.
   */
  boolean catches(Mutant mutant) {
    Backend backend;
    try {
      backend = mutant.factory().start(replaying, graph);
    } catch (SnbException refusedLoad) {
      return true;
    }
    for (int at = 0; at < lines.size(); at++) {
      Operation<?> operation = lines.get(at).operation();
      if (mutant.read() == null
          || operation instanceof Update
          || mutant.read().operationClass().isInstance(operation)) {
        Answer answer = answer(backend, operation);
        if (!Objects.equals(answer.result(), rightAnswers.get(at))
            && differs(lines.get(at), answer)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Decides the same without any short cut: the validator plays the file on real loads. */
  boolean validatorCatches(Mutant mutant) {
    Backend backend;
    try {
      backend = mutant.factory().start(VersionedEngine::load, graph);
    } catch (SnbException refusedLoad) {
      return true;
    }
    return validator.run(backend, Progress.NONE).verdict() != Verdict.PASS;
  }

  /** Any other exception is a fault in the mutant's own code, and must not count as a catch. */
  private static Answer answer(Backend backend, Operation<?> operation) {
    try {
      return Answer.recorded(backend.execute(operation));
    } catch (SnbException e) {
      return new Answer(null, e, null);
    }
  }

  private static boolean differs(ValidationLine line, Answer answer) {
    return new AnswerPair(line.number(), line.operation(), Answer.recorded(line.expected()), answer)
        .difference()
        .isPresent();
  }
}
