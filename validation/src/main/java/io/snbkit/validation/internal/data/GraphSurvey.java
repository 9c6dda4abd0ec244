package io.snbkit.validation.internal.data;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphSampler;
import io.snbkit.dataset.identity.PersonSearch;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.files.csv.RowSampler;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.text.Figures;
import io.snbkit.validation.DataCause;
import io.snbkit.validation.comparison.AnswerComparison;
import io.snbkit.validation.internal.answers.Answer;
import io.snbkit.validation.internal.answers.AnswerPair;
import io.snbkit.validation.internal.data.AnswerSample.Shown;
import io.snbkit.validation.internal.data.Questions.Reply;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds out with a few reads whether a backend holds the graph on which expected answers were made.
 * It must run before the first update is sent.
 */
public final class GraphSurvey {
  private static final int NEWEST = 12;
  private static final int LIKELY_PERSONS = 2;
  private static final int FEWEST_LATER_LINES = 3;

  /** These reads return the newest messages first, whatever their date. */
  private static final List<OperationType> LATEST_FIRST =
      List.of(OperationType.IS2, OperationType.IC8);

  /**
   * A cause that makes the rest of a run pointless.
   *
   * @param played the lines that were sent to find it
   */
  public record Finding(DataCause cause, List<AnswerPair> played) {}

  private final AnswerSample sample;
  private final Backend backend;
  private final Questions questions;
  private final UpdateAdvice files;

  /** {@code files} are those with which the backend was loaded, as far as they are known. */
  public GraphSurvey(AnswerSample sample, Backend backend, UpdateAdvice files) {
    this.sample = sample;
    this.backend = backend;
    this.files = files;
    questions = new Questions(backend);
  }

  /** Looks for every way in which a validation file can fail to fit the backend's graph. */
  public Optional<Finding> ofFile() {
    return unlessLost(() -> otherGraph().or(this::missingUpdates).or(this::laterUpdates));
  }

  /** Returns the evidence, if the backend, which it calls {@code holder}, holds another graph. */
  public Optional<String> evidenceOfOtherGraph(String holder) {
    OtherGraph other = new OtherGraph(sample, questions, List.of());
    return unlessLost(
        () -> other.isHeld() ? Optional.of(other.evidence(holder)) : Optional.empty());
  }

  /**
   * Plays a few lines of IC7, and asks for a message's date, to show a shift of the likes early.
   */
  public List<AnswerPair> likesAndADate() {
    List<AnswerPair> pairs = new ArrayList<>();
    return unlessLost(
            () -> {
              sample.reads(OperationType.IC7).forEach(line -> pairs.add(questions.play(line)));
              Stream.of(OperationType.IS4, OperationType.IS2, OperationType.IS1)
                  .flatMap(type -> sample.reads(type).stream().limit(1))
                  .forEach(line -> pairs.add(questions.play(line)));
              return Optional.of(pairs);
            })
        .orElse(pairs);
  }

  /** The run meets the same failure, and reports it with its line. */
  private static <T> Optional<T> unlessLost(Supplier<Optional<T>> survey) {
    try {
      return survey.get();
    } catch (SnbException e) {
      return Optional.empty();
    }
  }

  private Optional<Finding> otherGraph() {
    OtherGraph other = new OtherGraph(sample, questions, likelyPersons());
    if (!other.isHeld()) {
      return Optional.empty();
    }
    boolean empty = other.showsNothing() && !findsAnyPerson();
    Optional<String> place = other.missed().flatMap(this::placeInTheGraph);
    if (place.isPresent()) {
      return finding(
          empty ? DataCause.Kind.NO_GRAPH : DataCause.Kind.ANOTHER_GRAPH,
          "The backend does not show the graph that it was loaded with, although the data set has"
              + " what the validation file expects (such as %s).".formatted(place.get()),
          other.evidence("the backend"),
          "See that the load takes this data set whole and keeps its ids, and that the reads look"
              + " them up as 64-bit numbers.",
          other.played());
    }
    if (empty) {
      return finding(
          DataCause.Kind.NO_GRAPH,
          "The backend shows nothing of the validation file's graph, so it is empty or holds"
              + " another data set.",
          other.evidence("the backend"),
          "Load the data set that the file was made from. If that is loaded, see that the backend"
              + " looks ids up as the data set has them, as 64-bit numbers.",
          other.played());
    }
    String held = files.graph().map(data -> "that of " + data.folder()).orElse("the backend holds");
    return finding(
        DataCause.Kind.ANOTHER_GRAPH,
        "The validation file belongs to another data set: it describes another graph than %s."
            .formatted(held),
        other.evidence("the backend"),
        "A file fits only one scale factor, seed and version of Datagen. Use the data set that it"
            + " was made from, or make a file for this one with 'snbkit record'.",
        other.played());
  }

  private Optional<String> placeInTheGraph(Sighting sighting) {
    return Optional.ofNullable(sighting.date())
        .flatMap(date -> files.placeInTheGraph(sighting.key(), date));
  }

