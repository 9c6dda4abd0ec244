package io.snbkit.sdk.operation;

/**
 * One of the 29 operations with its parameters. Operations and their results are immutable. Dates
 * have millisecond precision, and the constructors refuse parameters that no backend could accept.
 *
 * @param <R> the result: a row, a list of rows, or {@link Done}
 */
public sealed interface Operation<R>
    permits FriendsByName,
        RecentFriendMessages,
        FriendsInCountries,
        NewTopics,
        NewGroups,
        TagCooccurrence,
        RecentLikers,
        RecentReplies,
        RecentNetworkMessages,
        FriendRecommendation,
        JobReferral,
        ExpertSearch,
        ShortestPath,
        TrustedPaths,
        PersonProfile,
        PersonMessages,
        PersonFriends,
        MessageContent,
        MessageCreator,
        MessageForum,
        MessageReplies,
        Update {
  /** Returns this operation's entry in the catalogue. */
  default OperationType type() {
    return OperationType.of(getClass());
  }
}
