package io.snbkit.bridge.internal;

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
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery1;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery10;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery10Result;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery11;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery11Result;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery12;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery12Result;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery13;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery13Result;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery14;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery14Result;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery1Result;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery2;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery2Result;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery3;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery3Result;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery4;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery4Result;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery5;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery5Result;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery6;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery6Result;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery7;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery7Result;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery8;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery8Result;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery9;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery9Result;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery1PersonProfile;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery1PersonProfileResult;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery2PersonPosts;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery2PersonPostsResult;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery3PersonFriends;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery3PersonFriendsResult;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery4MessageContent;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery4MessageContentResult;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery5MessageCreator;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery5MessageCreatorResult;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery6MessageForum;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery6MessageForumResult;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery7MessageReplies;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery7MessageRepliesResult;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate1AddPerson;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate2AddPostLike;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate3AddCommentLike;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate4AddForum;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate5AddForumMembership;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate6AddPost;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate7AddComment;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate8AddFriendship;
import org.mapstruct.Mapper;
import org.mapstruct.Mapping;
import org.mapstruct.ReportingPolicy;

/** Copies the driver's operations to ours and our rows to the driver's, field by field name. */
@Mapper(
    suppressTimestampInGenerated = true,
    unmappedTargetPolicy = ReportingPolicy.ERROR,
    unmappedSourcePolicy = ReportingPolicy.ERROR,
    typeConversionPolicy = ReportingPolicy.ERROR)
interface DriverMapping {
  @Mapping(target = "personId", source = "personIdQ1")
  FriendsByName ic1(LdbcQuery1 operation);

  LdbcQuery1Result row(FriendsByName.Row row);

  @Mapping(target = "personId", source = "personIdQ2")
  RecentFriendMessages ic2(LdbcQuery2 operation);

  LdbcQuery2Result row(RecentFriendMessages.Row row);

  @Mapping(target = "personId", source = "personIdQ3")
  FriendsInCountries ic3(LdbcQuery3 operation);

  LdbcQuery3Result row(FriendsInCountries.Row row);

  @Mapping(target = "personId", source = "personIdQ4")
  NewTopics ic4(LdbcQuery4 operation);

  LdbcQuery4Result row(NewTopics.Row row);

  @Mapping(target = "personId", source = "personIdQ5")
  NewGroups ic5(LdbcQuery5 operation);

  LdbcQuery5Result row(NewGroups.Row row);

  @Mapping(target = "personId", source = "personIdQ6")
  TagCooccurrence ic6(LdbcQuery6 operation);

  LdbcQuery6Result row(TagCooccurrence.Row row);

  @Mapping(target = "personId", source = "personIdQ7")
  RecentLikers ic7(LdbcQuery7 operation);

  LdbcQuery7Result row(RecentLikers.Row row);

  @Mapping(target = "personId", source = "personIdQ8")
  RecentReplies ic8(LdbcQuery8 operation);

  LdbcQuery8Result row(RecentReplies.Row row);

  @Mapping(target = "personId", source = "personIdQ9")
  RecentNetworkMessages ic9(LdbcQuery9 operation);

  LdbcQuery9Result row(RecentNetworkMessages.Row row);

  @Mapping(target = "personId", source = "personIdQ10")
  FriendRecommendation ic10(LdbcQuery10 operation);

  LdbcQuery10Result row(FriendRecommendation.Row row);

  @Mapping(target = "personId", source = "personIdQ11")
  JobReferral ic11(LdbcQuery11 operation);

  LdbcQuery11Result row(JobReferral.Row row);

  @Mapping(target = "personId", source = "personIdQ12")
  ExpertSearch ic12(LdbcQuery12 operation);

  LdbcQuery12Result row(ExpertSearch.Row row);

  @Mapping(target = "person1Id", source = "person1IdQ13StartNode")
  @Mapping(target = "person2Id", source = "person2IdQ13EndNode")
  ShortestPath ic13(LdbcQuery13 operation);

  LdbcQuery13Result row(ShortestPath.Row row);

  @Mapping(target = "person1Id", source = "person1IdQ14StartNode")
  @Mapping(target = "person2Id", source = "person2IdQ14EndNode")
  TrustedPaths ic14(LdbcQuery14 operation);

  LdbcQuery14Result row(TrustedPaths.Row row);

  @Mapping(target = "personId", source = "personIdSQ1")
  PersonProfile is1(LdbcShortQuery1PersonProfile operation);

  LdbcShortQuery1PersonProfileResult row(PersonProfile.Row row);

  @Mapping(target = "personId", source = "personIdSQ2")
  PersonMessages is2(LdbcShortQuery2PersonPosts operation);

  LdbcShortQuery2PersonPostsResult row(PersonMessages.Row row);

  @Mapping(target = "personId", source = "personIdSQ3")
  PersonFriends is3(LdbcShortQuery3PersonFriends operation);

  LdbcShortQuery3PersonFriendsResult row(PersonFriends.Row row);

  @Mapping(target = "messageId", source = "messageIdContent")
  MessageContent is4(LdbcShortQuery4MessageContent operation);

  LdbcShortQuery4MessageContentResult row(MessageContent.Row row);

  @Mapping(target = "messageId", source = "messageIdCreator")
  MessageCreator is5(LdbcShortQuery5MessageCreator operation);

  LdbcShortQuery5MessageCreatorResult row(MessageCreator.Row row);

  @Mapping(target = "messageId", source = "messageForumId")
  MessageForum is6(LdbcShortQuery6MessageForum operation);

  LdbcShortQuery6MessageForumResult row(MessageForum.Row row);

  @Mapping(target = "messageId", source = "messageRepliesId")
  MessageReplies is7(LdbcShortQuery7MessageReplies operation);

  LdbcShortQuery7MessageRepliesResult row(MessageReplies.Row row);

  AddPerson iu1(LdbcUpdate1AddPerson operation);

  AddPostLike iu2(LdbcUpdate2AddPostLike operation);

  AddCommentLike iu3(LdbcUpdate3AddCommentLike operation);

  @Mapping(target = "moderatorId", source = "moderatorPersonId")
  AddForum iu4(LdbcUpdate4AddForum operation);

  @Mapping(target = "creationDate", source = "joinDate")
  AddForumMembership iu5(LdbcUpdate5AddForumMembership operation);

  AddPost iu6(LdbcUpdate6AddPost operation);

  AddComment iu7(LdbcUpdate7AddComment operation);

  AddFriendship iu8(LdbcUpdate8AddFriendship operation);

  default long millis(Instant date) {
    return date.toEpochMilli();
  }

  default Iterable<? extends Number> path(List<Long> personIds) {
    return personIds;
  }
}
