package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.BackgroundGraph.FRANCE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.LYON;
import static io.snbkit.dataset.edgecases.BackgroundGraph.THING;
import static io.snbkit.dataset.edgecases.GraphBuilder.MINUTE;
import static io.snbkit.dataset.edgecases.GraphBuilder.at;
import static io.snbkit.dataset.edgecases.SizeCases.HUNDREDS;
import static io.snbkit.dataset.edgecases.SizeCases.THOUSAND;

import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.TagCooccurrence;
import java.time.Instant;
import java.util.stream.IntStream;

/** The cases for long lists, and for a deep tree of tag classes. */
final class ListCases {
  private static final String TITLE =
      "1,030 emails; 260 languages, jobs, studies, interests and tags; classes 130 deep";
  private static final int LIKES = 70;

  private final GraphBuilder graph;
  private final long[] companies = new long[HUNDREDS];
  private final long[] universities = new long[HUNDREDS];
  private final long[] tags = new long[HUNDREDS];
  private final Person writersFriend;
  private final Person laterHost;

  /** Adds the loaded part. */
  ListCases(GraphBuilder graph) {
    this.graph = graph;
    graph.begin(TITLE + ", loaded");
    long tagClass = THING;
    for (int i = 0; i < HUNDREDS; i++) {
      if (i % 2 == 0) {
        tagClass = graph.background.tagClass("Level_" + i / 2, tagClass);
      }
      tags[i] = graph.background.tag("Topic_" + i, tagClass);
      companies[i] = graph.background.company("Firm_" + i, FRANCE);
      universities[i] = graph.background.university("College_" + i, LYON);
    }
    // Each interest that is lost takes two from this writer's score in IC10.
    Person writer = graph.person();
    for (long tag : tags) {
      graph.post(writer, graph.tick(), tag);
    }
    writersFriend = graph.friendOf(writer);
    laterHost = graph.person();
    addLists(graph.person());
    manyLikes();
  }

  /** IC7 shows only the latest like, which is the last of its person in the files. */
  private void manyLikes() {
    graph.begin("IC7: one person likes 70 posts and 70 comments");
    Person fan = graph.person();
    Person poster = graph.person();
    Person replier = graph.person();
    for (int i = 0; i < LIKES; i++) {
      Message post = graph.post(poster, graph.zero + 4 * MINUTE * i);
      graph.likes(fan, post, post.created + MINUTE);
      graph.likes(
          fan, graph.reply(replier, post, post.created + 2 * MINUTE), post.created + 3 * MINUTE);
    }
    graph.ask(new RecentLikers(poster.id), new RecentLikers(replier.id));
  }

  void addUpdates() {
    graph.begin(TITLE + ", in updates");
    addLists(laterHost);
  }

  /** No person has two of IC1's long lists, since a query may join them all before it groups. */
  private void addLists(Person host) {
    String word = graph.word();
    Instant start = at(graph.tick());
    Person curious = friendOf(host).interestedIn(tags);
    // Together these are longer than 65,535 bytes.
    curious.emails(numbered(word.repeat(9) + "%s@example.org", THOUSAND));
    friendOf(host).speaks(numbered(word + "-%s", HUNDREDS));
    Person student = friendOf(host);
    Person worker = friendOf(host);
    for (int i = 0; i < HUNDREDS; i++) {
      student.studiedAt(universities[i], 1990 + i % 20);
      // IC11 shows the jobs from both ends of the list.
      worker.worksAt(companies[i], 1880 + Math.min(i, HUNDREDS - 1 - i));
    }
    graph.knows(curious, writersFriend, graph.tick());

    long forum = graph.forum(word + " on everything", worker, tags);
    Message post = graph.post(worker, graph.tick(), tags).in(forum);
    graph.post(worker, graph.tick(), tags[0], tags[HUNDREDS - 1]).in(forum);
    graph.reply(student, post, graph.tick(), tags);
    graph.ask(
        new FriendsByName(host.id, "Lena"),
        new NewTopics(host.id, start, 1),
        new TagCooccurrence(host.id, "Topic_" + (HUNDREDS - 1)),
        new FriendRecommendation(curious.id, 6),
        new JobReferral(host.id, "France", 2010),
        new ExpertSearch(host.id, "Level_0"),
        new ExpertSearch(host.id, "Level_100"));
  }

  private Person friendOf(Person host) {
    Person person = graph.personWithoutWall(graph.freshId()).named("Lena", "Lists");
    graph.knows(host, person, graph.tick());
    return person;
  }

  private static String[] numbered(String pattern, int count) {
    return IntStream.range(0, count).mapToObj(pattern::formatted).toArray(String[]::new);
  }
}
