package io.snbkit.embedded.internal.store;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphTable;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Counts what a graph holds, in the tables of a data set. Nobody may write to it meanwhile. */
public final class TableSizes {
  private final Graph graph;
  private final Map<String, Long> sizes = new LinkedHashMap<>();

  private TableSizes(Graph graph) {
    this.graph = graph;
  }

  public static Map<String, Long> of(Graph graph) {
    TableSizes all = new TableSizes(graph);
    all.named(Vertex.Place.class, graph.places, Relation.PLACE_IS_PART_OF_PLACE);
    all.named(
        Vertex.Organisation.class, graph.organisations, Relation.ORGANISATION_IS_LOCATED_IN_PLACE);
    all.named(Vertex.TagClass.class, graph.tagClasses, Relation.TAGCLASS_IS_SUBCLASS_OF_TAGCLASS);
    all.named(Vertex.Tag.class, graph.tags, Relation.TAG_HAS_TYPE_TAGCLASS);
    all.persons();
    all.forums();
    all.posts();
    all.comments();
    return all.sizes;
  }

  private void named(Class<? extends Vertex> kind, NamedVertices vertices, Relation parent) {
    Rows rows = new Rows(kind, vertices, any -> true);
    rows.toOne(parent, vertices.parent);
  }

  private void persons() {
    Persons persons = graph.persons;
    Rows rows = new Rows(Vertex.Person.class, persons, any -> true);
    rows.toOne(Relation.PERSON_IS_LOCATED_IN_PLACE, persons.city);
    rows.sum(GraphTable.EMAILS, person -> persons.emails.get(person).size());
    rows.sum(GraphTable.LANGUAGES, person -> persons.languages.get(person).size());
    rows.tags(Relation.PERSON_HAS_INTEREST_TAG, persons.interests);
    rows.sum(
        GraphTable.of(Relation.PERSON_STUDY_AT_ORGANISATION),
        person -> persons.studies.get(person).size());
    rows.sum(
        GraphTable.of(Relation.PERSON_WORK_AT_ORGANISATION),
        person -> persons.jobs.get(person).size());
    rows.sum(GraphTable.of(Relation.FORUM_HAS_MEMBER_PERSON), persons.memberships::size);
    GraphTable knows = GraphTable.of(Relation.PERSON_KNOWS_PERSON);
    rows.sum(knows, persons.friends::size);
    sizes.computeIfPresent(knows.name(), (name, bothWays) -> bothWays / 2);
  }

  private void forums() {
    Rows rows = new Rows(Vertex.Forum.class, graph.forums, any -> true);
    rows.toOne(Relation.FORUM_HAS_MODERATOR_PERSON, graph.forums.moderator);
    rows.tags(Relation.FORUM_HAS_TAG_TAG, graph.forums.tags);
  }

  private void posts() {
    Messages messages = graph.messages;
    Rows rows = new Rows(Vertex.Post.class, messages, messages::isPost);
    rows.toOne(Relation.POST_HAS_CREATOR_PERSON, messages.creator);
    rows.toOne(Relation.POST_IS_LOCATED_IN_PLACE, messages.country);
    rows.toOne(Relation.FORUM_CONTAINER_OF_POST, messages.parent);
    rows.tags(Relation.POST_HAS_TAG_TAG, messages.tags);
    rows.sum(GraphTable.of(Relation.PERSON_LIKES_POST), messages.likers::size);
    rows.sum(GraphTable.of(Relation.COMMENT_REPLY_OF_POST), messages.replies::size);
  }

  private void comments() {
    Messages messages = graph.messages;
    Rows rows = new Rows(Vertex.Comment.class, messages, message -> !messages.isPost(message));
    rows.toOne(Relation.COMMENT_HAS_CREATOR_PERSON, messages.creator);
    rows.toOne(Relation.COMMENT_IS_LOCATED_IN_PLACE, messages.country);
    rows.tags(Relation.COMMENT_HAS_TAG_TAG, messages.tags);
    rows.sum(GraphTable.of(Relation.PERSON_LIKES_COMMENT), messages.likers::size);
    rows.sum(GraphTable.of(Relation.COMMENT_REPLY_OF_COMMENT), messages.replies::size);
  }

  /** Counts the vertices of one kind, and then the rows that are kept with them. */
  private final class Rows {
    private final Vertices vertices;
    private final IntPredicate ofKind;

    Rows(Class<? extends Vertex> kind, Vertices vertices, IntPredicate ofKind) {
      this.vertices = vertices;
      this.ofKind = ofKind;
      sum(GraphTable.of(kind), vertex -> 1);
    }

    void toOne(Relation relation, IntColumn column) {
      sum(GraphTable.of(relation), vertex -> column.get(vertex) == Vertices.NONE ? 0 : 1);
    }

    void tags(Relation relation, RefColumn<int[]> column) {
      sum(GraphTable.of(relation), vertex -> column.get(vertex).length);
    }

    void sum(GraphTable table, IntToLongFunction rows) {
      sizes.put(
          table.name(),
          IntStream.range(0, vertices.count()).parallel().filter(ofKind).mapToLong(rows).sum());
    }
  }
}
