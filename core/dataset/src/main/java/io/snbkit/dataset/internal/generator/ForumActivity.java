package io.snbkit.dataset.internal.generator;

import io.snbkit.dataset.random.SeededRandom;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.AddPostLike;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Simulates what persons do: walls, albums and groups, with their posts, threads and likes. */
final class ForumActivity {
  private record Forum(long id, List<SimulatedPerson.Tie> audience) {}

  private record Message(long id, long time, boolean isPost) {}

  private static final int SERIAL_BITS = 36;
  private static final int HOUR = 3_600_000;
  private static final List<String> REMARKS =
      List.of("ok", "thanks", "agreed", "not sure", "really?", "well put", "très bien", "了解");
  private static final List<String> SENTENCES =
      List.of(
          "I spent the evening reading about %s. ",
          "Does anyone know a good book on %s? ",
          "%s is harder than it looks. ",
          "Here's what I learnt about %s this week. ",
          "My café has a poster of %s. ",
          "We argued about %s, again; nobody won. ");

  private final SeededRandom random;
  private final EventWriter events;
  private final List<SimulatedPerson> everyone;
  private long forums;
  private long messages;

  ForumActivity(SeededRandom random, EventWriter events, List<SimulatedPerson> everyone) {
    this.random = random;
    this.events = events;
    this.everyone = everyone;
  }

  void simulate(SimulatedPerson owner) {
    long opened = owner.created + 2 * EventWriter.GAP;
    Forum wall =
        forum("Wall of " + owner.fullName(), owner, opened, owner.interests, owner.friends);
    for (long posts = random.longTailed(4 + 0.6 * owner.friends.size()); posts > 0; posts--) {
      post(wall, owner, random.time(opened + EventWriter.GAP, EventWriter.END), topics(owner));
    }
    for (int album = random.between(0, 2); album > 0; album--) {
      long taken = random.time(opened, EventWriter.END - EventWriter.DAY);
      Forum forum =
          forum(
              "Album " + album + " of " + owner.fullName(),
              owner,
              taken,
              topics(owner),
              owner.friends.stream().filter(friend -> random.chance(0.6)).toList());
      for (int photo = random.between(1, 8); photo > 0; photo--) {
        post(forum, owner, taken + photo * EventWriter.GAP, List.of());
      }
    }
    if (random.chance(0.3)) {
      group(owner, random.time(opened, EventWriter.END - EventWriter.DAY));
    }
  }

  private void group(SimulatedPerson owner, long opened) {
    StaticGraph.Tag topic = random.any(owner.interests);
    List<SimulatedPerson.Tie> invited =
        random
            .distinct(
                3 + random.longTailed(15),
                () ->
                    random.chance(0.4) && !owner.friends.isEmpty()
                        ? random.any(owner.friends).member()
                        : random.any(everyone))
            .stream()
            .filter(member -> member.id != owner.id)
            .map(
                member ->
                    new SimulatedPerson.Tie(
                        member,
                        random.time(
                            Math.max(opened, member.created) + EventWriter.GAP, EventWriter.END)))
            .toList();
    Forum group =
        forum(
            "Group for " + topic.name() + " in " + owner.home.name(),
            owner,
            opened,
            List.of(topic),
            invited);
    for (long posts = random.longTailed(group.audience().size()); posts > 0; posts--) {
      SimulatedPerson.Tie author = random.any(group.audience());
      post(
          group,
          author.member(),
          random.time(author.since(), EventWriter.END) + EventWriter.GAP,
          Stream.concat(Stream.of(topic), topics(author.member()).stream()).distinct().toList());
    }
  }

