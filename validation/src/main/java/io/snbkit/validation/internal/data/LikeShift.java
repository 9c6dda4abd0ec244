package io.snbkit.validation.internal.data;

import static io.snbkit.dataset.updates.UpdateAdvice.LIKE_SHIFT;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.Figures;
import io.snbkit.validation.DataCause;
import io.snbkit.validation.internal.answers.Answer;
import io.snbkit.validation.internal.answers.AnswerPair;
import io.snbkit.validation.internal.answers.Rows;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Recognises two generations of one graph, in which every like differs by 10 s and nothing else
 * does. Only the loaded likes differ between the two sides, since both get the same updates. A like
 * at the cut-off may be loaded on one side, and an update on the other.
 */
public final class LikeShift {
  /** No file states the cut-off, and the first update follows it by an unknown, short time. */
  private static final Duration BEFORE_THE_FIRST_UPDATE = Duration.ofMinutes(1);

  private static final int FEWEST_LIKES = 2;
  private static final int LIKES_TO_BE_SURE = 10;
  private static final int MOST_LIKES = 1000;

  private final Optional<Instant> firstUpdate;

  /** Holds how much later the judged side has each loaded like, by its person and its message. */
  private final Map<List<Long>, Duration> shifts = new HashMap<>();

  private boolean newLikeAgrees;
  private boolean otherDateAgrees;
  private boolean refuted;

  /** The updates start at the earlier of the run's first one and that of the data set's streams. */
  public LikeShift(Optional<Instant> firstSent, Optional<Dataset> dataset) {
    firstUpdate =
        Stream.concat(firstSent.stream(), dataset.flatMap(LikeShift::firstDate).stream())
            .min(Comparator.naturalOrder());
    newLikeAgrees = firstSent.isEmpty();
  }

  private static Optional<Instant> firstDate(Dataset dataset) {
    try (Stream<ScheduledUpdate> rows = dataset.updates()) {
      return rows.findFirst().map(ScheduledUpdate::dueTime);
    } catch (InvalidArgumentException e) {
      // A validation needs no streams, so a fault in them must not end it.
      return Optional.empty();
    }
  }

  /** Takes note of a read, whether its answers match or not. */
  public void observe(AnswerPair pair) {
    if (refuted || !pair.expected().answered() || !pair.actual().answered()) {
      return;
    }
    if (pair.operation() instanceof RecentLikers) {
      observeLikes(pair);
    } else if (!otherDateAgrees && !(pair.operation() instanceof Update)) {
      observeOtherDates(pair);
    }
  }

  private void observeLikes(AnswerPair pair) {
    Map<List<Long>, Instant> expected = new HashMap<>();
    likes(pair.expected()).forEach(row -> expected.put(like(row), row.likeCreationDate()));
    for (RecentLikers.Row row : likes(pair.actual())) {
      Instant wanted = expected.get(like(row));
      if (wanted == null || isAtTheCut(wanted) || isAtTheCut(row.likeCreationDate())) {
        continue;
      }
      Duration later = Duration.between(wanted, row.likeCreationDate());
      if (!isLoaded(wanted)) {
        newLikeAgrees |= later.isZero();
        refuted |= later.abs().equals(LIKE_SHIFT);
      } else if (shifts.size() < MOST_LIKES) {
        shifts.put(like(row), later);
      }
    }
  }

  private void observeOtherDates(AnswerPair pair) {
    Map<VertexKey, Instant> expected = loadedDates(pair.operation(), pair.expected());
    loadedDates(pair.operation(), pair.actual())
        .forEach(
            (key, date) -> {
              Instant wanted = expected.get(key);
              otherDateAgrees |= date.equals(wanted);
              refuted |= wanted != null && Duration.between(wanted, date).abs().equals(LIKE_SHIFT);
            });
  }

  private Map<VertexKey, Instant> loadedDates(Operation<?> read, Answer answer) {
    Map<VertexKey, Instant> dates = new HashMap<>();
    for (Sighting sighting : Sighting.in(read, answer.rows())) {
      if (sighting.date() != null && isLoaded(sighting.date())) {
        dates.put(sighting.key(), sighting.date());
      }
    }
    return dates;
  }

  /** Returns how much later the judged side has its likes, if nine in ten so far say the same. */
  public Optional<Duration> shift() {
    return Stream.of(LIKE_SHIFT, LIKE_SHIFT.negated())
        .filter(by -> !refuted && count(by) >= FEWEST_LIKES && 10 * count(by) >= 9 * shifts.size())
        .findFirst();
  }

  private int count(Duration by) {
    return Collections.frequency(shifts.values(), by);
  }

  /** Tells whether the lines so far rule out a backend that shifts dates itself. */
  public boolean isSure() {
    return shifts.size() >= LIKES_TO_BE_SURE && newLikeAgrees && otherDateAgrees;
  }