  private boolean findsAnyPerson() {
    return unlessLost(() -> Optional.of(PersonSearch.findsOne(backend, Stream.of()))).orElse(false);
  }

  private List<Long> likelyPersons() {
    return files.graph().stream().flatMap(GraphSurvey::somePersons).map(Vertex.Person::id).toList();
  }

  private static Stream<Vertex.Person> somePersons(Dataset dataset) {
    return new GraphSampler(dataset).vertices(Vertex.Person.class, LIKELY_PERSONS).stream();
  }

  /** The file shows vertices that none of its lines adds, and the backend ends before them. */
  private Optional<Finding> missingUpdates() {
    List<Shown> dated = sample.byDate();
    List<Shown> lacking = dated.stream().limit(NEWEST).takeWhile(this::isLacking).toList();
    if (lacking.isEmpty()) {
      return Optional.empty();
    }
    List<Shown> older = RowSampler.spread(dated.subList(lacking.size(), dated.size()), NEWEST);
    List<Shown> held = older.stream().dropWhile(this::isLacking).toList();
    Shown newest = lacking.get(0);
    VertexKey key = newest.sighting().key();
    Optional<String> stream = files.placeOf(key, AnswerSample.dateOf(newest));
    if (3 * held.size() < older.size()
        || held.isEmpty()
        || held.stream().anyMatch(one -> questions.lookUp(one.sighting()) != Reply.SAME)
        || (stream.isEmpty()
            && (lacking.size() < 2 || placeInTheGraph(newest.sighting()).isPresent()))) {
      return Optional.empty();
    }
    return finding(
        DataCause.Kind.MISSING_UPDATES,
        "The validation file expects updates that it does not send: its earlier lines were cut"
            + " off, or the backend's graph ends earlier than the file's.",
        "The backend has the file's older persons and messages, and lacks the newest %s. Line %s shows %s, which no earlier line adds%s."
            .formatted(
                lacking.size(),
                newest.line().number(),
                key,
                stream.map("; it is an update of the streams (%s)"::formatted).orElse("")),
        "Use the whole file, with the graph that it was made from. --lines judges a part of it.",
        lacking.stream().map(Shown::line).distinct().map(questions::play).toList());
  }

  /** Two reads must miss the vertex, since one of them may simply be wrong. */
  private boolean isLacking(Shown wanted) {
    long id = wanted.sighting().key().id();
    if (questions.lookUp(wanted.sighting()) != Reply.ABSENT) {
      return false;
    }
    Operation<?> second =
        wanted.sighting().isMessage() ? new MessageCreator(id) : new PersonFriends(id);
    Answer answer = questions.ask(second);
    return questions.isAbsent(second) || (answer.answered() && answer.isEmpty());
  }

  /** A file with updates needs no such test, as its first ones are looked up before it starts. */
  private Optional<Finding> laterUpdates() {
    List<Shown> dated = sample.byDate();
    if (sample.firstUpdate().isPresent() || dated.isEmpty()) {
      return Optional.empty();
    }
    Instant end = AnswerSample.dateOf(dated.get(0));
    List<AnswerPair> later =
        LATEST_FIRST.stream()
            .flatMap(type -> sample.reads(type).stream())
            .map(questions::play)
            .filter(pair -> onlyAddsRowsAfter(end, pair))
            .toList();
    Set<OperationType> types =
        later.stream().map(pair -> pair.operation().type()).collect(Collectors.toSet());
    if (later.size() < FEWEST_LATER_LINES || types.size() < LATEST_FIRST.size()) {
      return Optional.empty();
    }
    return finding(
        DataCause.Kind.LATER_UPDATES,
        "The backend holds updates that the validation file does not know.",
        "The file's messages end at %s. %s of its lines of %s get later ones, followed by just the expected rows."
            .formatted(end, later.size(), Figures.names(types)),
        files.justLoaded()
            ? "Use the graph that the file was made from, which ends before its update streams."
            : Figures.capitalised(files.forEarlierUpdates()) + ".",
        later);
  }

  private static boolean onlyAddsRowsAfter(Instant end, AnswerPair pair) {
    List<?> actual = pair.actual().rows();
    List<?> expected = pair.expected().rows();
    List<?> earlier = actual.stream().dropWhile(row -> isAfter(end, pair, row)).toList();
    return !earlier.isEmpty()
        && earlier.size() < actual.size()
        && earlier.size() <= expected.size()
        && AnswerComparison.of(
                pair.operation().type(), expected.subList(0, earlier.size()), earlier)
            .isEmpty();
  }

  private static boolean isAfter(Instant end, AnswerPair pair, Object row) {
    return Sighting.in(pair.operation(), List.of(row)).stream()
        .anyMatch(one -> one.date() != null && one.date().isAfter(end));
  }

  private static Optional<Finding> finding(
      DataCause.Kind kind, String cause, String evidence, String remedy, List<AnswerPair> played) {
    String explanation = String.join("\n", cause, evidence, remedy);
    return Optional.of(new Finding(new DataCause(kind, explanation, List.of()), played));
  }
}
