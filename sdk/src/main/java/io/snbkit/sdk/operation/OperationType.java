package io.snbkit.sdk.operation;

import static java.util.stream.Collectors.toUnmodifiableMap;

import io.snbkit.sdk.InvalidArgumentException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** The catalogue of the 29 operations. Routes, codecs, tables and handlers derive from it. */
@SuppressWarnings("ImmutableEnumChecker") // The maps come from Map.of.
public enum OperationType {
  IC1("Friends by first name", FriendsByName.class, "LdbcQuery1", Map.of("personId", "personIdQ1")),
  IC2(
      "Recent messages of friends",
      RecentFriendMessages.class,
      "LdbcQuery2",
      Map.of("personId", "personIdQ2")),
  IC3(
      "Friends who visited two countries",
      FriendsInCountries.class,
      "LdbcQuery3",
      Map.of("personId", "personIdQ3")),
  IC4("New topics", NewTopics.class, "LdbcQuery4", Map.of("personId", "personIdQ4")),
  IC5("New groups", NewGroups.class, "LdbcQuery5", Map.of("personId", "personIdQ5")),
  IC6("Tags used together", TagCooccurrence.class, "LdbcQuery6", Map.of("personId", "personIdQ6")),
  IC7("Recent likers", RecentLikers.class, "LdbcQuery7", Map.of("personId", "personIdQ7")),
  IC8("Recent replies", RecentReplies.class, "LdbcQuery8", Map.of("personId", "personIdQ8")),
  IC9(
      "Recent messages within two hops",
      RecentNetworkMessages.class,
      "LdbcQuery9",
      Map.of("personId", "personIdQ9")),
  IC10(
      "Friend recommendation",
      FriendRecommendation.class,
      "LdbcQuery10",
      Map.of("personId", "personIdQ10")),
  IC11("Job referral", JobReferral.class, "LdbcQuery11", Map.of("personId", "personIdQ11")),
  IC12("Expert search", ExpertSearch.class, "LdbcQuery12", Map.of("personId", "personIdQ12")),
  IC13(
      "Shortest path length",
      ShortestPath.class,
      "LdbcQuery13",
      Map.of("person1Id", "person1IdQ13StartNode", "person2Id", "person2IdQ13EndNode")),
  IC14(
      "Weighted shortest paths",
      TrustedPaths.class,
      "LdbcQuery14",
      Map.of("person1Id", "person1IdQ14StartNode", "person2Id", "person2IdQ14EndNode")),
  IS1(
      "Profile of a person",
      PersonProfile.class,
      "LdbcShortQuery1PersonProfile",
      Map.of("personId", "personIdSQ1")),
  IS2(
      "Latest messages of a person",
      PersonMessages.class,
      "LdbcShortQuery2PersonPosts",
      Map.of("personId", "personIdSQ2")),
  IS3(
      "Friends of a person",
      PersonFriends.class,
      "LdbcShortQuery3PersonFriends",
      Map.of("personId", "personIdSQ3")),
  IS4(
      "Content of a message",
      MessageContent.class,
      "LdbcShortQuery4MessageContent",
      Map.of("messageId", "messageIdContent")),
  IS5(
      "Author of a message",
      MessageCreator.class,
      "LdbcShortQuery5MessageCreator",
      Map.of("messageId", "messageIdCreator")),
  IS6(
      "Forum of a message",
      MessageForum.class,
      "LdbcShortQuery6MessageForum",
      Map.of("messageId", "messageForumId")),
  IS7(
      "Replies to a message",
      MessageReplies.class,
      "LdbcShortQuery7MessageReplies",
      Map.of("messageId", "messageRepliesId")),
  IU1("Add a person", AddPerson.class, "LdbcUpdate1AddPerson", Map.of()),
  IU2("Like a post", AddPostLike.class, "LdbcUpdate2AddPostLike", Map.of()),
  IU3("Like a comment", AddCommentLike.class, "LdbcUpdate3AddCommentLike", Map.of()),
  IU4(
      "Add a forum",
      AddForum.class,
      "LdbcUpdate4AddForum",
      Map.of("moderatorId", "moderatorPersonId")),
  IU5(
      "Join a forum",
      AddForumMembership.class,
      "LdbcUpdate5AddForumMembership",
      Map.of("creationDate", "joinDate")),
  IU6("Add a post", AddPost.class, "LdbcUpdate6AddPost", Map.of()),
  IU7("Add a comment", AddComment.class, "LdbcUpdate7AddComment", Map.of()),
  IU8("Add a friendship", AddFriendship.class, "LdbcUpdate8AddFriendship", Map.of());

  /** The three groups that the specification puts the operations in. */
  public enum Kind {
    COMPLEX_READ,
    SHORT_READ,
    UPDATE;

    /** The types of this kind, in the order of their numbers. */
    public List<OperationType> types() {
      return Arrays.stream(OperationType.values()).filter(type -> type.kind == this).toList();
    }
  }

  private static final Map<Class<?>, OperationType> BY_CLASS =
      Arrays.stream(values()).collect(toUnmodifiableMap(type -> type.operationClass, type -> type));

  private final String title;
  private final Class<? extends Operation<?>> operationClass;
  private final String driverClassName;
  private final Map<String, String> driverParameterNames;
  private final Kind kind;

  OperationType(
      String title,
      Class<? extends Operation<?>> operationClass,
      String driverClassName,
      Map<String, String> driverParameterNames) {
    this.title = title;
    this.operationClass = operationClass;
    this.driverClassName = driverClassName;
    this.driverParameterNames = driverParameterNames;
    this.kind =
        switch (name().charAt(1)) {
          case 'C' -> Kind.COMPLEX_READ;
          case 'S' -> Kind.SHORT_READ;
          default -> Kind.UPDATE;
        };
  }

  static OperationType of(Class<?> operationClass) {
    return Objects.requireNonNull(BY_CLASS.get(operationClass));
  }

  /**
   * Finds a type by a name such as {@code IC1}, in any letter case.
   *
   * @throws InvalidArgumentException if there is none
   */
  public static OperationType parse(String name) {
    try {
      return valueOf(name.strip().toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      throw new InvalidArgumentException(
          "'%s' is not an operation; use IC1 to IC14, IS1 to IS7 or IU1 to IU8".formatted(name), e);
    }
  }

  /** A few words for people to read. */
  public String title() {
    return title;
  }

  public Kind kind() {
    return kind;
  }

  /** The record that holds this operation's parameters. */
  public Class<? extends Operation<?>> operationClass() {
    return operationClass;
  }

  /** The simple name of the LDBC driver's class, as its logs and property keys spell it. */
  public String driverClassName() {
    return driverClassName;
  }

  /** What the LDBC driver calls a parameter: {@code personIdQ4} for IC4's {@code personId}. */
  public String driverParameterName(String parameter) {
    return driverParameterNames.getOrDefault(parameter, parameter);
  }
}
