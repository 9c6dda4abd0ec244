package io.snbkit.validation.internal.operations;

import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.RecentReplies;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.TagCooccurrence;
import io.snbkit.sdk.operation.TrustedPaths;
import io.snbkit.validation.internal.operations.GraphExcerpt.Message;
import io.snbkit.validation.internal.operations.GraphExcerpt.Person;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Draws reads that have something to find. Each is built backwards from a fact: for IC11, say, it
 * takes someone's job, and asks from the side of a friend for that country and a later year.
 */
final class ExcerptReads {
  private static final int MAX_DAYS = 90;

  private final GraphExcerpt graph;
  private final Random random;
  private final List<Person> everyone;
  private final List<Person> withFriends;
  private final List<Person> members;
  private final List<Person> workers;
  private final List<Message> messages;
  private final List<Message> liked;
  private final List<Message> repliedTo;

  // The authors of these messages are in the excerpt, and have friends whose reads find them.
  private final List<Message> visible;
  private final List<Message> tagged;
  private final List<Message> taggedTwice;
  private final List<Message> repliesToTagged;

  /** Each list holds the messages from abroad of a person who wrote from two foreign countries. */
  private final List<List<Message>> travels;

  ExcerptReads(GraphExcerpt graph, Random random) {
    this.graph = graph;
    this.random = random;
    everyone = graph.persons();
    withFriends = where(everyone, person -> !person.friends.values().isEmpty());
    members = where(withFriends, person -> !person.joinDates.values().isEmpty());
    workers = where(withFriends, person -> !person.jobs.isEmpty());
    messages = graph.messages();
    liked = where(messages, message -> message.liked);
    repliedTo = where(messages, message -> message.repliedTo);
    Set<Long> sociableIds =
        withFriends.stream().map(person -> person.profile.id()).collect(Collectors.toSet());
    visible = where(messages, message -> sociableIds.contains(message.authorId));
    tagged = where(visible, post -> !post.tagIds.isEmpty());
    taggedTwice = where(tagged, post -> post.tagIds.size() > 1);
    repliesToTagged = where(visible, comment -> !parentTags(comment).isEmpty());
    Map<Long, List<Message>> abroad =
        visible.stream()
            .filter(this::isFromAbroad)
            .collect(Collectors.groupingBy(m -> m.authorId, TreeMap::new, Collectors.toList()));
    travels =
        where(
            abroad.values(),
            own -> own.stream().anyMatch(m -> m.countryId != own.get(0).countryId));
  }

  /** Returns nothing if the excerpt has no fact that this type of read would show. */
  Optional<Operation<?>> draw(OperationType type) {
    return switch (type) {
      case IC1 ->
          from(withFriends, p -> new FriendsByName(withinTwoHops(p), p.profile.firstName()));
      case IC2 -> from(visible, m -> new RecentFriendMessages(friend(author(m)), after(m)));
      case IC3 -> from(travels, this::friendsInCountries);
      case IC4 -> from(tagged, this::newTopics);
      case IC5 -> from(members, p -> new NewGroups(withinTwoHops(p), beforeJoining(p)));
      case IC6 -> from(taggedTwice, m -> new TagCooccurrence(withinTwoHops(author(m)), tagName(m)));
      case IC7 -> from(liked, m -> new RecentLikers(m.authorId));
      case IC8 -> from(repliedTo, m -> new RecentReplies(m.authorId));
      case IC9 -> from(visible, m -> new RecentNetworkMessages(withinTwoHops(author(m)), after(m)));
      case IC10 ->
          from(withFriends, p -> new FriendRecommendation(twoHopsAway(p), birthdayMonth(p)));
      case IC11 -> from(workers, this::jobReferral);
      case IC12 -> from(repliesToTagged, m -> new ExpertSearch(friend(author(m)), tagClass(m)));
      case IC13 -> from(withFriends, p -> new ShortestPath(p.profile.id(), otherEnd(p)));
      case IC14 -> from(withFriends, p -> new TrustedPaths(p.profile.id(), otherEnd(p)));
      case IS1 -> from(everyone, p -> new PersonProfile(p.profile.id()));
      case IS2 -> from(messages, m -> new PersonMessages(m.authorId));
      case IS3 -> from(withFriends, p -> new PersonFriends(p.profile.id()));
      case IS4 -> from(messages, m -> new MessageContent(m.id));
      case IS5 -> from(messages, m -> new MessageCreator(m.id));
      case IS6 -> from(messages, m -> new MessageForum(m.id));
      case IS7 -> from(repliedTo, m -> new MessageReplies(m.id));
      default -> throw new IllegalArgumentException(type + " is not a read");
    };
  }

  long anyPerson() {
    return one(everyone).profile.id();
  }

