package io.snbkit.dataset.identity;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.graph.GraphSampler;
import io.snbkit.dataset.identity.Expectation.Outcome;
import io.snbkit.dataset.identity.Expectation.Topic;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.dataset.updates.WantedReads;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonProfile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Asks whether a backend holds a data set, by its fingerprint and by reads about a sample of the
 * files. It changes nothing, and its time does not grow with the scale factor. A backend passes
 * whichever of the data set's updates it has had.
 *
 * @param graph the data set, or nothing if its graph's files are not at hand
 * @param parameters the folder of the substitution parameters
 */
public record DatasetCheck(Optional<Dataset> graph, List<Path> streams, Optional<Path> parameters) {
  /** A slow backend is asked less, so that each of the three stages takes about this long. */
  private static final Duration STAGE_TIME = Duration.ofSeconds(4);

  private static final int FEWEST_PARAMETER_PERSONS = 8;
  private static final String STEP = "Checking the backend's data";

  /** Checks the graph alone, as for a store that is about to be served. */
  static DatasetCheck ofGraph(Dataset dataset) {
    return new DatasetCheck(Optional.of(dataset), List.of(), Optional.empty());
  }

  /** Also checks that the parameters, if there are any, are about the backend's persons. */
  public static DatasetCheck of(Dataset dataset) {
    DatasetFolder folder = DatasetFolder.find(dataset.folder());
    Optional<Path> parameters;
    try {
      parameters = Optional.of(folder.parameters());
    } catch (InvalidArgumentException e) {
      parameters = Optional.empty();
    }
    return new DatasetCheck(Optional.of(dataset), UpdateStreams.files(dataset), parameters);
  }

  /** Returns the advice on an update of these streams that a backend holds or refuses. */
  public UpdateAdvice advice() {
    return new UpdateAdvice(graph, streams, false);
  }

  public DatasetMatch run(Backend backend, Progress progress) {
    return run(backend, Set.of(OperationType.values()), progress);
  }

  /**
   * Runs the check, and stops at the first difference.
   *
   * @param wanted the types that the user runs. One that is left out may be wrong or slow, so it is
   *     not asked. If that leaves no short read, all of them are asked.
   * @throws UnavailableException if the backend cannot be reached, or this thread is interrupted
   */
  public DatasetMatch run(Backend backend, Set<OperationType> wanted, Progress progress) {
    BackendInfo info = backend.info();
    Optional<GraphFingerprint> held = GraphFingerprint.parse(info.dataset());
    Optional<GraphFingerprint> given =
        graph
            .filter(unused -> held.isPresent())
            .flatMap(dataset -> GraphFingerprint.ifQuick(dataset, held, progress));
    if (given.isPresent() && !given.get().isOfSameGraph(held.orElseThrow())) {
      String difference = held.get().describeDifference(graph.orElseThrow(), given.get());
      return new DatasetMatch(
          Optional.of(difference), Optional.empty(), Map.of(), Optional.empty());
    }
    CheckRun check = new CheckRun(new WantedReads(backend, wanted, info.operations()));
    progress.update(STEP, 0, 1);
    try {
      Optional<String> difference = check.ask();
      Map<String, Integer> agreed = new LinkedHashMap<>();
      check.agreed.forEach((topic, count) -> agreed.put(topic.noun, count));
      return new DatasetMatch(
          difference, given.map(GraphFingerprint::id), agreed, check.unanswered);
    } finally {
      progress.update(STEP, 1, 1);
    }
  }

  private static Expectation hasFriend(long person) {
    PersonFriends read = new PersonFriends(person);
    return new Expectation(
        Topic.PARAMETERS,
        backend -> Outcome.require(!backend.execute(read).isEmpty(), "no friend"));
  }

  /** Sends the reads of one run of the check, and counts those that agree. */
  private final class CheckRun {
    final Map<Topic, Integer> agreed = new EnumMap<>(Topic.class);
    Optional<UnavailableException> unanswered = Optional.empty();
    private final Backend backend;

    CheckRun(Backend backend) {
      this.backend = backend;
    }

