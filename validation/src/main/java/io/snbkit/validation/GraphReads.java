package io.snbkit.validation;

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
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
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
final class GraphReads {
  private static final int MAX_DAYS = 90;

  private final Excerpt graph;
  private final Random random;
  private final List<Excerpt.Person> everyone;
  private final List<Excerpt.Person> sociable;
  private final List<Excerpt.Person> members;
  private final List<Excerpt.Person> workers;
  private final List<Excerpt.Message> messages;
  private final List<Excerpt.Message> liked;
  private final List<Excerpt.Message> repliedTo;

  // The authors of these are in the excerpt and have friends, from whose side a read finds them.
  private final List<Excerpt.Message> visible;
  private final List<Excerpt.Message> tagged;
  private final List<Excerpt.Message> taggedTwice;
  private final List<Excerpt.Message> repliesToTagged;

  /** For each person who wrote from two foreign countries, what they wrote from abroad. */
  private final List<List<Excerpt.Message>> travels;

  GraphReads(Excerpt graph, Random random) {
    this.graph = graph;
    this.random = random;
    everyone = graph.persons();
    sociable = where(everyone, person -> !person.friends.values().isEmpty());
    members = where(sociable, person -> !person.joinDates.values().isEmpty());
    workers = where(sociable, person -> !person.jobs.isEmpty());
    messages = graph.messages();
    liked = where(messages, message -> message.liked);
    repliedTo = where(messages, message -> message.repliedTo);
    Set<Long> sociableIds =
        sociable.stream().map(person -> person.profile.id()).collect(Collectors.toSet());
    visible = where(messages, message -> sociableIds.contains(message.authorId));
    tagged = where(visible, post -> !post.tagIds.isEmpty());
    taggedTwice = where(tagged, post -> post.tagIds.size() > 1);
    repliesToTagged = where(visible, comment -> !parentTags(comment).isEmpty());
    travels =
        where(
            visible.stream()
                .filter(this::isFromAbroad)
                .collect(
                    Collectors.groupingBy(
                        message -> message.authorId, TreeMap::new, Collectors.toList()))
                .values(),
            abroad ->
                abroad.stream().anyMatch(message -> message.countryId != abroad.get(0).countryId));
  }

  /** Empty if the excerpt has no fact that this type of read would show. */
  Optional<Operation<?>> draw(OperationType type) {
    return switch (type) {
      case IC1 ->
          from(
              sociable,
              person -> new FriendsByName(withinTwoHops(person), person.profile.firstName()));
      case IC2 ->
          from(
              visible,
              message ->
                  new RecentFriendMessages(friend(author(message)), message.date.plus(gap())));
      case IC3 -> from(travels, this::friendsInCountries);
      case IC4 -> from(tagged, this::newTopics);
      case IC5 ->
          from(
              members,
              person ->
                  new NewGroups(
                      withinTwoHops(person),
                      Instant.ofEpochMilli(one(person.joinDates.values())).minus(gap())));
      case IC6 ->
          from(
              taggedTwice,
              post ->
                  new TagCooccurrence(
                      withinTwoHops(author(post)), graph.tags.name(one(post.tagIds))));
      case IC7 -> from(liked, message -> new RecentLikers(message.authorId));
      case IC8 -> from(repliedTo, message -> new RecentReplies(message.authorId));
      case IC9 ->
          from(
              visible,
              message ->
                  new RecentNetworkMessages(
                      withinTwoHops(author(message)), message.date.plus(gap())));
      case IC10 ->
          from(
              sociable,
              person -> new FriendRecommendation(twoHopsAway(person), birthdayMonth(person)));
      case IC11 -> from(workers, this::jobReferral);
      case IC12 ->
          from(
              repliesToTagged,
              comment ->
                  new ExpertSearch(friend(author(comment)), classAbove(one(parentTags(comment)))));
      case IC13 ->
          from(sociable, person -> new ShortestPath(person.profile.id(), otherEnd(person)));
      case IC14 ->
          from(sociable, person -> new TrustedPaths(person.profile.id(), otherEnd(person)));
      case IS1 -> from(everyone, person -> new PersonProfile(person.profile.id()));
      case IS2 -> from(messages, message -> new PersonMessages(message.authorId));
      case IS3 -> from(sociable, person -> new PersonFriends(person.profile.id()));
      case IS4 -> from(messages, message -> new MessageContent(message.id));
      case IS5 -> from(messages, message -> new MessageCreator(message.id));
      case IS6 -> from(messages, message -> new MessageForum(message.id));
      case IS7 -> from(repliedTo, message -> new MessageReplies(message.id));
      default -> throw new IllegalArgumentException(type + " is not a read");
    };
  }