  /** The moderator is in the audience without being a member. */
  private Forum forum(
      String title,
      SimulatedPerson moderator,
      long opened,
      List<StaticGraph.Tag> topics,
      List<SimulatedPerson.Tie> invited) {
    long id = EventWriter.id(opened, SERIAL_BITS, forums++);
    events.add(
        new AddForum(id, title, Instant.ofEpochMilli(opened), moderator.id, ids(topics)),
        moderator.created);
    List<SimulatedPerson.Tie> audience =
        new ArrayList<>(List.of(new SimulatedPerson.Tie(moderator, opened)));
    for (SimulatedPerson.Tie guest : invited) {
      long joined = Math.max(opened, guest.since()) + EventWriter.GAP + random.longTailed(HOUR);
      if (joined < EventWriter.END) {
        events.add(
            new AddForumMembership(id, guest.member().id, Instant.ofEpochMilli(joined)),
            guest.member().created);
        audience.add(new SimulatedPerson.Tie(guest.member(), joined));
      }
    }
    return new Forum(id, audience);
  }

  /** A post without topics is a photo. */
  private void post(Forum forum, SimulatedPerson author, long time, List<StaticGraph.Tag> topics) {
    Message post = new Message(EventWriter.id(time, SERIAL_BITS, messages++), time, true);
    boolean photo = topics.isEmpty();
    String content = prose(topics);
    events.add(
        new AddPost(
            post.id(),
            photo ? "photo" + post.id() + ".jpg" : "",
            Instant.ofEpochMilli(time),
            author.profile.locationIp(),
            author.profile.browserUsed(),
            photo ? "" : author.home.language(),
            content,
            content.length(),
            author.id,
            forum.id(),
            country(author),
            ids(topics)),
        author.created);
    likes(forum, post);
    List<Message> thread = new ArrayList<>(List.of(post));
    for (long replies = photo ? 0 : random.longTailed(2.5); replies > 0; replies--) {
      Message parent = random.any(thread);
      SimulatedPerson.Tie replier = random.any(forum.audience());
      long replied = parent.time() + EventWriter.GAP + random.longTailed(8 * HOUR);
      if (replier.since() < parent.time() && replied < EventWriter.END) {
        thread.add(comment(forum, parent, replier.member(), replied));
      }
    }
  }

  private Message comment(Forum forum, Message parent, SimulatedPerson author, long time) {
    Message comment = new Message(EventWriter.id(time, SERIAL_BITS, messages++), time, false);
    List<StaticGraph.Tag> topics = random.chance(0.35) ? topics(author) : List.of();
    String content = topics.isEmpty() ? random.popular(REMARKS) : prose(topics);
    events.add(
        new AddComment(
            comment.id(),
            Instant.ofEpochMilli(time),
            author.profile.locationIp(),
            author.profile.browserUsed(),
            content,
            content.length(),
            author.id,
            country(author),
            parent.isPost() ? parent.id() : AddComment.NO_PARENT,
            parent.isPost() ? AddComment.NO_PARENT : parent.id(),
            ids(topics)),
        author.created);
    likes(forum, comment);
    return comment;
  }

  private void likes(Forum forum, Message message) {
    for (SimulatedPerson.Tie fan :
        random.distinct(
            random.chance(0.3) ? random.longTailed(3) : 0, () -> random.any(forum.audience()))) {
      long time = message.time() + EventWriter.GAP + random.longTailed(48 * HOUR);
      if (fan.since() < message.time() && time < EventWriter.END) {
        Instant date = Instant.ofEpochMilli(time);
        long personId = fan.member().id;
        events.add(
            message.isPost()
                ? new AddPostLike(personId, message.id(), date)
                : new AddCommentLike(personId, message.id(), date),
            fan.member().created);
      }
    }
  }

  private List<StaticGraph.Tag> topics(SimulatedPerson author) {
    return random.distinct(random.between(1, 3), () -> random.popular(author.interests));
  }

  private long country(SimulatedPerson author) {
    return (random.chance(0.2) ? random.any(author.destinations) : author.home).id();
  }

  private String prose(List<StaticGraph.Tag> topics) {
    return topics.stream()
        .map(topic -> random.any(SENTENCES).formatted(topic.name().replace('_', ' ')))
        .collect(Collectors.joining());
  }

  private static List<Long> ids(List<StaticGraph.Tag> topics) {
    return topics.stream().map(StaticGraph.Tag::id).toList();
  }
}
