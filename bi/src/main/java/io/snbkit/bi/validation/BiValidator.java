package io.snbkit.bi.validation;

import io.snbkit.bi.catalogue.Answer;
import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.files.CountsFile;
import io.snbkit.bi.files.ParameterFiles;
import io.snbkit.bi.files.ResultsFile.Line;
import io.snbkit.bi.targets.BiTarget;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Says what to check on a target, in one pass through the batches. Each method reads and checks its
 * input at once, so that a mistake costs no load.
 *
 * <pre>{@code
 * BiValidator.of(data).expect(firstDay, 1).expect(lastDay, 33).counts(file).run(target, progress)
 * }</pre>
 */
public final class BiValidator {
  final BiDataset data;
  final List<ExpectedBlock> blocks = new ArrayList<>();
  final SortedSet<Integer> referenceStates = new TreeSet<>();
  final List<String> limits = new ArrayList<>();
  int lastBatch;
  @Nullable ParameterFiles parameters;
  @Nullable Supplier<BiTarget> reference;
  @Nullable Path countsFile;
  Map<String, Map<RowCount, Long>> counts = Map.of();
  boolean countsRows = true;
  LineSelection selection = LineSelection.ALL;
  boolean failFast;
  Consumer<BiMismatch> mismatchListener = mismatch -> {};
  Consumer<Answer> answerListener = answer -> {};

  private BiValidator(BiDataset data) {
    this.data = data;
  }

  public static BiValidator of(BiDataset data) {
    return new BiValidator(data);
  }

  /**
   * Expects a results file's answers after so many batches, or of the snapshot for 0. The blocks of
   * a file that has several are expected after the batches from 1 to that one.
   */
  public BiValidator expect(Path file, int batches) {
    reach(batches);
    List<List<Line>> inFile = LineSelection.blocks(ExpectedBlock.linesOf(file));
    if (inFile.size() == 1) {
      blocks.add(new ExpectedBlock(file, batches, 0, inFile.get(0)));
      return this;
    }
    if (batches == 0 || batches > inFile.size()) {
      throw new InvalidArgumentException(
          "%s has the answers after each of %s batches; give --batches from 1 to %2$s"
              .formatted(file, inFile.size()));
    }
    for (int i = 0; i < batches; i++) {
      blocks.add(new ExpectedBlock(file, i + 1, i, inFile.get(i)));
    }
    if (batches < inFile.size()) {
      limits.add(
          "only %s of the file's %s blocks of answers; --batches %2$s checks them all"
              .formatted(batches, inFile.size()));
    }
    return this;
  }

  /**
   * Expects the answers of the {@link #reference} to the {@link #parameters} after these batches.
   */
  public BiValidator expectReference(int batches) {
    reach(batches);
    referenceStates.add(batches);
    return this;
  }

  private void reach(int batches) {
    int days = data.days().size();
    if (batches > days) {
      throw new InvalidArgumentException(
          "--batches is %s, but %s has only %s; give %3$s or less"
              .formatted(batches, data.root(), days));
    }
    lastBatch = Math.max(lastBatch, batches);
  }

  /** Gives the reads that the reference answers, and that an expected file must cover. */
  public BiValidator parameters(ParameterFiles files) {
    parameters = files;
    return this;
  }

  /**
   * Gives a second database to run alongside, which also has the expected row counts unless a file
   * has. The run opens it only if it needs it, and closes it.
   */
  public BiValidator reference(Supplier<BiTarget> opener) {
    reference = opener;
    return this;
  }

  /** Expects the row counts of a {@code counts.csv} after the load and after every batch. */
  public BiValidator counts(Path file) {
    counts = CountsFile.read(file);
    countsFile = file;
    return this;
  }

  public BiValidator withoutCounts() {
    countsRows = false;
    return this;
  }

  public BiValidator only(LineSelection lines) {
    selection = lines;
    return this;
  }

  /** Ends the run at the first mismatch or wrong count. */
  public BiValidator failFast() {
    failFast = true;
    return this;
  }

  public BiValidator onMismatch(Consumer<BiMismatch> listener) {
    mismatchListener = listener;
    return this;
  }

  /** Passes on each answer of the target, whether it is right or wrong. */
  public BiValidator onAnswer(Consumer<Answer> listener) {
    answerListener = listener;
    return this;
  }

  /**
   * Loads the target, applies the batches and judges it, and leaves it open. An interruption ends
   * the run with its results so far. A load that fails is thrown, and so is bad input while nothing
   * else has failed.
   */
  public BiValidation run(BiTarget target, Progress progress) {
    return new TargetRun(this, target, progress).run();
  }
}
