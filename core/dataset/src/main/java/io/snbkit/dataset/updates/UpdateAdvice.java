package io.snbkit.dataset.updates;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.Figures;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Says why a backend already holds an update or lacks what one needs, and what helps. A reload is
 * advised only if the data set's files are not the cause, since it would bring the same files back.
 *
 * @param graph the data set, if its graph's files are at hand
 * @param streams the files from which the updates come, if they are streams
 * @param justLoaded whether the command itself has just loaded or reset the backend
 */
public record UpdateAdvice(Optional<Dataset> graph, List<Path> streams, boolean justLoaded) {
  /** Advises a command that knows none of the data set's files. */
  public static final UpdateAdvice WITHOUT_FILES =
      new UpdateAdvice(Optional.empty(), List.of(), false);

  /** Hadoop Datagen dates every like this much later from version 0.3.8 on. */
  public static final Duration LIKE_SHIFT = Duration.ofSeconds(10);

  private static final String SAME_RUN = "take the graph and the updates from one run of Datagen";

  public static UpdateAdvice of(Dataset dataset) {
    try {
      return new UpdateAdvice(Optional.of(dataset), UpdateStreams.files(dataset), false);
    } catch (InvalidArgumentException e) {
      // A run that plays no streams must not be asked to choose among several sets of them.
      return new UpdateAdvice(Optional.of(dataset), List.of(), false);
    }
  }

  /** Returns this advice for a command that has just loaded or reset the backend, or has not. */
  public UpdateAdvice justLoaded(boolean loaded) {
    return new UpdateAdvice(graph, streams, loaded);
  }

  /** Returns the remedy for a backend that holds updates which its files do not explain. */
  public String forEarlierUpdates() {
    return justLoaded
        ? "it has just been loaded or reset, so see that this step removes earlier updates"
        : "reload the data set or reset the store, since updates can be applied only once; if it is"
            + " freshly loaded, the load has kept earlier updates, or its files include them";
  }

  /** Returns the cause and the remedy, for a backend that holds an update before it is sent. */
  public String forHeld(Update update) {
    return causeOfRepeat(update).orElseGet(this::forEarlierUpdates);
  }

  /** Also notices a backend that snbkit has loaded with other files. */
  public String forHeld(Update update, Backend backend) {
    return causeOfRepeat(update).or(() -> otherLoad(backend)).orElseGet(this::forEarlierUpdates);
  }

  /** Returns the cause and the remedy, for a backend that lacks a vertex which updates need. */
  public Optional<String> forLacking(VertexKey vertex) {
    return ifReadable(() -> notInTheGraph(vertex).map(unused -> whereItIsAdded(vertex)));
  }

  /** Adds the cause and the remedy to an update's failure, if the data may be behind it. */
  public SnbException explain(Update update, SnbException failure) {
    if (!isAboutTheData(failure)) {
      return failure;
    }
    String advice =
        causeOf(update, failure)
            .orElse(
                failure instanceof AlreadyExistsException
                    ? forEarlierUpdates()
                    : "the backend holds other data, or an earlier update was left out or lost");
    return failure.code().exception(failure.getMessage() + "; " + advice, failure);
  }

  /** Tells whether an update was refused as a repeat, or for what it refers to. */
  public static boolean isAboutTheData(SnbException failure) {
    return failure instanceof AlreadyExistsException || failure instanceof NotFoundException;
  }

  /** Names the line of the data set's files that explains such a refusal. */
  public Optional<String> causeOf(Update update, SnbException failure) {
    return failure instanceof AlreadyExistsException
        ? causeOfRepeat(update)
        : ifReadable(() -> causeOfLack(update));
  }

  /** Names the line of the data set's files that has already written what the update writes. */
  public Optional<String> causeOfRepeat(Update update) {
    return causeInTheGraph(update).or(() -> ifReadable(() -> repeated(update)));
  }

  /** Looks only in the graph's files, for an update that does not come from the streams. */
  public Optional<String> causeInTheGraph(Update update) {
    return ifReadable(() -> heldByTheGraph(update));
  }

  /** Returns the file and the line of the streams that adds a vertex. */
  public Optional<String> placeOf(VertexKey vertex, Instant until) {
    return ifReadable(
        () ->
            UpdateSearch.inStreams(
                    streams,
                    until,
                    1,
                    update -> UpdateDependencies.of(update).creates().equals(Optional.of(vertex)))
                .stream()
                .findFirst());
  }

