package io.snbkit.validation.internal.data;

import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.files.csv.RowSampler;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.validation.internal.answers.AnswerPair;
import io.snbkit.validation.internal.data.AnswerSample.Shown;
import io.snbkit.validation.internal.data.Questions.Reply;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * Tells a backend that holds another graph from one that answers wrongly.
 *
 * <p>Datagen's graphs of different sizes share most of their persons, but only the messages of
 * their first few forums. So the messages decide, and a single one that agrees does not. A wrong
 * backend gives itself away, as one of its reads still shows the right messages, or its reads
 * contradict each other.
 */
final class OtherGraph {
  private static final int LOOK_UPS = 16;
  private static final int ENOUGH_FOUND = 3;
  private static final int MANY_LINES = 8;
  private static final int FEWEST_SIGHTINGS = 5;
  private static final int FEWEST_TYPES = 3;
  private static final int CROSS_CHECKS = 4;

  private final AnswerSample sample;
  private final Questions backend;
  private final List<Long> likelyPersons;
  private final Map<Shown, Reply> replies = new LinkedHashMap<>();
  private final List<AnswerPair> played = new ArrayList<>();
  private final Set<OperationType> witnesses = EnumSet.noneOf(OperationType.class);

  /** These are the persons and messages that the backend has shown, by the read that did so. */
  private final Map<OperationType, Set<Sighting>> own = new EnumMap<>(OperationType.class);

  private boolean showsThePersons;

  /** {@code likelyPersons} are those that the backend should have, if its files are known. */
  OtherGraph(AnswerSample sample, Questions backend, List<Long> likelyPersons) {
    this.sample = sample;
    this.backend = backend;
    this.likelyPersons = likelyPersons;
  }

  /** Takes three calls on a backend that holds the graph and answers IS4. */
  boolean isHeld() {
    List<Shown> messages = sample.shown(VertexKey.Kind.MESSAGE, LOOK_UPS);
    List<Shown> persons = sample.shown(VertexKey.Kind.PERSON, LOOK_UPS);
    if (messages.size() + persons.size() < FEWEST_SIGHTINGS || finds(messages)) {
      return false;
    }
    showsThePersons = finds(persons);
    if ((showsThePersons && messages.isEmpty()) || linesVouch()) {
      return false;
    }
    followLeads();
    long typesWithMessages =
        own.values().stream().filter(shown -> shown.stream().anyMatch(Sighting::isMessage)).count();
    return witnesses.size() >= FEWEST_TYPES
        && (!showsThePersons || typesWithMessages > 1)
        && (showsNothing() ? !answersOtherReads() : agreesWithItself());
  }

  /** A half-finished backend may have only such reads, and stubs that find nothing for the rest. */
  private boolean answersOtherReads() {
    return sample
            .otherReads()
            .map(backend::play)
            .filter(pair -> !pair.actual().isEmpty())
            .limit(2)
            .count()
        == 2;
  }

  /** Returns a vertex that the backend did not show, and a message rather than a person. */
  Optional<Sighting> missed() {
    // Graphs of different sizes share their first messages, so the last one is taken.
    return replies.entrySet().stream()
        .filter(reply -> reply.getValue() != Reply.SAME)
        .map(reply -> reply.getKey().sighting())
        .filter(sighting -> sighting.date() != null)
        .max(Comparator.comparing(Sighting::isMessage).thenComparing(one -> one.key().id()));
  }

  /** Looks up an even sample, and stops as soon as enough of it are there. */
  private boolean finds(List<Shown> all) {
    int enough = Math.min(ENOUGH_FOUND, (all.size() + 1) / 2);
    int same = 0;
    for (Shown wanted : RowSampler.spread(all, LOOK_UPS)) {
      Sighting sighting = wanted.sighting();
      Reply reply = backend.lookUp(sighting);
      replies.put(wanted, reply);
      OperationType type = sighting.key().lookup().orElseThrow().type();
      if (reply != Reply.UNKNOWN) {
        witnesses.add(type);
      }
      Optional<Sighting> found = backend.find(sighting.key());
      found.ifPresent(one -> note(type, List.of(one)));
      same += reply == Reply.SAME || found.filter(sample::hasDateOf).isPresent() ? 1 : 0;
      if (same >= enough && sighting.isMessage()) {
        return true;
      }
    }
    return !all.isEmpty() && same >= enough;
  }

  /** Among many lines, one may be about the few messages that two graphs share. */
  private boolean linesVouch() {
    int enough = sample.reads().count() > MANY_LINES ? 2 : 1;
    return sample.reads().filter(this::vouches).limit(enough).count() == enough;
  }

