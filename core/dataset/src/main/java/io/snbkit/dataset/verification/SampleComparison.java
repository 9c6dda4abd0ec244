package io.snbkit.dataset.verification;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.dataset.updates.UpdateReads;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.Update;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Decides which questions the backend is asked about the sample, and in what order. */
final class SampleComparison {
  /** Where counts and probes leave only the names and classes to check, this many will do. */
  private static final int FEW = 50;

  /** A question that needs all the messages of each person is asked about this many persons. */
  private static final int AUTHORS = 100;

  private final Evidence evidence;
  private final GraphFiles files;
  private final GraphCensus census;
  private final UpdateReads reads;
  private final ProbeQuestions probes;
  private final SampledUpdates sample;
  private final List<AddPerson> persons;
  private final List<AddPost> posts;
  private final Adjacency friends;

  SampleComparison(Evidence evidence, Backend backend, GraphFiles files, GraphCensus census) {
    this.evidence = evidence;
    this.files = files;
    this.census = census;
    reads = new UpdateReads(backend);
    probes = new ProbeQuestions(evidence, new UpdateFinder(backend), reads);
    sample = new SampledUpdates(files, census);
    persons = sample.persons();
    posts = sample.posts();
    friends = files.friends(ids(persons));
  }

  /** Asks about each sampled vertex and edge: the probe if there is one, and else the reads. */
  void elements() {
    VertexQuestions vertices = new VertexQuestions(evidence, reads, files);
    vertices.persons(probes.ask(persons, SampledUpdates.OF_PERSON), friends);
    vertices.forums(probes.ask(sample.forums(), SampledUpdates.OF_FORUM));
    vertices.posts(probes.ask(posts, SampledUpdates.OF_POST));
    vertices.comments(probes.ask(sample.comments(), SampledUpdates.OF_COMMENT));
    for (Relation relation : GraphCensus.DATED) {
      GraphTable table = GraphTable.of(relation);
      TableSample rows = census.of(table);
      List<Update> unjudged = probes.ask(sample.edges(relation, rows.spread()), Map.of("", table));
      if (!unjudged.isEmpty()) {
        Stream<Update> latest = sample.edges(relation, rows.latest()).stream();
        new EdgeQuestions(evidence, reads, files)
            .ask(relation, Stream.concat(unjudged.stream(), latest).distinct().toList());
      }
    }
  }

  /**
   * Asks the complex reads about the tables that only they show. They cross many tables, so they
   * would spread the blame for a fault that is already known.
   *
   * @param counted tells whether a table is known to have the right size
   */
  void remainingTables(Predicate<GraphTable> counted, boolean updated) {
    boolean onlyNamesLeft =
        GraphTable.ALL.stream()
            .allMatch(
                table ->
                    counted.test(table)
                        && (StaticTables.ALL.contains(table) || evidence.isProbed(table)));
    int most = onlyNamesLeft ? FEW : TableSample.SIZE;
    List<AddPerson> authors = persons.stream().limit(Math.min(most, AUTHORS)).toList();
    List<AddPost> tagged = posts.stream().filter(post -> !post.tagIds().isEmpty()).toList();
    StaticTables names = StaticTables.read(files);
    new ProfileQuestions(evidence, reads, names).ask(persons, friends, most);
    TagQuestions tags = new TagQuestions(evidence, reads, files, names);
    if (!evidence.isProbed(GraphTable.of(Relation.POST_HAS_TAG_TAG))) {
      tags.topics(tagged, census);
    }
    tags.classes(tagged, most);
    new CountryQuestions(evidence, reads, census, names).ask(authors, friends, files);
    if (!updated) {
      if (!evidence.isProbed(GraphTable.of(Relation.PERSON_HAS_INTEREST_TAG))) {
        new InterestQuestions(evidence, reads, files).ask(authors);
      }
      surplus(new SurplusQuestions(evidence, reads, files, ids(authors)), counted);
    }
  }

  private void surplus(SurplusQuestions surplus, Predicate<GraphTable> counted) {
    if (!counted.test(GraphTable.of(Relation.PERSON_KNOWS_PERSON))) {
      surplus.friendships(friends);
    }
    if (!Stream.of(Vertex.Post.class, Vertex.Comment.class).map(GraphTable::of).allMatch(counted)) {
      surplus.messages();
    }
    if (!Stream.of(Relation.PERSON_LIKES_POST, Relation.PERSON_LIKES_COMMENT)
        .map(GraphTable::of)
        .allMatch(counted)) {
      surplus.likes();
    }
  }

  private static List<Long> ids(List<AddPerson> persons) {
    return persons.stream().map(AddPerson::personId).toList();
  }
}