  /** Returns the file and the line of the graph that has a vertex with this creation date. */
  public Optional<String> placeInTheGraph(VertexKey vertex, Instant created) {
    return ifReadable(
        () ->
            graph
                .flatMap(dataset -> UpdateSearch.inGraph(dataset, vertex))
                .filter(row -> row.values().contains(created))
                .map(UpdateSearch.GraphRow::place));
  }

  /** A large graph is searched only if it may hold the update, as the usual cause is a rerun. */
  private Optional<String> heldByTheGraph(Update update) {
    return graph
        .filter(
            dataset ->
                justLoaded
                    || UpdateSearch.isQuick(dataset)
                    || UpdateSearch.reaches(dataset, update.creationDate()))
        .flatMap(dataset -> UpdateSearch.inGraph(dataset, update))
        .map(row -> describe(row, update));
  }

  private static String describe(UpdateSearch.GraphRow row, Update update) {
    Instant date = update.creationDate();
    if (row.values().contains(date)) {
      return "the graph's own files hold it (%s), as they do if the graph was generated without a cut-off or merged with its streams; use a graph that ends before its updates"
          .formatted(row.place());
    }
    boolean isLike = update.type() == OperationType.IU2 || update.type() == OperationType.IU3;
    if (isLike && row.values().contains(date.minus(LIKE_SHIFT))) {
      return "the graph's own files hold that like %s earlier (%s), so the graph is from a Datagen before 0.3.8 and the updates from a later one; %s"
          .formatted(Figures.duration(LIKE_SHIFT), row.place(), SAME_RUN);
    }
    return "the graph's own files use the same ids with another date (%s), so the updates belong to another graph; %s"
        .formatted(row.place(), SAME_RUN);
  }

  private Optional<String> repeated(Update update) {
    Object written = UpdateDependencies.written(update);
    List<String> places =
        UpdateSearch.inStreams(
            streams,
            update.creationDate(),
            2,
            other -> UpdateDependencies.written(other).equals(written));
    return places.size() < 2
        ? Optional.empty()
        : Optional.of(
            "the streams have it twice (%s and %s); remove the repeated lines, or the file that is a copy"
                .formatted(places.get(0), places.get(1)));
  }

  private Optional<String> causeOfLack(Update update) {
    for (VertexKey needed : UpdateDependencies.of(update).needs()) {
      if (placeOf(needed, update.creationDate()).isEmpty() && notInTheGraph(needed).isPresent()) {
        String line =
            UpdateSearch.inStreams(streams, update.creationDate(), 1, update::equals).stream()
                .findFirst()
                .orElse("this update");
        return Optional.of("%s needs %s, but %s".formatted(line, needed, whereItIsAdded(needed)));
      }
    }
    return Optional.empty();
  }

  /** The messages of a large graph are not searched, since a run's results would wait minutes. */
  private Optional<Dataset> notInTheGraph(VertexKey vertex) {
    return graph
        .filter(dataset -> vertex.kind() != VertexKey.Kind.MESSAGE || UpdateSearch.isQuick(dataset))
        .filter(dataset -> UpdateSearch.inGraph(dataset, vertex).isEmpty());
  }

  private String whereItIsAdded(VertexKey vertex) {
    return placeOf(vertex, Instant.MAX)
        .map("only another update adds it (%s), which must be sent first"::formatted)
        .orElse(
            "neither the graph's files nor the streams have it, so the streams belong to another"
                + " graph or have lost lines; "
                + SAME_RUN);
  }

  private Optional<String> otherLoad(Backend backend) {
    return ifReadable(
        () -> {
          Optional<GraphFingerprint> held = GraphFingerprint.parse(backend.info().dataset());
          return graph
              .filter(unused -> held.isPresent())
              .flatMap(dataset -> GraphFingerprint.ifQuick(dataset, held, Progress.NONE))
              .filter(own -> !own.isOfSameGraph(held.orElseThrow()))
              .map(own -> held.orElseThrow().describeDifference(graph.orElseThrow(), own))
              .map(difference -> difference + "; give it that data set");
        });
  }

  /** A failed search must not hide the failure that it was to explain. */
  private static Optional<String> ifReadable(Supplier<Optional<String>> search) {
    try {
      return search.get();
    } catch (SnbException e) {
      return Optional.empty();
    }
  }
}
