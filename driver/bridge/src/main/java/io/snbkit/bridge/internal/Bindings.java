package io.snbkit.bridge.internal;

import static java.util.Objects.requireNonNull;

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
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery1;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery10;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery11;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery12;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery13;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery14;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery2;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery3;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery4;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery5;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery6;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery7;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery8;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery9;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery1PersonProfile;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery2PersonPosts;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery3PersonFriends;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery4MessageContent;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery5MessageCreator;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery6MessageForum;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery7MessageReplies;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate1AddPerson;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate2AddPostLike;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate3AddCommentLike;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate4AddForum;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate5AddForumMembership;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate6AddPost;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate7AddComment;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate8AddFriendship;

/** The driver's 29 operation classes, each with its mappings. */
public final class Bindings {
  private static final DriverMapping MAP = new DriverMappingImpl();

  private static final Map<Class<?>, Binding<?, ?, ?>> ALL =
      Stream.<Binding<?, ?, ?>>of(
              Binding.rows(
                  LdbcQuery1.class, MAP::operation, (FriendsByName.Row row) -> MAP.row(row)),
              Binding.rows(
                  LdbcQuery2.class, MAP::operation, (RecentFriendMessages.Row row) -> MAP.row(row)),
              Binding.rows(
                  LdbcQuery3.class, MAP::operation, (FriendsInCountries.Row row) -> MAP.row(row)),
              Binding.rows(LdbcQuery4.class, MAP::operation, (NewTopics.Row row) -> MAP.row(row)),
              Binding.rows(LdbcQuery5.class, MAP::operation, (NewGroups.Row row) -> MAP.row(row)),
              Binding.rows(
                  LdbcQuery6.class, MAP::operation, (TagCooccurrence.Row row) -> MAP.row(row)),
              Binding.rows(
                  LdbcQuery7.class, MAP::operation, (RecentLikers.Row row) -> MAP.row(row)),
              Binding.rows(
                  LdbcQuery8.class, MAP::operation, (RecentReplies.Row row) -> MAP.row(row)),
              Binding.rows(
                  LdbcQuery9.class,
                  MAP::operation,
                  (RecentNetworkMessages.Row row) -> MAP.row(row)),
              Binding.rows(
                  LdbcQuery10.class,
                  MAP::operation,
                  (FriendRecommendation.Row row) -> MAP.row(row)),
              Binding.rows(
                  LdbcQuery11.class, MAP::operation, (JobReferral.Row row) -> MAP.row(row)),
              Binding.rows(
                  LdbcQuery12.class, MAP::operation, (ExpertSearch.Row row) -> MAP.row(row)),
              Binding.row(
                  LdbcQuery13.class, MAP::operation, (ShortestPath.Row row) -> MAP.row(row)),
              Binding.rows(
                  LdbcQuery14.class, MAP::operation, (TrustedPaths.Row row) -> MAP.row(row)),
              Binding.row(
                  LdbcShortQuery1PersonProfile.class,
                  MAP::operation,
                  (PersonProfile.Row row) -> MAP.row(row)),
              Binding.rows(
                  LdbcShortQuery2PersonPosts.class,
                  MAP::operation,
                  (PersonMessages.Row row) -> MAP.row(row)),
              Binding.rows(
                  LdbcShortQuery3PersonFriends.class,
                  MAP::operation,
                  (PersonFriends.Row row) -> MAP.row(row)),
              Binding.row(
                  LdbcShortQuery4MessageContent.class,
                  MAP::operation,
                  (MessageContent.Row row) -> MAP.row(row)),
              Binding.row(
                  LdbcShortQuery5MessageCreator.class,
                  MAP::operation,
                  (MessageCreator.Row row) -> MAP.row(row)),
              Binding.row(
                  LdbcShortQuery6MessageForum.class,
                  MAP::operation,
                  (MessageForum.Row row) -> MAP.row(row)),
              Binding.rows(
                  LdbcShortQuery7MessageReplies.class,
                  MAP::operation,
                  (MessageReplies.Row row) -> MAP.row(row)),
              Binding.update(LdbcUpdate1AddPerson.class, MAP::operation),
              Binding.update(LdbcUpdate2AddPostLike.class, MAP::operation),
              Binding.update(LdbcUpdate3AddCommentLike.class, MAP::operation),
              Binding.update(LdbcUpdate4AddForum.class, MAP::operation),
              Binding.update(LdbcUpdate5AddForumMembership.class, MAP::operation),
              Binding.update(LdbcUpdate6AddPost.class, MAP::operation),
              Binding.update(LdbcUpdate7AddComment.class, MAP::operation),
              Binding.update(LdbcUpdate8AddFriendship.class, MAP::operation))
          .collect(Collectors.toUnmodifiableMap(Binding::driverClass, binding -> binding));

  private Bindings() {}

  public static Set<Class<?>> driverClasses() {
    return ALL.keySet();
  }

  static Binding<?, ?, ?> of(Class<?> driverClass) {
    return requireNonNull(ALL.get(driverClass));
  }
}