  private FriendsInCountries friendsInCountries(List<Message> abroad) {
    Message x = one(abroad);
    Message y = one(where(abroad, message -> message.countryId != x.countryId));
    int days = (int) Duration.between(x.date, y.date).abs().toDays() + 1;
    List<Instant> dates = List.of(x.date, y.date);
    Interval interval = around(Collections.min(dates), Collections.max(dates), days);
    return new FriendsInCountries(
        withinTwoHops(author(x)),
        graph.places.name(x.countryId),
        graph.places.name(y.countryId),
        interval.start(),
        interval.days());
  }

  /** An earlier use rules a tag out, so the interval holds the first use that the excerpt knows. */
  private NewTopics newTopics(Message post) {
    long start = friend(author(post));
    long tag = one(post.tagIds);
    Instant firstUse =
        tagged.stream()
            .filter(
                other ->
                    other.tagIds.contains(tag) && author(other).friends.values().contains(start))
            .map(other -> other.date)
            .min(Comparator.naturalOrder())
            .orElseThrow();
    Interval interval = around(firstUse, firstUse, 1);
    return new NewTopics(start, interval.start(), interval.days());
  }

  private record Interval(Instant start, int days) {}

  /** The interval holds both dates, or sometimes ends exactly on the last and so leaves it out. */
  private Interval around(Instant first, Instant last, int leastDays) {
    int days = leastDays + random.nextInt(2 * MAX_DAYS);
    if (random.nextInt(8) == 0) {
      return new Interval(last.minus(Duration.ofDays(days)), days);
    }
    Duration lead = dateOffset();
    return new Interval(first.minus(lead), days + (int) lead.toDays() + 1);
  }

  private JobReferral jobReferral(Person worker) {
    AddPerson.Affiliation job = one(worker.jobs);
    return new JobReferral(
        withinTwoHops(worker), graph.countryOf(job), job.year() + random.nextInt(8));
  }

  /** Draws the distance between a parameter and its source date, which is often 0 or 1 ms. */
  private Duration dateOffset() {
    return switch (random.nextInt(8)) {
      case 0, 1 -> Duration.ZERO;
      case 2 -> Duration.ofMillis(1);
      default -> Duration.ofSeconds(random.nextInt((int) Duration.ofDays(MAX_DAYS).toSeconds()));
    };
  }

  /** Returns the month whose span, from its 21st to the next month's, holds the birthday. */
  private int birthdayMonth(Person person) {
    int days = 20 + random.nextInt(2);
    return person.profile.birthday().atOffset(ZoneOffset.UTC).minusDays(days).getMonthValue();
  }

  private Instant after(Message message) {
    return message.date.plus(dateOffset());
  }

  private Instant beforeJoining(Person member) {
    return Instant.ofEpochMilli(one(member.joinDates.values())).minus(dateOffset());
  }

  private String tagName(Message post) {
    return graph.tags.name(one(post.tagIds));
  }

  /** Picks a class above one of the tags of the post that the comment replies to. */
  private String tagClass(Message comment) {
    long tagId = one(parentTags(comment));
    long tagClass = graph.tags.owner(tagId).orElse(tagId);
    while (random.nextBoolean()) {
      tagClass = graph.tagClasses.owner(tagClass).orElse(tagClass);
    }
    return graph.tagClasses.name(tagClass);
  }

  private long otherEnd(Person start) {
    return switch (random.nextInt(16)) {
      case 0 -> start.profile.id();
      case 1 -> anyPerson();
      case 2, 3, 4, 5 -> withinTwoHops(start);
      default -> one(withFriends).profile.id();
    };
  }

  private long friend(Person person) {
    return one(person.friends.values());
  }

  private long withinTwoHops(Person person) {
    return random.nextBoolean() ? friend(person) : twoHopsAway(person);
  }

  /** Picks a friend of a friend, or a friend if the excerpt does not reach further. */
  private long twoHopsAway(Person person) {
    List<Long> friends = person.friends.values();
    List<Long> further =
        friends.stream()
            .flatMap(id -> graph.person(id).stream())
            .flatMap(friend -> friend.friends.values().stream())
            .filter(id -> id != person.profile.id() && !friends.contains(id))
            .toList();
    return one(further.isEmpty() ? friends : further);
  }

  private boolean isFromAbroad(Message message) {
    return !graph.places.owner(author(message).cityId).equals(Optional.of(message.countryId));
  }

  private List<Long> parentTags(Message comment) {
    return graph.message(comment.parentPostId).map(post -> post.tagIds).orElse(List.of());
  }

  private Person author(Message message) {
    return graph.person(message.authorId).orElseThrow();
  }

  private <T> Optional<Operation<?>> from(List<T> facts, Function<T, Operation<?>> read) {
    return facts.isEmpty() ? Optional.empty() : Optional.of(read.apply(one(facts)));
  }

  private <T> T one(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static <T> List<T> where(Collection<T> all, Predicate<T> fits) {
    return all.stream().filter(fits).toList();
  }
}
