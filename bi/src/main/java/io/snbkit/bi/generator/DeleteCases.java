package io.snbkit.bi.generator;

import static io.snbkit.bi.generator.Graph.ALWAYS;
import static io.snbkit.bi.generator.Timeline.FIRST_BATCH;
import static io.snbkit.bi.generator.Timeline.HOUR;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.data.BiTable;
import io.snbkit.bi.generator.Graph.Forum;
import io.snbkit.bi.generator.Graph.Message;
import io.snbkit.bi.generator.Graph.Person;
import io.snbkit.bi.generator.StaticGraph.City;
import io.snbkit.bi.generator.StaticGraph.Named;
import java.util.List;

/**
 * Plants all eight kinds of delete in the first batch, with every cascade. Each case is there
 * twice: once with rows of the snapshot, and once with rows that the same batch inserts.
 */
final class DeleteCases {
  private static final long DELETION = FIRST_BATCH + 20 * HOUR;
  private static final int THREAD_DEPTH = 24;

  /** No row has this id. Its deletes stand for those of rows that went before the snapshot. */
  private static final long ABSENT = 999_999;

  private final Graph graph;
  private final ChosenReads reads;
  private final Named finance;
  private final City city;
  private final Named company;
  private final long university;

  /** A group with this in its title is neither a wall nor an album. */
  private final Named topic;

  DeleteCases(Graph graph, ChosenReads reads) {
    this.graph = graph;
    this.reads = reads;
    Named country = graph.statics.country("Egypt");
    city = graph.statics.city("Aswan", country);
    company = graph.statics.company("Nile_Shipping", country);
    university = graph.statics.university("College_of_Aswan", city);
    finance = graph.statics.tagClass("Finance");
    topic = graph.statics.tag("Wall_Street_Album", finance);
  }

  void plant() {
    for (Life life : List.of(ALWAYS, Life.from(FIRST_BATCH + HOUR))) {
      Person stays = graph.person(city, life);
      Person fan = graph.person(city, life);
      deletePerson(life, stays, fan);
      deleteContent(life, stays, fan);
      deleteEdges(life, stays, fan);
    }
    for (BiTable table : List.of(BiTable.PERSON, BiTable.FORUM, BiTable.POST, BiTable.COMMENT)) {
      graph.files.delete(table, DELETION, ABSENT);
    }
    // These show what is left even to a check that has no row counts.
    reads.add(Variant.BI3, finance, city.country());
    reads.add(Variant.BI5, topic);
  }

  private void deletePerson(Life life, Person stays, Person fan) {
    Person leaves = graph.person(city, life.until(DELETION));
    graph.interest(leaves, topic);
    graph.study(leaves, university, 2002);
    graph.work(leaves, company);
    graph.knows(leaves, stays, life);
    graph.knows(leaves, fan, life.until(DELETION + 1));
    Forum group = graph.group(leaves, topic, life);
    for (Forum forum :
        List.of(graph.wall(leaves, topic, life), graph.album(leaves, topic, life), group)) {
      graph.join(forum, stays, life);
      thread(graph.post(forum, stays, life, topic), fan, 2);
    }
    graph.join(group, leaves, life);
    thread(graph.post(group, leaves, life, topic), fan, THREAD_DEPTH);
    Message post = graph.post(group, stays, life, topic);
    graph.like(leaves, post, life);
    Message comment = thread(post, fan, 2);
    graph.like(leaves, comment, life);
    Message beneath = thread(graph.reply(comment, leaves, life, topic), fan, 3);
    graph.reply(beneath, stays, life.until(DELETION - 1), topic);
  }

  private void deleteContent(Life life, Person author, Person fan) {
    Life deleted = life.until(DELETION);
    Forum closed = graph.group(author, topic, deleted);
    graph.join(closed, fan, life);
    thread(graph.post(closed, author, life, topic), fan, 3);
    thread(graph.post(closed, author, deleted, topic), fan, 1);
    Forum open = graph.wall(author, topic, life);
    thread(graph.post(open, author, deleted, topic), fan, 3);
    Message middle = thread(graph.post(open, author, life, topic), fan, THREAD_DEPTH);
    thread(graph.reply(middle, author, deleted, topic), fan, THREAD_DEPTH);
    graph.reply(middle, author, life, topic);
  }

  /** What the persons wrote and liked besides must stay. */
  private void deleteEdges(Life life, Person author, Person fan) {
    Life deleted = life.until(DELETION);
    Forum forum = graph.group(author, topic, life);
    graph.join(forum, author, deleted);
    graph.join(forum, fan, life);
    Message post = graph.post(forum, author, life, topic);
    Message comment = graph.reply(post, author, life, topic);
    for (Message message : List.of(post, comment)) {
      graph.like(fan, message, deleted);
      graph.like(author, message, life);
    }
    for (boolean lowerIdFirst : List.of(true, false)) {
      Person friend = graph.person(city, life);
      boolean friendFirst = (friend.id() < author.id()) == lowerIdFirst;
      graph.knows(friendFirst ? friend : author, friendFirst ? author : friend, deleted);
      graph.knows(friend, fan, life);
    }
  }

  /** Adds a chain of tagged replies beneath a message, likes each link, and returns the last. */
  private Message thread(Message root, Person fan, int depth) {
    Life life = Life.from(root.life().start());
    Message last = root;
    for (int i = 0; i < depth; i++) {
      graph.like(fan, last, life);
      last = graph.reply(last, fan, life, topic);
    }
    return last;
  }
}
