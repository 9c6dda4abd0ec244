package io.snbkit.sdk;

import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.AddPostLike;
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
import java.util.Map;

/**
 * Calls a backend with one method for each operation. One client serves any number of threads.
 *
 * <p>Reads use the benchmark's row limits; for another limit, pass the operation to {@link
 * #execute}. Every method fails with an {@link SnbException}, and none reaches a backend twice.
 */
public final class SnbClient implements AutoCloseable {

  private final Backend backend;
  private final AsyncCalls asyncCalls = new AsyncCalls();
  private final AsyncSnbClient async;

  private SnbClient(Backend backend) {
    this.backend = backend;
    this.async = new AsyncSnbClient(backend, asyncCalls);
  }

  /** Opens the backend that {@code url} names, such as {@code http://127.0.0.1:10000}. */
  public static SnbClient connect(String url) {
    return connect(url, Map.of());
  }

  /** Opens the backend that {@code url} names, with settings such as {@code readTimeout}. */
  public static SnbClient connect(String url, Map<String, String> settings) {
    return of(Backends.open(url, settings));
  }

  /** Takes over an open backend: closing the client closes it. */
  public static SnbClient of(Backend backend) {
    return new SnbClient(backend);
  }

  /** Returns a view of this client whose methods return futures. */
  public AsyncSnbClient async() {
    return async;
  }

  /** Runs any operation; see {@link Backend#execute}. */
  public <R> R execute(Operation<R> operation) {
    return backend.execute(operation);
  }

  /** Returns what the backend says about itself. */
  public BackendInfo info() {
    return backend.info();
  }

  /** IC1: see {@link FriendsByName}. */
  public List<FriendsByName.Row> friendsByName(long personId, String firstName) {
    return execute(new FriendsByName(personId, firstName));
  }

  /** IC2: see {@link RecentFriendMessages}. */
  public List<RecentFriendMessages.Row> recentFriendMessages(long personId, Instant maxDate) {
    return execute(new RecentFriendMessages(personId, maxDate));
  }

  /** IC3: see {@link FriendsInCountries}. */
  public List<FriendsInCountries.Row> friendsInCountries(
      long personId,
      String countryXName,
      String countryYName,
      Instant startDate,
      int durationDays) {
    return execute(
        new FriendsInCountries(personId, countryXName, countryYName, startDate, durationDays));
  }

  /** IC4: see {@link NewTopics}. */
  public List<NewTopics.Row> newTopics(long personId, Instant startDate, int durationDays) {
    return execute(new NewTopics(personId, startDate, durationDays));
  }

  /** IC5: see {@link NewGroups}. */
  public List<NewGroups.Row> newGroups(long personId, Instant minDate) {
    return execute(new NewGroups(personId, minDate));
  }

  /** IC6: see {@link TagCooccurrence}. */
  public List<TagCooccurrence.Row> tagCooccurrence(long personId, String tagName) {
    return execute(new TagCooccurrence(personId, tagName));
  }

  /** IC7: see {@link RecentLikers}. */
  public List<RecentLikers.Row> recentLikers(long personId) {
    return execute(new RecentLikers(personId));
  }

  /** IC8: see {@link RecentReplies}. */
  public List<RecentReplies.Row> recentReplies(long personId) {
    return execute(new RecentReplies(personId));
  }

  /** IC9: see {@link RecentNetworkMessages}. */
  public List<RecentNetworkMessages.Row> recentNetworkMessages(long personId, Instant maxDate) {
    return execute(new RecentNetworkMessages(personId, maxDate));
  }

  /** IC10: see {@link FriendRecommendation}. */
  public List<FriendRecommendation.Row> friendRecommendation(long personId, int month) {
    return execute(new FriendRecommendation(personId, month));
  }

  /** IC11: see {@link JobReferral}. */
  public List<JobReferral.Row> jobReferral(long personId, String countryName, int workFromYear) {
    return execute(new JobReferral(personId, countryName, workFromYear));
  }

  /** IC12: see {@link ExpertSearch}. */
  public List<ExpertSearch.Row> expertSearch(long personId, String tagClassName) {
    return execute(new ExpertSearch(personId, tagClassName));
  }

  /** IC13: see {@link ShortestPath}. */
  public ShortestPath.Row shortestPath(long person1Id, long person2Id) {
    return execute(new ShortestPath(person1Id, person2Id));
  }

  /** IC14: see {@link TrustedPaths}. */
  public List<TrustedPaths.Row> trustedPaths(long person1Id, long person2Id) {
    return execute(new TrustedPaths(person1Id, person2Id));
  }

  /** IS1: see {@link PersonProfile}. */
  public PersonProfile.Row personProfile(long personId) {
    return execute(new PersonProfile(personId));
  }

  /** IS2: see {@link PersonMessages}. */
  public List<PersonMessages.Row> personMessages(long personId) {
    return execute(new PersonMessages(personId));
  }

  /** IS3: see {@link PersonFriends}. */
  public List<PersonFriends.Row> personFriends(long personId) {
    return execute(new PersonFriends(personId));
  }

  /** IS4: see {@link MessageContent}. */
  public MessageContent.Row messageContent(long messageId) {
    return execute(new MessageContent(messageId));
  }

  /** IS5: see {@link MessageCreator}. */
  public MessageCreator.Row messageCreator(long messageId) {
    return execute(new MessageCreator(messageId));
  }

  /** IS6: see {@link MessageForum}. */
  public MessageForum.Row messageForum(long messageId) {
    return execute(new MessageForum(messageId));
  }

  /** IS7: see {@link MessageReplies}. */
  public List<MessageReplies.Row> messageReplies(long messageId) {
    return execute(new MessageReplies(messageId));
  }

  /** IU1: see {@link AddPerson}. */
  public void addPerson(AddPerson person) {
    execute(person);
  }

  /** IU2: see {@link AddPostLike}. */
  public void addPostLike(long personId, long postId, Instant creationDate) {
    execute(new AddPostLike(personId, postId, creationDate));
  }

  /** IU3: see {@link AddCommentLike}. */
  public void addCommentLike(long personId, long commentId, Instant creationDate) {
    execute(new AddCommentLike(personId, commentId, creationDate));
  }

  /** IU4: see {@link AddForum}. */
  public void addForum(
      long forumId, String forumTitle, Instant creationDate, long moderatorId, List<Long> tagIds) {
    execute(new AddForum(forumId, forumTitle, creationDate, moderatorId, tagIds));
  }

  /** IU5: see {@link AddForumMembership}. */
  public void addForumMembership(long forumId, long personId, Instant creationDate) {
    execute(new AddForumMembership(forumId, personId, creationDate));
  }

  /** IU6: see {@link AddPost}. */
  public void addPost(AddPost post) {
    execute(post);
  }

  /** IU7: see {@link AddComment}. */
  public void addComment(AddComment comment) {
    execute(comment);
  }

  /** IU8: see {@link AddFriendship}. */
  public void addFriendship(long person1Id, long person2Id, Instant creationDate) {
    execute(new AddFriendship(person1Id, person2Id, creationDate));
  }

  /**
   * Waits for the asynchronous calls that have been made, then closes the backend. A callback of
   * such a call may close the client too.
   */
  @Override
  public void close() {
    try {
      asyncCalls.finish();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      backend.close();
    }
  }
}