  /** Returns a line of IC7 as it would be if both sides held the expected side's generation. */
  public AnswerPair undone(AnswerPair pair, Duration shift) {
    if (!(pair.operation() instanceof RecentLikers read)
        || !pair.expected().answered()
        || !pair.actual().answered()
        || !Rows.areSorted(likes(pair.actual()), Rows.LIKES_ORDER)) {
      return pair;
    }
    Set<Long> unsettled =
        Stream.concat(likes(pair.expected()).stream(), likes(pair.actual()).stream())
            .filter(row -> isAtTheCut(row.likeCreationDate()))
            .map(RecentLikers.Row::personId)
            .collect(Collectors.toSet());
    List<RecentLikers.Row> expected = without(unsettled, pair.expected()).toList();
    List<RecentLikers.Row> actual =
        without(unsettled, pair.actual())
            .map(row -> isLoaded(row.likeCreationDate()) ? back(row, shift, expected) : row)
            .sorted(Rows.LIKES_ORDER)
            .toList();
    // A liker whom only one side has pushes that side's last row past the limit.
    int rows = Math.max(expected.size(), actual.size());
    if (!unsettled.isEmpty() && pair.expected().rows().size() == read.limit()) {
      rows = Math.min(rows, expected.size());
    }
    if (!unsettled.isEmpty() && pair.actual().rows().size() == read.limit()) {
      rows = Math.min(rows, actual.size());
    }
    return new AnswerPair(
        pair.line(),
        read,
        Answer.recorded(expected.stream().limit(rows).toList()),
        Answer.recorded(actual.stream().limit(rows).toList()));
  }

  private static Stream<RecentLikers.Row> without(Set<Long> likers, Answer answer) {
    return likes(answer).stream().filter(row -> !likers.contains(row.personId()));
  }

  /** The shift takes one like in six into another minute, on top of the driver's tolerance. */
  private static RecentLikers.Row back(
      RecentLikers.Row row, Duration shift, List<RecentLikers.Row> expected) {
    int step = shift.isNegative() ? -1 : 1;
    boolean crossed =
        expected.stream()
            .filter(wanted -> like(wanted).equals(like(row)))
            .anyMatch(wanted -> (long) row.minutesLatency() - wanted.minutesLatency() == 2L * step);
    return new RecentLikers.Row(
        row.personId(),
        row.personFirstName(),
        row.personLastName(),
        row.likeCreationDate().minus(shift),
        row.messageId(),
        row.messageContent(),
        row.minutesLatency() - (crossed ? step : 0),
        row.isNew());
  }

  /** Tells whether the backend was loaded with this like, as the earlier generation dates it. */
  public boolean wasLoaded(Operation<?> operation, Backend backend) {
    if (!(operation instanceof Update update)
        || !(update instanceof AddPostLike || update instanceof AddCommentLike)
        || !isAtTheCut(update.creationDate())) {
      return false;
    }
    List<Long> like = UpdateDependencies.of(update).needs().stream().map(VertexKey::id).toList();
    Instant earlier = update.creationDate().minus(LIKE_SHIFT);
    try {
      Operation<?> read = new UpdateFinder(backend).complexReadShowing(update).orElseThrow();
      return likes(Answer.of(backend, read)).stream()
          .anyMatch(row -> like(row).equals(like) && row.likeCreationDate().equals(earlier));
    } catch (RuntimeException e) {
      // The backend cannot show the like, so the refusal counts as that of any other update.
      return false;
    }
  }

  /** {@code judged} and {@code expected} are what the explanation calls the two sides. */
  public DataCause cause(Duration shift, String judged, String expected) {
    String older = shift.isNegative() ? judged : expected;
    String explanation =
        String.join(
            "\n",
            "The likes of %s are exactly %s %s than those of %s, so the two come from different generations of one data set."
                .formatted(
                    judged,
                    Figures.duration(LIKE_SHIFT),
                    shift.isNegative() ? "earlier" : "later",
                    expected),
            "That holds for %s of the %s loaded likes compared so far%s. Hadoop Datagen adds those seconds to every like since its commit 91fa8d2, in 0.3.8 and 1.0.0, so %s has the dates of an older version."
                .formatted(
                    count(shift),
                    shifts.size(),
                    otherDateAgrees ? ", while other dates agree" : "",
                    older),
            "Take both from the same generation. Until then, IC7 cannot pass.");
    return new DataCause(DataCause.Kind.LIKES_TEN_SECONDS, explanation, List.of());
  }

  private boolean isLoaded(Instant date) {
    return firstUpdate.map(date::isBefore).orElse(true);
  }

  private boolean isAtTheCut(Instant date) {
    return firstUpdate
        .filter(
            first ->
                !date.isBefore(first.minus(BEFORE_THE_FIRST_UPDATE))
                    && !date.isAfter(first.plus(LIKE_SHIFT)))
        .isPresent();
  }

  private static List<RecentLikers.Row> likes(Answer answer) {
    return answer.rows(RecentLikers.Row.class);
  }

  private static List<Long> like(RecentLikers.Row row) {
    return List.of(row.personId(), row.messageId());
  }
}
