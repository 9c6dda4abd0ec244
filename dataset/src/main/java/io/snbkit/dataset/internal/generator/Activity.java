package io.snbkit.dataset.internal.generator;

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

/** What persons do: walls, albums and groups, with their posts, threads and likes. */
final class Activity {
  private record Forum(long id, List<Member.Tie> audience) {}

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

  private final Dice dice;
  private final History history;
  private final List<Member> everyone;
  private long forums;
  private long messages;

  Activity(Dice dice, History history, List<Member> everyone) {
    this.dice = dice;
    this.history = history;
    this.everyone = everyone;
  }

  void simulate(Member owner) {
    long opened = owner.created + 2 * History.GAP;
    Forum wall =
        forum("Wall of " + owner.fullName(), owner, opened, owner.interests, owner.friends);
    for (long posts = dice.longTailed(4 + 0.6 * owner.friends.size()); posts > 0; posts--) {
      post(wall, owner, dice.time(opened + History.GAP, History.END), topics(owner));
    }
    for (int album = dice.between(0, 2); album > 0; album--) {
      long taken = dice.time(opened, History.END - History.DAY);
      Forum forum =
          forum(
              "Album " + album + " of " + owner.fullName(),
              owner,
              taken,
              topics(owner),
              owner.friends.stream().filter(friend -> dice.chance(0.6)).toList());
      for (int photo = dice.between(1, 8); photo > 0; photo--) {
        post(forum, owner, taken + photo * History.GAP, List.of());
      }
    }
    if (dice.chance(0.3)) {
      group(owner, dice.time(opened, History.END - History.DAY));
    }
  }

  private void group(Member owner, long opened) {
    World.Topic topic = dice.any(owner.interests);
    List<Member.Tie> invited =
        dice
            .distinct(
                3 + dice.longTailed(15),
                () ->
                    dice.chance(0.4) && !owner.friends.isEmpty()
                        ? dice.any(owner.friends).member()
                        : dice.any(everyone))
            .stream()
            .filter(member -> member.id != owner.id)
            .map(
                member ->
                    new Member.Tie(
                        member,
                        dice.time(Math.max(opened, member.created) + History.GAP, History.END)))
            .toList();
    Forum group =
        forum(
            "Group for " + topic.name() + " in " + owner.home.name(),
            owner,
            opened,
            List.of(topic),
            invited);
    for (long posts = dice.longTailed(group.audience().size()); posts > 0; posts--) {
      Member.Tie author = dice.any(group.audience());
      post(
          group,
          author.member(),
          dice.time(author.since(), History.END) + History.GAP,
          Stream.concat(Stream.of(topic), topics(author.member()).stream()).distinct().toList());
    }
  }

  /** The moderator is in the audience without being a member. */
  private Forum forum(
      String title,
      Member moderator,
      long opened,
      List<World.Topic> topics,
      List<Member.Tie> invited) {
    long id = History.id(opened, SERIAL_BITS, forums++);
    history.add(
        new AddForum(id, title, Instant.ofEpochMilli(opened), moderator.id, ids(topics)),
        moderator.created);
    List<Member.Tie> audience = new ArrayList<>(List.of(new Member.Tie(moderator, opened)));
    for (Member.Tie guest : invited) {
      long joined = Math.max(opened, guest.since()) + History.GAP + dice.longTailed(HOUR);
      if (joined < History.END) {
        history.add(
            new AddForumMembership(id, guest.member().id, Instant.ofEpochMilli(joined)),
            guest.member().created);
        audience.add(new Member.Tie(guest.member(), joined));
      }
    }
    return new Forum(id, audience);
  }

  /** A post without topics is a photo. */
  private void post(Forum forum, Member author, long time, List<World.Topic> topics) {
    Message post = new Message(History.id(time, SERIAL_BITS, messages++), time, true);
    boolean photo = topics.isEmpty();
    String content = prose(topics);
    history.add(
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
    for (long replies = photo ? 0 : dice.longTailed(2.5); replies > 0; replies--) {
      Message parent = dice.any(thread);
      Member.Tie replier = dice.any(forum.audience());
      long replied = parent.time() + History.GAP + dice.longTailed(8 * HOUR);
      if (replier.since() < parent.time() && replied < History.END) {
        thread.add(comment(forum, parent, replier.member(), replied));
      }
    }
  }

  private Message comment(Forum forum, Message parent, Member author, long time) {
    Message comment = new Message(History.id(time, SERIAL_BITS, messages++), time, false);
    List<World.Topic> topics = dice.chance(0.35) ? topics(author) : List.of();
    String content = topics.isEmpty() ? dice.popular(REMARKS) : prose(topics);
    history.add(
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
    for (Member.Tie fan :
        dice.distinct(
            dice.chance(0.3) ? dice.longTailed(3) : 0, () -> dice.any(forum.audience()))) {
      long time = message.time() + History.GAP + dice.longTailed(48 * HOUR);
      if (fan.since() < message.time() && time < History.END) {
        Instant date = Instant.ofEpochMilli(time);
        long personId = fan.member().id;
        history.add(
            message.isPost()
                ? new AddPostLike(personId, message.id(), date)
                : new AddCommentLike(personId, message.id(), date),
            fan.member().created);
      }
    }
  }

  private List<World.Topic> topics(Member author) {
    return dice.distinct(dice.between(1, 3), () -> dice.popular(author.interests));
  }

  private long country(Member author) {
    return (dice.chance(0.2) ? dice.any(author.destinations) : author.home).id();
  }

  private String prose(List<World.Topic> topics) {
    return topics.stream()
        .map(topic -> dice.any(SENTENCES).formatted(topic.name().replace('_', ' ')))
        .collect(Collectors.joining());
  }

  private static List<Long> ids(List<World.Topic> topics) {
    return topics.stream().map(World.Topic::id).toList();
  }
}
