package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.Semantics;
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

/** Hands each read to its query. */
public final class Reads {
  private Reads() {}

  public static Object run(Snapshot graph, Operation<?> read, Semantics semantics) {
    return switch (read.type()) {
      case IC1 -> FriendsByNameQuery.run(graph, (FriendsByName) read);
      case IC2 -> RecentFriendMessagesQuery.run(graph, (RecentFriendMessages) read, semantics);
      case IC3 -> FriendsInCountriesQuery.run(graph, (FriendsInCountries) read);
      case IC4 -> NewTopicsQuery.run(graph, (NewTopics) read);
      case IC5 -> NewGroupsQuery.run(graph, (NewGroups) read);
      case IC6 -> TagCooccurrenceQuery.run(graph, (TagCooccurrence) read);
      case IC7 -> RecentLikersQuery.run(graph, (RecentLikers) read);
      case IC8 -> RecentRepliesQuery.run(graph, (RecentReplies) read);
      case IC9 -> RecentNetworkMessagesQuery.run(graph, (RecentNetworkMessages) read);
      case IC10 -> FriendRecommendationQuery.run(graph, (FriendRecommendation) read);
      case IC11 -> JobReferralQuery.run(graph, (JobReferral) read);
      case IC12 -> ExpertSearchQuery.run(graph, (ExpertSearch) read, semantics);
      case IC13 -> ShortestPathQuery.run(graph, (ShortestPath) read);
      case IC14 -> TrustedPathsQuery.run(graph, (TrustedPaths) read);
      case IS1 -> PersonProfileQuery.run(graph, (PersonProfile) read);
      case IS2 -> PersonMessagesQuery.run(graph, (PersonMessages) read, semantics);
      case IS3 -> PersonFriendsQuery.run(graph, (PersonFriends) read);
      case IS4 -> MessageContentQuery.run(graph, (MessageContent) read);
      case IS5 -> MessageCreatorQuery.run(graph, (MessageCreator) read);
      case IS6 -> MessageForumQuery.run(graph, (MessageForum) read);
      case IS7 -> MessageRepliesQuery.run(graph, (MessageReplies) read);
      default -> throw new IllegalArgumentException(read.type() + " is not a read");
    };
  }
}
