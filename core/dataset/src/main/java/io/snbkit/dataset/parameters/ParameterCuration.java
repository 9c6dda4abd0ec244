package io.snbkit.dataset.parameters;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.random.SeededRandom;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.RecentReplies;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Chooses the parameters of all complex reads from a graph as it is before any update. The result
 * depends only on the graph's content, the number of rows and the seed.
 */
public final class ParameterCuration {
  public static final int MAX_ROWS = 10_000;

  /** Only this many persons are measured, or ten for each row, which bounds the two-hop work. */
  private static final int SAMPLE = 10_000;

  private final GraphFactors graph;
  private final Progress progress;

  private ParameterCuration(GraphFactors graph, Progress progress) {
    this.graph = graph;
    this.progress = progress;
  }

  /** Reads what the choice needs of the graph into memory. */
  public static ParameterCuration of(Dataset dataset, Progress progress) {
    GraphFactors graph = GraphFactors.read(dataset, progress);
    if (graph.people.size() < 2) {
      throw new InvalidArgumentException(
          "%s has %s, and the parameters of IC13 and IC14 need two; use a larger graph"
              .formatted(dataset.folder(), graph.people.size() == 0 ? "no person" : "one person"));
    }
    return new ParameterCuration(graph, progress);
  }

  /** Returns one row for 100 persons as Datagen does, but from 25 to 1,000. */
  public int defaultRows() {
    return Math.max(25, Math.min(1000, graph.people.size() / 100));
  }

  /** Chooses up to {@code rows} rows for each of IC1 to IC14, in that order. */
  public List<ChosenRows> choose(int rows, long seed) {
    SeededRandom random = SeededRandom.scrambled(seed);
    People people = graph.people;
    List<Integer> sample =
        random.shuffled(IntStream.range(0, people.size()).boxed().toList()).stream()
            .limit(Math.max(SAMPLE, 10L * rows))
            .toList();
    Map<OperationType, List<QueryCuration>> queries = new EnumMap<>(OperationType.class);
    for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
      queries.put(type, models(type).map(model -> new QueryCuration(model, people)).toList());
    }
    for (int i = 0; i < sample.size(); i++) {
      Neighbourhood start = people.around(sample.get(i));
      queries.values().forEach(ways -> ways.forEach(way -> way.consider(start)));
      progress.update("Measuring persons", i + 1L, sample.size());
    }
    List<ChosenRows> files = new ArrayList<>();
    queries.forEach((type, ways) -> files.add(choose(type, ways, sample, rows, random)));
    return files;
  }

  /** Takes the first way that fills the file, or else the one that gives the most rows. */
  private ChosenRows choose(
      OperationType type,
      List<QueryCuration> ways,
      List<Integer> sample,
      int rows,
      SeededRandom random) {
    List<ChosenRows.Row> best = List.of();
    for (int i = 0; i < ways.size() && best.size() < rows; i++) {
      List<ChosenRows.Row> found = ways.get(i).choose(rows, random, "Choosing " + type, progress);
      best = found.size() > best.size() ? found : best;
    }
    if (!best.isEmpty()) {
      return new ChosenRows(type, best, true);
    }
    return new ChosenRows(
        type,
        sample.stream()
            .limit(rows)
            .map(graph.people::around)
            .map(ways.get(0)::withoutAnswer)
            .toList(),
        false);
  }

  private Stream<QueryModel> models(OperationType type) {
    Activity activity = graph.activity;
    if (type == OperationType.IC13 || type == OperationType.IC14) {
      return Stream.of(3, 2, 1)
          .map(hops -> new PathModel(graph.people, activity, hops, type == OperationType.IC14));
    }
    return Stream.of(
        switch (type) {
          case IC1 -> new FriendsByNameModel(graph);
          case IC2 ->
              new RecentMessagesModel(activity, start -> start.friends, RecentFriendMessages::new);
          case IC3 -> new FriendsInCountriesModel(activity, graph.world.countries);
          case IC4 -> new NewTopicsModel(activity);
          case IC5 -> new NewGroupsModel(graph);
          case IC6 -> new TagCooccurrenceModel(graph);
          case IC7 ->
              new ReactionsModel(activity, at -> activity.likesReceived[at], RecentLikers::new);
          case IC8 ->
              new ReactionsModel(activity, at -> activity.repliesReceived[at], RecentReplies::new);
          case IC9 ->
              new RecentMessagesModel(activity, start -> start.twoHops, RecentNetworkMessages::new);
          case IC10 -> new FriendRecommendationModel(graph.people, activity);
          case IC11 -> new JobReferralModel(graph);
          case IC12 -> new ExpertSearchModel(activity, graph.world);
          default -> throw new IllegalArgumentException(type + " is no complex read");
        });
  }
}
