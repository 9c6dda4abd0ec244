package io.snbkit.bi.validation;

import static java.util.Objects.requireNonNull;

import io.snbkit.bi.catalogue.Answer;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.bi.targets.BiTarget;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.SnbException;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The reference, which follows the target through the batches as far as it is asked about them. */
final class ReferenceRun implements AutoCloseable {
  private final BiValidator plan;
  private final Progress progress;
  private @Nullable BiTarget reference;
  private int applied;
  private boolean precomputed;

  ReferenceRun(BiValidator plan, Progress progress) {
    this.plan = plan;
    this.progress = progress;
  }

  Map<RowCount, Long> counts(int batches) {
    return after(batches, BiTarget::counts);
  }

  Answer read(int batches, Read read) {
    return after(
        batches,
        ready -> {
          // The reference's precomputations start afresh, so a state without reads needs none.
          if (!precomputed) {
            ready.precompute();
            precomputed = true;
          }
          return ready.read(read).answer();
        });
  }

  private <T> T after(int batches, Function<BiTarget, T> call) {
    try {
      if (reference == null) {
        reference = requireNonNull(plan.reference, "no reference was given").get();
        reference.load(plan.data, progress);
      }
      for (; applied < batches; applied++) {
        precomputed = false;
        reference.apply(plan.data, plan.data.days().get(applied));
      }
      return call.apply(reference);
    } catch (SnbException e) {
      throw e.code().exception("the reference failed: " + e.getMessage(), e);
    }
  }

  @Override
  public void close() {
    if (reference != null) {
      reference.close();
    }
  }
}
