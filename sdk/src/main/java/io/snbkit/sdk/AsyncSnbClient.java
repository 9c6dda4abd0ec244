package io.snbkit.sdk;

import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.Done;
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
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * The methods of {@link SnbClient} as futures. Up to 288 calls run at once, in no particular order,
 * and the rest queue: chain a call that depends on another.
 *
 * <p>A future fails with the {@link SnbException} that the blocking method throws. Only an invalid
 * parameter is thrown at once.
 */
public final class AsyncSnbClient {
  private final Backend backend;
  private final AsyncCalls calls;

  AsyncSnbClient(Backend backend, AsyncCalls calls) {
    this.backend = backend;
    this.calls = calls;
  }

  /** Runs any operation; see {@link Backend#execute}. */
  public <R> CompletableFuture<R> execute(Operation<R> operation) {
    return calls.start(() -> backend.execute(operation));
  }

  /** IC1: see {@link FriendsByName}. */
  public CompletableFuture<List<FriendsByName.Row>> friendsByName(long personId, String firstName) {
    return execute(new FriendsByName(personId, firstName));
  }

  /** IC2: see {@link RecentFriendMessages}. */
  public CompletableFuture<List<RecentFriendMessages.Row>> recentFriendMessages(
      long personId, Instant maxDate) {
    return execute(new RecentFriendMessages(personId, maxDate));
  }

  /** IC3: see {@link FriendsInCountries}. */
  public CompletableFuture<List<FriendsInCountries.Row>> friendsInCountries(
      long personId,
      String countryXName,
      String countryYName,
      Instant startDate,
      int durationDays) {
    return execute(
        new FriendsInCountries(personId, countryXName, countryYName, startDate, durationDays));
  }

  /** IC4: see {@link NewTopics}. */
  public CompletableFuture<List<NewTopics.Row>> newTopics(
      long personId, Instant startDate, int durationDays) {
    return execute(new NewTopics(personId, startDate, durationDays));
  }

  /** IC5: see {@link NewGroups}. */
  public CompletableFuture<List<NewGroups.Row>> newGroups(long personId, Instant minDate) {
    return execute(new NewGroups(personId, minDate));
  }

  /** IC6: see {@link TagCooccurrence}. */
  public CompletableFuture<List<TagCooccurrence.Row>> tagCooccurrence(
      long personId, String tagName) {
    return execute(new TagCooccurrence(personId, tagName));
  }

  /** IC7: see {@link RecentLikers}. */
  public CompletableFuture<List<RecentLikers.Row>> recentLikers(long personId) {
    return execute(new RecentLikers(personId));
  }

  /** IC8: see {@link RecentReplies}. */
  public CompletableFuture<List<RecentReplies.Row>> recentReplies(long personId) {
    return execute(new RecentReplies(personId));
  }

  /** IC9: see {@link RecentNetworkMessages}. */
  public CompletableFuture<List<RecentNetworkMessages.Row>> recentNetworkMessages(
      long personId, Instant maxDate) {
    return execute(new RecentNetworkMessages(personId, maxDate));
  }

  /** IC10: see {@link FriendRecommendation}. */
  public CompletableFuture<List<FriendRecommendation.Row>> friendRecommendation(
      long personId, int month) {
    return execute(new FriendRecommendation(personId, month));
  }

  /** IC11: see {@link JobReferral}. */
  public CompletableFuture<List<JobReferral.Row>> jobReferral(
      long personId, String countryName, int workFromYear) {
    return execute(new JobReferral(personId, countryName, workFromYear));
  }

  /** IC12: see {@link ExpertSearch}. */
  public CompletableFuture<List<ExpertSearch.Row>> expertSearch(
      long personId, String tagClassName) {
    return execute(new ExpertSearch(personId, tagClassName));
  }

  /** IC13: see {@link ShortestPath}. */
  public CompletableFuture<ShortestPath.Row> shortestPath(long person1Id, long person2Id) {
    return execute(new ShortestPath(person1Id, person2Id));
  }

  /** IC14: see {@link TrustedPaths}. */
  public CompletableFuture<List<TrustedPaths.Row>> trustedPaths(long person1Id, long person2Id) {
    return execute(new TrustedPaths(person1Id, person2Id));
  }

  /** IS1: see {@link PersonProfile}. */
  public CompletableFuture<PersonProfile.Row> personProfile(long personId) {
    return execute(new PersonProfile(personId));
  }

  /** IS2: see {@link PersonMessages}. */
  public CompletableFuture<List<PersonMessages.Row>> personMessages(long personId) {
    return execute(new PersonMessages(personId));
  }

  /** IS3: see {@link PersonFriends}. */
  public CompletableFuture<List<PersonFriends.Row>> personFriends(long personId) {
    return execute(new PersonFriends(personId));
  }

  /** IS4: see {@link MessageContent}. */
  public CompletableFuture<MessageContent.Row> messageContent(long messageId) {
    return execute(new MessageContent(messageId));
  }

  /** IS5: see {@link MessageCreator}. */
  public CompletableFuture<MessageCreator.Row> messageCreator(long messageId) {
    return execute(new MessageCreator(messageId));
  }

  /** IS6: see {@link MessageForum}. */
  public CompletableFuture<MessageForum.Row> messageForum(long messageId) {
    return execute(new MessageForum(messageId));
  }

  /** IS7: see {@link MessageReplies}. */
  public CompletableFuture<List<MessageReplies.Row>> messageReplies(long messageId) {
    return execute(new MessageReplies(messageId));
  }

  /** IU1: see {@link AddPerson}. */
  public CompletableFuture<Done> addPerson(AddPerson person) {
    return execute(person);
  }

  /** IU2: see {@link AddPostLike}. */
  public CompletableFuture<Done> addPostLike(long personId, long postId, Instant creationDate) {
    return execute(new AddPostLike(personId, postId, creationDate));
  }

  /** IU3: see {@link AddCommentLike}. */
  public CompletableFuture<Done> addCommentLike(
      long personId, long commentId, Instant creationDate) {
    return execute(new AddCommentLike(personId, commentId, creationDate));
  }

  /** IU4: see {@link AddForum}. */
  public CompletableFuture<Done> addForum(
      long forumId, String forumTitle, Instant creationDate, long moderatorId, List<Long> tagIds) {
    return execute(new AddForum(forumId, forumTitle, creationDate, moderatorId, tagIds));
  }

  /** IU5: see {@link AddForumMembership}. */
  public CompletableFuture<Done> addForumMembership(
      long forumId, long personId, Instant creationDate) {
    return execute(new AddForumMembership(forumId, personId, creationDate));
  }

  /** IU6: see {@link AddPost}. */
  public CompletableFuture<Done> addPost(AddPost post) {
    return execute(post);
  }

  /** IU7: see {@link AddComment}. */
  public CompletableFuture<Done> addComment(AddComment comment) {
    return execute(comment);
  }

  /** IU8: see {@link AddFriendship}. */
  public CompletableFuture<Done> addFriendship(
      long person1Id, long person2Id, Instant creationDate) {
    return execute(new AddFriendship(person1Id, person2Id, creationDate));
  }
}