  long anyPerson() {
    return one(everyone).profile.id();
  }

  private FriendsInCountries friendsInCountries(List<Excerpt.Message> abroad) {
    Excerpt.Message x = one(abroad);
    Excerpt.Message y = one(where(abroad, message -> message.countryId != x.countryId));
    int days = (int) Duration.between(x.date, y.date).abs().toDays() + 1;
    Interval interval =
        around(
            Collections.min(List.of(x.date, y.date)),
            Collections.max(List.of(x.date, y.date)),
            days);
    return new FriendsInCountries(
        withinTwoHops(author(x)),
        graph.places.name(x.countryId),
        graph.places.name(y.countryId),
        interval.start(),
        interval.days());
  }

  /** An earlier use rules a tag out, so the interval holds the first that the excerpt knows. */
  private NewTopics newTopics(Excerpt.Message post) {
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

  /** It holds both dates, or now and then ends exactly on the last, which leaves that out. */
  private Interval around(Instant first, Instant last, int leastDays) {
    int days = leastDays + random.nextInt(2 * MAX_DAYS);
    if (random.nextInt(8) == 0) {
      return new Interval(last.minus(Duration.ofDays(days)), days);
    }
    Duration lead = gap();
    return new Interval(first.minus(lead), days + (int) lead.toDays() + 1);
  }

  private JobReferral jobReferral(Excerpt.Person worker) {
    AddPerson.Affiliation job = one(worker.jobs);
    return new JobReferral(
        withinTwoHops(worker), graph.countryOf(job), job.year() + random.nextInt(8));
  }

  /** The distance between a parameter and the date that it comes from: often none, or the least. */
  private Duration gap() {
    return switch (random.nextInt(8)) {
      case 0, 1 -> Duration.ZERO;
      case 2 -> Duration.ofMillis(1);
      default -> Duration.ofSeconds(random.nextInt((int) Duration.ofDays(MAX_DAYS).toSeconds()));
    };
  }

  /** The month whose span, from its 21st to the next month's, holds the birthday. */
  private int birthdayMonth(Excerpt.Person person) {
    return person
        .profile
        .birthday()
        .atOffset(ZoneOffset.UTC)
        .minusDays(20 + random.nextInt(2))
        .getMonthValue();
  }

  private String classAbove(long tagId) {
    long tagClass = graph.tags.owner(tagId).orElse(tagId);
    while (random.nextBoolean()) {
      tagClass = graph.tagClasses.owner(tagClass).orElse(tagClass);
    }
    return graph.tagClasses.name(tagClass);
  }

  private long otherEnd(Excerpt.Person start) {
    return switch (random.nextInt(16)) {
      case 0 -> start.profile.id();
      case 1 -> anyPerson();
      case 2, 3, 4, 5 -> withinTwoHops(start);
      default -> one(sociable).profile.id();
    };
  }

  private long friend(Excerpt.Person person) {
    return one(person.friends.values());
  }

  private long withinTwoHops(Excerpt.Person person) {
    return random.nextBoolean() ? friend(person) : twoHopsAway(person);
  }

  /** A friend, if the excerpt does not reach further. */
  private long twoHopsAway(Excerpt.Person person) {
    List<Long> friends = person.friends.values();
    List<Long> further =
        friends.stream()
            .flatMap(id -> graph.person(id).stream())
            .flatMap(friend -> friend.friends.values().stream())
            .filter(id -> id != person.profile.id() && !friends.contains(id))
            .toList();
    return one(further.isEmpty() ? friends : further);
  }

  private boolean isFromAbroad(Excerpt.Message message) {
    return !graph.places.owner(author(message).cityId).equals(Optional.of(message.countryId));
  }

  private List<Long> parentTags(Excerpt.Message comment) {
    return graph.message(comment.parentPostId).map(post -> post.tagIds).orElse(List.of());
  }

  private Excerpt.Person author(Excerpt.Message message) {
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
