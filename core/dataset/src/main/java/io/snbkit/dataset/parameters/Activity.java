package io.snbkit.dataset.parameters;

import io.snbkit.dataset.Progress;
import java.util.List;

/** What each person has written and received. The lists are by person unless they say otherwise. */
final class Activity {
  private static final int PROGRESS_EVERY = 1 << 16;

  /** The day and the country of each message, and the tags of each post. */
  final int[] day;

  final int[] country;
  final PostTags tags;

  final IntLists messageDays;
  final IntLists postDays;
  final IntLists messageDaysByCountry;

  /** The messages from a usable country other than their creator's own. */
  final IntLists messagesAbroad;

  final IntLists taggedPosts;

  /** The tags of the posts that have several. */
  final IntLists tagsBesideOthers;

  /** The class of each tag of each post that the person has replied to. */
  final IntLists repliedClasses;

  final int[] likesReceived;
  final int[] repliesReceived;
  final Days days;

  /** The day after the last message, which is about when the updates start. */
  final int endDay;

  /** {@code home} has the country of each person. */
  Activity(MessageColumns messages, int[] home, StaticPart world, Progress progress) {
    day = messages.day;
    country = messages.country;
    tags = messages.tags;
    tags.sort();
    messageDays = new IntLists(home.length);
    postDays = new IntLists(home.length);
    messageDaysByCountry = new IntLists(world.countries.size());
    messagesAbroad = new IntLists(home.length);
    taggedPosts = new IntLists(home.length);
    tagsBesideOthers = new IntLists(home.length);
    repliedClasses = new IntLists(home.length);
    likesReceived = new int[home.length];
    repliesReceived = new int[home.length];
    int lastDay = Integer.MIN_VALUE;
    for (int message = 0; message < day.length; message++) {
      int creator = messages.creator[message];
      lastDay = Math.max(lastDay, day[message]);
      messageDays.add(creator, day[message]);
      likesReceived[creator] += messages.likes[message];
      if (world.countries.isUsable(country[message])) {
        messageDaysByCountry.add(country[message], day[message]);
        if (country[message] != home[creator]) {
          messagesAbroad.add(creator, message);
        }
      }
      if (messages.isPost.get(message)) {
        addPost(creator, message);
      } else if (messages.parent[message] != StaticPart.NONE) {
        addReply(creator, messages.parent[message], messages, world);
      }
      if (message % PROGRESS_EVERY == 0 || message == day.length - 1) {
        progress.update("Counting messages", message + 1L, day.length);
      }
    }
    for (IntLists lists :
        List.of(
            messageDays,
            postDays,
            messageDaysByCountry,
            messagesAbroad,
            taggedPosts,
            tagsBesideOthers,
            repliedClasses)) {
      lists.sort();
    }
    days = new Days(messageDays);
    endDay = Math.max(lastDay, days.at(100)) + 1;
  }

  private void addPost(int creator, int post) {
    postDays.add(creator, day[post]);
    int[] own = tags.of(post);
    if (own.length > 0) {
      taggedPosts.add(creator, post);
    }
    if (own.length > 1) {
      for (int tag : own) {
        tagsBesideOthers.add(creator, tag);
      }
    }
  }

  private void addReply(int creator, int parent, MessageColumns messages, StaticPart world) {
    repliesReceived[messages.creator[parent]]++;
    if (messages.isPost.get(parent)) {
      for (int tag : tags.of(parent)) {
        if (world.classOfTag[tag] != StaticPart.NONE) {
          repliedClasses.add(creator, world.classOfTag[tag]);
        }
      }
    }
  }

  int comments(int person) {
    return messageDays.size(person) - postDays.size(person);
  }
}