    Optional<String> ask() {
      Optional<GraphSampler> sampler = graph.map(GraphSampler::new);
      List<List<Expectation>> contents =
          new ArrayList<>(sampler.map(GraphExpectations::of).orElse(List.of()));
      if (contents.isEmpty() || contents.stream().anyMatch(List::isEmpty)) {
        contents.addAll(StreamExpectations.of(streams));
      }
      List<Long> persons =
          parameters.map(folder -> ParameterPersons.sample(folder, streams)).orElse(List.of());
      List<Long> known = new ArrayList<>();
      return askInTurns(contents)
          .or(() -> lackingParameters(persons, known))
          .or(() -> emptyComplexRead(sampler, known));
    }

    /** Takes from each list in turn, so that a slow backend is still asked about everything. */
    private Optional<String> askInTurns(List<List<Expectation>> lists) {
      Deadline deadline = Deadline.after(STAGE_TIME);
      int turns = lists.stream().mapToInt(List::size).max().orElse(0);
      for (int turn = 0; turn < turns && (turn == 0 || !deadline.hasPassed()); turn++) {
        for (List<Expectation> list : lists) {
          if (turn < list.size()) {
            // A list is taken from both ends, since a load that was cut short lacks the last rows.
            Expectation next = list.get(turn % 2 == 0 ? list.size() - 1 - turn / 2 : turn / 2);
            Outcome outcome = next.against(backend);
            if (outcome.difference().isPresent()) {
              return outcome.difference();
            }
            if (outcome.met()) {
              agreed.merge(next.topic(), 1, Integer::sum);
            }
          }
        }
      }
      return Optional.empty();
    }

    /** Parameters may name a few unknown persons on purpose, so only a majority of them counts. */
    private Optional<String> lackingParameters(List<Long> persons, List<Long> known) {
      Deadline deadline = Deadline.after(STAGE_TIME);
      List<Long> lacking = new ArrayList<>();
      for (long person : persons) {
        if (known.size() + lacking.size() >= FEWEST_PARAMETER_PERSONS && deadline.hasPassed()) {
          break;
        }
        Outcome outcome =
            Expectation.exists(Topic.PARAMETERS, "person " + person, new PersonProfile(person))
                .against(backend);
        if (outcome.met()) {
          known.add(person);
          agreed.merge(Topic.PARAMETERS, 1, Integer::sum);
        } else if (outcome.difference().isPresent()) {
          lacking.add(person);
        }
      }
      int asked = lacking.size() + known.size();
      return lacking.size() <= known.size()
          ? Optional.empty()
          : Optional.of(
              "it lacks %s of %s persons of the parameters in %s, such as %s, so most complex reads would find nothing"
                  .formatted(lacking.size(), asked, parameters.orElseThrow(), lacking.get(0)));
    }

    private Optional<String> emptyComplexRead(Optional<GraphSampler> sampler, List<Long> known) {
      List<Long> persons =
          sampler.stream()
              .flatMap(files -> files.edges(Relation.PERSON_KNOWS_PERSON, 2).stream())
              .map(GraphSampler.Edge::source)
              .collect(Collectors.toCollection(ArrayList::new));
      if (persons.isEmpty() && areFriendless(known)) {
        return Optional.of(
            "none of %s persons of the parameters has a friend".formatted(known.size()));
      }
      persons.addAll(known);
      List<List<Expectation>> reads = new ArrayList<>(ComplexReadExpectations.around(persons));
      sampler.map(ComplexReadExpectations::of).ifPresent(reads::addAll);
      try {
        return askInTurns(reads);
      } catch (UnavailableException e) {
        // The backend has just answered short reads, so this read probably just timed out.
        Futures.requireNotInterrupted();
        unanswered = Optional.of(e);
        return Optional.empty();
      }
    }

    /** Datagen chooses the persons of the parameters for their many friends. */
    private boolean areFriendless(List<Long> persons) {
      return persons.size() >= FEWEST_PARAMETER_PERSONS
          && persons.stream()
              .map(DatasetCheck::hasFriend)
              .allMatch(friends -> friends.against(backend).difference().isPresent());
    }
  }
}