  /** Tells whether the answer to a line shows the expected messages, in whichever way. */
  private boolean vouches(ValidationLine line) {
    AnswerPair pair = backend.play(line);
    played.add(pair);
    if (!pair.hasRows(pair.actual())) {
      return false;
    }
    witnesses.add(line.operation().type());
    List<Sighting> actual = Sighting.in(line.operation(), pair.actual().rows());
    note(line.operation().type(), actual);
    List<Sighting> expected = sample.loadedIn(line);
    showsThePersons |= areMostlyAmong(expected, actual, VertexKey.Kind.PERSON, false);
    // IS4 repeats the id that it is given, and in any graph a reply's id follows its parent's.
    boolean idsTell =
        !Set.of(OperationType.IS4, OperationType.IS7).contains(line.operation().type());
    return areMostlyAmong(expected, actual, VertexKey.Kind.MESSAGE, idsTell)
        || actual.stream().filter(one -> one.isMessage() && sample.hasDateOf(one)).count() > 1;
  }

  private static boolean areMostlyAmong(
      List<Sighting> expected, List<Sighting> actual, VertexKey.Kind kind, boolean idsTell) {
    List<Sighting> wanted = expected.stream().filter(one -> one.key().kind() == kind).toList();
    long found =
        wanted.stream()
            .filter(
                one ->
                    actual.stream()
                        .anyMatch(
                            other ->
                                one.resembles(other) || (idsTell && one.key().equals(other.key()))))
            .count();
    return found > 0 && 2 * found >= wanted.size();
  }

  /** Asks about what the backend does know, so that other reads can confirm it. */
  private void followLeads() {
    List<Operation<?>> leads = new ArrayList<>();
    Stream.concat(shownBy(OperationType.IS1).map(one -> one.key().id()), likelyPersons.stream())
        .limit(CROSS_CHECKS)
        .forEach(id -> Collections.addAll(leads, new PersonMessages(id), new PersonFriends(id)));
    shownBy(OperationType.IS4)
        .limit(CROSS_CHECKS)
        .forEach(one -> leads.add(new MessageCreator(one.key().id())));
    leads.forEach(read -> note(read.type(), Sighting.in(read, backend.ask(read).rows())));
  }

  private Stream<Sighting> shownBy(OperationType type) {
    return own.getOrDefault(type, Set.of()).stream();
  }

  private void note(OperationType type, List<Sighting> shown) {
    if (!shown.isEmpty()) {
      own.computeIfAbsent(type, unused -> new LinkedHashSet<>()).addAll(shown);
    }
  }

  /** Tells whether no read has returned any person or message. */
  boolean showsNothing() {
    return own.isEmpty();
  }

  /**
   * IS1 and IS4 must confirm most of what the other reads show, and find nothing for a false id.
   */
  private boolean agreesWithItself() {
    List<Reply> checks = new ArrayList<>();
    own.forEach(
        (type, shown) -> {
          if (type != OperationType.IS1 && type != OperationType.IS4) {
            RowSampler.spread(List.copyOf(shown), CROSS_CHECKS).stream()
                .filter(one -> one.date() != null || !one.isMessage())
                .forEach(one -> checks.add(backend.lookUp(one)));
          }
        });
    checks.removeIf(Reply.UNKNOWN::equals);
    return Stream.of(VertexKey.Kind.PERSON, VertexKey.Kind.MESSAGE)
            .allMatch(kind -> backend.find(new VertexKey(kind, UpdateFinder.UNUSED_ID)).isEmpty())
        && 4 * Collections.frequency(checks, Reply.SAME) > 3 * checks.size();
  }

  List<AnswerPair> played() {
    return played;
  }

  /** Words the evidence, in which {@code holder} names the backend. */
  String evidence(String holder) {
    StringJoiner text = new StringJoiner(" ");
    counts(VertexKey.Kind.PERSON, "persons", holder).ifPresent(text::add);
    counts(VertexKey.Kind.MESSAGE, "messages", holder).ifPresent(text::add);
    replies.entrySet().stream()
        .filter(reply -> reply.getValue() == Reply.OTHER)
        .map(reply -> reply.getKey().sighting())
        .reduce((earlier, later) -> later)
        .ifPresent(
            wanted ->
                text.add(
                    "There, %s is %s, and not %s."
                        .formatted(
                            wanted.key(),
                            backend.find(wanted.key()).orElseThrow().describe(),
                            wanted.describe())));
    return text.add(
            "Reads of %s types were asked, and %s."
                .formatted(
                    witnesses.size(),
                    showsNothing()
                        ? "none returns a person or a message"
                        : "they agree with each other"))
        .toString();
  }

  private Optional<String> counts(VertexKey.Kind kind, String noun, String holder) {
    List<Reply> ofKind =
        replies.entrySet().stream()
            .filter(reply -> reply.getKey().sighting().key().kind() == kind)
            .map(Map.Entry::getValue)
            .filter(reply -> reply != Reply.UNKNOWN)
            .toList();
    StringJoiner found =
        new StringJoiner(
            ", ", "Of %s expected %s, %s ".formatted(ofKind.size(), noun, holder), ".");
    for (Reply reply : EnumSet.range(Reply.SAME, Reply.ABSENT)) {
      int count = Collections.frequency(ofKind, reply);
      if (count > 0) {
        found.add(
            switch (reply) {
                  case SAME -> "has ";
                  case OTHER -> "has other values for ";
                  default -> "lacks ";
                }
                + count);
      }
    }
    return ofKind.isEmpty() ? Optional.empty() : Optional.of(found.toString());
  }
}
