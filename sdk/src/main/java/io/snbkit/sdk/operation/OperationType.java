package io.snbkit.sdk.operation;

import static io.snbkit.sdk.operation.OperationType.Kind.COMPLEX_READ;
import static io.snbkit.sdk.operation.OperationType.Kind.SHORT_READ;
import static io.snbkit.sdk.operation.OperationType.Kind.UPDATE;
import static java.util.stream.Collectors.toUnmodifiableMap;

import io.snbkit.sdk.InvalidArgumentException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** The catalogue of the 29 operations. Routes, codecs, tables and handlers derive from it. */
public enum OperationType {
  IC1(COMPLEX_READ, "Friends by first name", FriendsByName.class, "LdbcQuery1"),
  IC2(COMPLEX_READ, "Recent messages of friends", RecentFriendMessages.class, "LdbcQuery2"),
  IC3(COMPLEX_READ, "Friends who visited two countries", FriendsInCountries.class, "LdbcQuery3"),
  IC4(COMPLEX_READ, "New topics", NewTopics.class, "LdbcQuery4"),
  IC5(COMPLEX_READ, "New groups", NewGroups.class, "LdbcQuery5"),
  IC6(COMPLEX_READ, "Tags used together", TagCooccurrence.class, "LdbcQuery6"),
  IC7(COMPLEX_READ, "Recent likers", RecentLikers.class, "LdbcQuery7"),
  IC8(COMPLEX_READ, "Recent replies", RecentReplies.class, "LdbcQuery8"),
  IC9(COMPLEX_READ, "Recent messages within two hops", RecentNetworkMessages.class, "LdbcQuery9"),
  IC10(COMPLEX_READ, "Friend recommendation", FriendRecommendation.class, "LdbcQuery10"),
  IC11(COMPLEX_READ, "Job referral", JobReferral.class, "LdbcQuery11"),
  IC12(COMPLEX_READ, "Expert search", ExpertSearch.class, "LdbcQuery12"),
  IC13(COMPLEX_READ, "Shortest path length", ShortestPath.class, "LdbcQuery13"),
  IC14(COMPLEX_READ, "Weighted shortest paths", TrustedPaths.class, "LdbcQuery14"),
  IS1(SHORT_READ, "Profile of a person", PersonProfile.class, "LdbcShortQuery1PersonProfile"),
  IS2(
      SHORT_READ,
      "Latest messages of a person",
      PersonMessages.class,
      "LdbcShortQuery2PersonPosts"),
  IS3(SHORT_READ, "Friends of a person", PersonFriends.class, "LdbcShortQuery3PersonFriends"),
  IS4(SHORT_READ, "Content of a message", MessageContent.class, "LdbcShortQuery4MessageContent"),
  IS5(SHORT_READ, "Author of a message", MessageCreator.class, "LdbcShortQuery5MessageCreator"),
  IS6(SHORT_READ, "Forum of a message", MessageForum.class, "LdbcShortQuery6MessageForum"),
  IS7(SHORT_READ, "Replies to a message", MessageReplies.class, "LdbcShortQuery7MessageReplies"),
  IU1(UPDATE, "Add a person", AddPerson.class, "LdbcUpdate1AddPerson"),
  IU2(UPDATE, "Like a post", AddPostLike.class, "LdbcUpdate2AddPostLike"),
  IU3(UPDATE, "Like a comment", AddCommentLike.class, "LdbcUpdate3AddCommentLike"),
  IU4(UPDATE, "Add a forum", AddForum.class, "LdbcUpdate4AddForum"),
  IU5(UPDATE, "Join a forum", AddForumMembership.class, "LdbcUpdate5AddForumMembership"),
  IU6(UPDATE, "Add a post", AddPost.class, "LdbcUpdate6AddPost"),
  IU7(UPDATE, "Add a comment", AddComment.class, "LdbcUpdate7AddComment"),
  IU8(UPDATE, "Add a friendship", AddFriendship.class, "LdbcUpdate8AddFriendship");

  /** The three groups that the specification puts the operations in. */
  public enum Kind {
    COMPLEX_READ,
    SHORT_READ,
    UPDATE;

    /** Returns the types of this kind, in the order of their numbers. */
    public List<OperationType> types() {
      return Arrays.stream(OperationType.values()).filter(type -> type.kind == this).toList();
    }
  }

  private static final Map<Class<?>, OperationType> BY_CLASS =
      Arrays.stream(values()).collect(toUnmodifiableMap(type -> type.operationClass, type -> type));

  private final String title;
  private final Class<? extends Operation<?>> operationClass;
  private final String driverClassName;
  private final Kind kind;

  OperationType(
      Kind kind,
      String title,
      Class<? extends Operation<?>> operationClass,
      String driverClassName) {
    this.title = title;
    this.operationClass = operationClass;
    this.driverClassName = driverClassName;
    this.kind = kind;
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

  /** Returns a few words that describe the operation to people. */
  public String title() {
    return title;
  }

  public Kind kind() {
    return kind;
  }

  /** Returns the record that holds this operation's parameters. */
  public Class<? extends Operation<?>> operationClass() {
    return operationClass;
  }

  /** Returns the simple name of the LDBC driver's class, as its logs and keys spell it. */
  public String driverClassName() {
    return driverClassName;
  }

  /** Returns the LDBC driver's name for a parameter, such as {@code personIdQ4} in IC4. */
  public String driverParameterName(String parameter) {
    return renamedByTheDriver().getOrDefault(parameter, parameter);
  }

  private Map<String, String> renamedByTheDriver() {
    String query = "Q" + name().substring("IC".length());
    return switch (this) {
      case IC13, IC14 ->
          Map.of(
              "person1Id", "person1Id" + query + "StartNode",
              "person2Id", "person2Id" + query + "EndNode");
      case IS1, IS2, IS3 -> Map.of("personId", "personIdS" + query);
      case IS4 -> Map.of("messageId", "messageIdContent");
      case IS5 -> Map.of("messageId", "messageIdCreator");
      case IS6 -> Map.of("messageId", "messageForumId");
      case IS7 -> Map.of("messageId", "messageRepliesId");
      case IU4 -> Map.of("moderatorId", "moderatorPersonId");
      case IU5 -> Map.of("creationDate", "joinDate");
      default -> kind == COMPLEX_READ ? Map.of("personId", "personId" + query) : Map.of();
    };
  }
}
