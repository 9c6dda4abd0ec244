package io.snbkit.embedded.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.embedded.internal.write.BulkLoad;
import io.snbkit.embedded.internal.write.CommitLog;
import io.snbkit.embedded.internal.write.Committer;
import io.snbkit.embedded.internal.write.Insert;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Works every derived edge out again, the slow way, from the edges that it follows from. */
class DerivedEdgesTest {
  @TempDir static Path data;

  @BeforeAll
  static void generate() {
    new Generator(80, 3, Layout.COMPOSITE, DateStyle.TEXT).write(data, Progress.NONE);
  }

  private static Committer load() {
    return new Committer(BulkLoad.run(Dataset.open(data), Progress.NONE), CommitLog.NONE);
  }

  private static List<Update> updates() {
    try (Stream<ScheduledUpdate> updates = Dataset.open(data).updates()) {
      return updates.map(ScheduledUpdate::update).toList();
    }
  }

  private static IntStream visible(Vertices kind, int stamp) {
    return IntStream.range(0, kind.count())
        .filter(vertex -> kind.find(kind.id(vertex), stamp) == vertex);
  }

  private static void list(List<String> into, String source, Edges.Cursor edge) {
    while (edge.next()) {
      into.add(source + " " + edge.target() + " " + edge.date());
    }
  }

  private static void list(List<String> into, String source, UndatedEdges.Cursor edge) {
    while (edge.next()) {
      into.add(source + " " + edge.target());
    }
  }

  private static List<String> stored(Snapshot snapshot) {
    Graph graph = snapshot.graph();
    int stamp = snapshot.stamp();
    List<String> edges = new ArrayList<>();
    Set<String> names = new HashSet<>();
    for (int person = 0; person < graph.persons.count(); person++) {
      list(edges, "received " + person, graph.derived.repliesReceived.of(person, stamp));
      list(edges, "member " + person, graph.derived.memberPosts.of(person, stamp));
      list(edges, "replied " + person, graph.derived.authorsRepliedTo.of(person, stamp));
      list(edges, "topic " + person, graph.derived.tagsRepliedTo.of(person, stamp));
      names.add(graph.persons.firstName.get(person));
    }
    for (int place = 0; place < graph.places.count(); place++) {
      list(edges, "trip " + place, graph.derived.messagesAbroad.of(place, stamp));
      list(edges, "job " + place, graph.derived.employees.of(place, stamp));
    }
    for (int tag = 0; tag < graph.tags.count(); tag++) {
      list(edges, "tag " + tag, graph.derived.taggedPosts.of(tag, stamp));
    }
    IntStream.range(0, graph.messages.count())
        .map(message -> DerivedEdges.periodOf(graph.messages.creationDate.get(message)))
        .distinct()
        .forEach(
            period ->
                list(edges, "period " + period, graph.derived.messagesByPeriod.of(period, stamp)));
    names.forEach(name -> list(edges, "name " + name, graph.derived.personsCalled(name, stamp)));
    return edges.stream().sorted().toList();
  }

  private static List<String> recomputed(Snapshot snapshot) {
    Graph graph = snapshot.graph();
    Messages messages = graph.messages;
    List<String> edges = new ArrayList<>();
    for (int person : visible(graph.persons, snapshot.stamp()).toArray()) {
      edges.add("name %s %s".formatted(graph.persons.firstName.get(person), person));
      Set<String> jobs = new HashSet<>();
      for (Persons.Affiliation job : graph.persons.jobs.get(person)) {
        int country = graph.organisations.parent.get(job.organisation());
        jobs.add("job %s %s %s".formatted(country, person, -job.year()));
      }
      edges.addAll(jobs);
    }
    for (int message : visible(messages, snapshot.stamp()).toArray()) {
      int author = messages.creator.get(message);
      int country = messages.country.get(message);
      if (country != graph.places.parent.get(graph.persons.city.get(author))) {
        edges.add("trip %s %s %s".formatted(country, author, messages.creationDate.get(message)));
      }
      edges.add(
          "period %s %s"
              .formatted(DerivedEdges.periodOf(messages.creationDate.get(message)), message));
      if (!messages.isPost(message)) {
        int parent = messages.parent.get(message);
        boolean toPost = messages.isPost(parent);
        edges.add(
            "received %s %s %s"
                .formatted(
                    messages.creator.get(parent), message, messages.creationDate.get(message)));
        edges.add(
            "replied %s %s".formatted(author, 2 * messages.creator.get(parent) + (toPost ? 1 : 0)));
        int[] tags = toPost ? messages.tags.get(parent) : new int[0];
        Arrays.stream(tags)
            .forEach(
                tag ->
                    edges.add("topic %s %s".formatted(author, 2 * tag + (tag == tags[0] ? 1 : 0))));
      } else {
        Arrays.stream(messages.tags.get(message))
            .forEach(tag -> edges.add("tag %s %s".formatted(tag, message)));
        for (Edges.Cursor forum = graph.persons.memberships.of(author, snapshot.stamp());
            forum.next(); ) {
          if (forum.target() == messages.parent.get(message)) {
            edges.add("member %s %s %s".formatted(author, forum.target(), forum.date()));
          }
        }
      }
    }
    return edges.stream().sorted().toList();
  }

  private static List<Snapshot> commit(Committer committer, List<Update> updates) {
    List<Snapshot> snapshots = new ArrayList<>(List.of(committer.snapshot()));
    for (int i = 0; i < updates.size(); i++) {
      committer.commit(new Insert(updates.get(i)));
      if (i % (updates.size() / 4) == 0 || i == updates.size() - 1) {
        snapshots.add(committer.snapshot());
      }
    }
    return snapshots;
  }

  @Test
  void theyAreRightInEverySnapshotAfterAnyUpdates() {
    List<Snapshot> snapshots = commit(load(), updates());

    snapshots.forEach(snapshot -> assertThat(stored(snapshot)).isEqualTo(recomputed(snapshot)));
    List<String> added = new ArrayList<>(stored(snapshots.get(snapshots.size() - 1)));
    added.removeAll(new HashSet<>(stored(snapshots.get(0))));
    assertThat(added.stream().map(edge -> edge.split(" ")[0]).distinct())
        .containsExactlyInAnyOrder(
            "trip", "member", "tag", "name", "period", "replied", "topic", "received", "job");
  }

  @Test
  void alsoWhenPersonsJoinForumsOnlyAfterPostingThere() {
    List<Update> membershipsLast =
        updates().stream()
            .sorted(Comparator.comparing(update -> update instanceof AddForumMembership))
            .toList();

    commit(load(), membershipsLast)
        .forEach(snapshot -> assertThat(stored(snapshot)).isEqualTo(recomputed(snapshot)));
  }

  @Test
  void aLaterDateIsNeverInAnEarlierPeriod() {
    assertThat(
            LongStream.of(Long.MIN_VALUE, -1, 0, 1L << 40, 1L << 53, Long.MAX_VALUE)
                .mapToObj(DerivedEdges::periodOf)
                .toList())
        .isSorted()
        .startsWith(0);
  }

  @Test
  void anUpdateThatForgetsThemIsFound() {
    Snapshot snapshot = load().snapshot();
    Edges.Cursor post =
        visible(snapshot.persons(), 0)
            .mapToObj(snapshot::posts)
            .filter(Edges.Cursor::next)
            .findFirst()
            .orElseThrow();
    Messages messages = snapshot.messages();

    snapshot
        .persons()
        .memberships
        .add(messages.creator.get(post.target()), messages.parent.get(post.target()), 1, 0);

    assertThat(stored(snapshot)).isNotEqualTo(recomputed(snapshot));
  }
}
