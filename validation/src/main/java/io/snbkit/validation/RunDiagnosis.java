package io.snbkit.validation;

import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.internal.answers.AnswerPair;
import io.snbkit.validation.internal.data.GraphSurvey;
import io.snbkit.validation.internal.data.LikeShift;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * Tells a run's listener of its mismatches. If the data is their cause, the listener hears that
 * first, and not the mismatches that it explains. While a shift of the likes is likely but not
 * sure, the mismatches wait.
 */
final class RunDiagnosis {
  private record Waiting(AnswerPair pair, Mismatch mismatch, boolean loadedLike) {}

  /** After this many repeats, the answers between them would differ too. */
  private static final int MOST_REPEATS = 3;

  private final RunOptions options;
  private final DataChecks data;
  private final LikeShift likes;
  private final String judged;
  private final String expected;
  private final List<Waiting> waiting = new ArrayList<>();
  private final Map<DataCause.Kind, DataCause> causes = new LinkedHashMap<>();
  private final Map<DataCause.Kind, Set<Long>> explained = new EnumMap<>(DataCause.Kind.class);
  private Optional<Duration> shift = Optional.empty();
  private boolean lookedAhead;

  /** {@code judged} and {@code expected} are what an explanation calls the two sides. */
  RunDiagnosis(
      RunOptions options, DataChecks data, LikeShift likes, String judged, String expected) {
    this.options = options;
    this.data = data;
    this.likes = likes;
    this.judged = judged;
    this.expected = expected;
  }

  void observe(AnswerPair pair) {
    if (shift.isEmpty()) {
      likes.observe(pair);
      release(false);
    }
  }

  /**
   * Tells whether the backend holds an update only because its graph is of the older generation.
   */
  boolean isLoadedLike(Operation<?> update, Backend backend) {
    return likes.wasLoaded(update, backend);
  }

  boolean refusesLoadedLike(AnswerPair pair) {
    Backend backend = pair.actual().source();
    return pair.actual().failedWith(ErrorCode.ALREADY_EXISTS)
        && backend != null
        && isLoadedLike(pair.operation(), backend);
  }

  UpdateAdvice advice() {
    return data.advice();
  }

  Optional<GraphSurvey.Finding> misfit() {
    return data.misfit();
  }

  /** Plays IC7 ahead of its turn, once, so that a shift is named before any mismatch. */
  void lookAhead() {
    if (!lookedAhead) {
      lookedAhead = true;
      data.likesAndADate().forEach(likes::observe);
    }
  }

  void add(AnswerPair pair, Mismatch mismatch) {
    boolean loadedLike = refusesLoadedLike(pair);
    if (loadedLike || !explainsAsRepeat(pair)) {
      waiting.add(new Waiting(pair, mismatch, loadedLike));
      release(false);
    }
  }

  private boolean explainsAsRepeat(AnswerPair pair) {
    if (!(pair.operation() instanceof Update update)
        || !pair.actual().failedWith(ErrorCode.ALREADY_EXISTS)) {
      return false;
    }
    Optional<String> cause = data.causeOfRepeat(update);
    cause.ifPresent(
        text -> {
          String explanation =
              "The %s on line %s repeats what is already written, and the backend rightly refuses it: %s."
                  .formatted(update.type(), pair.line(), text);
          explain(
              new DataCause(DataCause.Kind.REPEATED_UPDATE, explanation, List.of()),
              List.of(pair.line()));
        });
    return cause.isPresent();
  }

  boolean hasTooManyRepeats() {
    return linesOf(DataCause.Kind.REPEATED_UPDATE).size() >= MOST_REPEATS;
  }

  /** Announces a cause, unless one of its kind has been, and counts these lines as explained. */
  void explain(DataCause cause, List<Long> lines) {
    if (causes.putIfAbsent(cause.kind(), cause) == null && options.listener != null) {
      options.listener.cause(cause);
    }
    linesOf(cause.kind()).addAll(lines);
  }

  private Set<Long> linesOf(DataCause.Kind kind) {
    return explained.computeIfAbsent(kind, unused -> new TreeSet<>());
  }

  private void release(boolean atTheEnd) {
    if (waiting.isEmpty()) {
      return;
    }
    Optional<Duration> likely = shift.isPresent() ? Optional.empty() : likes.shift();
    if (likely.isPresent()) {
      if (!atTheEnd && !likes.isSure()) {
        return;
      }
      shift = likely;
      explain(likes.cause(likely.get(), judged, expected), List.of());
    }
    waiting.forEach(this::announce);
    waiting.clear();
  }

  private void announce(Waiting next) {
    AnswerPair pair = next.pair();
    Mismatch mismatch = next.mismatch();
    if (shift.isPresent() && !mismatch.onlyConcurrently()) {
      Optional<Difference> rest = likes.undone(pair, shift.get()).difference();
      if (rest.isEmpty() || next.loadedLike()) {
        linesOf(DataCause.Kind.LIKES_TEN_SECONDS).add(pair.line());
        if (!options.isFocused()) {
          return;
        }
      } else {
        // The first difference would be the shift, which hides the backend's own mistake.
        mismatch = mismatch.with(rest.get());
      }
    }
    if (options.listener != null) {
      options.listener.mismatch(mismatch, pair.expected().rows(), pair.actual().rows());
    }
  }

  /** Forgets a run whose lines do not count. */
  void discard() {
    waiting.clear();
    causes.clear();
  }

  List<DataCause> finish() {
    release(true);
    return causes.values().stream().map(one -> one.withLines(linesOf(one.kind()))).toList();
  }
}
