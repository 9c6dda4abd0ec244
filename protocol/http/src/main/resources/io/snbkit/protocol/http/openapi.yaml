openapi: 3.1.0
info:
  title: snbkit HTTP protocol
  version: "1"
  license: {name: Apache-2.0, identifier: Apache-2.0}
  description: >-
    The 29 operations of LDBC SNB Interactive v1 as JSON in UTF-8. Ids need 64 bits. A read that
    returns a list gives an empty one for an unknown id or name. A client never sends an update
    twice, and follows no redirect. Text is whole Unicode characters, and sorts by its UTF-8 bytes.
    A server follows each audit rule unless it has been set to the specification's semantics.
    `snbkit query IC1` and so on print each operation's fine points.


    A server may also offer protobuf on the routes under `/v1/operations`. It then gives each of
    their answers the header `Accept-Post: application/json, application/x-protobuf`, and takes the
    request message of the operation's method in `snb.proto` as `application/x-protobuf`. It answers
    with the method's response message if `Accept` prefers that, or if `Accept` has no preference
    and the request was protobuf. A failure is always a problem in JSON. snbkit's connector sends
    JSON on a connection until it has read the offer there, so the routes below describe all that a
    server needs.
servers:
  - url: http://127.0.0.1:10000
security:
  - {}
  - token: []
paths:
  /v1/info:
    get:
      operationId: info
      summary: What the server is and offers
      description: This route is optional. Without it, clients assume all 29 operations.
      responses:
        "200":
          description: The backend.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Info"}
        default: {$ref: "#/components/responses/Problem"}
  /healthz:
    get:
      operationId: health
      summary: Whether the server takes calls, and its backend answers
      security: []
      responses:
        "200":
          description: The server is healthy.
          content:
            text/plain:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /metrics:
    get:
      operationId: metrics
      summary: Counts and durations of the calls
      responses:
        "200":
          description: The metrics, in the text format of Prometheus.
          content:
            text/plain:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /openapi.yaml:
    get:
      operationId: openapi
      summary: This document
      responses:
        "200":
          description: The document.
          content:
            application/yaml:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /v1/reset:
    post:
      operationId: reset
      summary: Return the graph to its freshly loaded state
      description: >-
        This optional route undoes every commit since the load, and refuses other calls meanwhile.
        snbkit's server answers `not-implemented` unless it has `--allow-reset`.
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Empty"}
      responses:
        "200":
          description: The request has been carried out.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Empty"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IC1:
    post:
      operationId: friendsByName
      summary: Friends by first name
      description: >-
        Finds the persons called `firstName` who are one to three friendships away from the start
        person. Order: `distanceFromPerson` ascending, then `friendLastName` ascending, then
        `friendId` ascending.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/FriendsByName"}
      responses:
        "200":
          description: The rows, in order.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/FriendsByNameRow"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IC2:
    post:
      operationId: recentFriendMessages
      summary: Recent messages of friends
      description: >-
        Finds the latest posts and comments that the start person's friends wrote up to `maxDate`.
        Order: `messageCreationDate` descending, then `messageId` ascending. Audit rule: An audit
        expects a message created exactly at `maxDate` to be returned, as LDBC's references do. The
        specification leaves it out.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RecentFriendMessages"}
      responses:
        "200":
          description: The rows, in order.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/RecentFriendMessagesRow"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IC3:
    post:
      operationId: friendsInCountries
      summary: Friends who visited two countries
      description: >-
        Finds the persons within two friendships of the start person who live in neither of two
        countries, yet wrote posts or comments in both during the `durationDays` days from
        `startDate`. Order: `count` descending, then `personId` ascending.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/FriendsInCountries"}
      responses:
        "200":
          description: The rows, in order.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/FriendsInCountriesRow"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IC4:
    post:
      operationId: newTopics
      summary: New topics
      description: >-
        Finds the tags on the posts that the start person's friends wrote during the `durationDays`
        days from `startDate`, except for any tag that is on an earlier post by any of those
        friends. Order: `postCount` descending, then `tagName` ascending.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewTopics"}
      responses:
        "200":
          description: The rows, in order.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/NewTopicsRow"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IC5:
    post:
      operationId: newGroups
      summary: New groups
      description: >-
        Finds the forums that persons within two friendships of the start person joined after
        `minDate`, and counts the posts that those new members have in each. Order: `postCount`
        descending, then the forum's id ascending.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewGroups"}
      responses:
        "200":
          description: The rows, in order.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/NewGroupsRow"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IC6:
    post:
      operationId: tagCooccurrence
      summary: Tags used together
      description: >-
        Finds the other tags on the posts that have the tag `tagName` and were written by persons
        within two friendships of the start person. Order: `postCount` descending, then `tagName`
        ascending.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/TagCooccurrence"}
      responses:
        "200":
          description: The rows, in order.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/TagCooccurrenceRow"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IC7:
    post:
      operationId: recentLikers
      summary: Recent likers
      description: >-
        Finds everyone who liked a post or comment of the start person, each with their latest such
        like. If one person has several at that date, it takes the one with the lowest message id.
        Order: `likeCreationDate` descending, then `personId` ascending.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RecentLikers"}
      responses:
        "200":
          description: The rows, in order.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/RecentLikersRow"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IC8:
    post:
      operationId: recentReplies
      summary: Recent replies
      description: >-
        Finds the latest comments that reply directly to a post or comment of the start person.
        Order: `commentCreationDate` descending, then `commentId` ascending.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RecentReplies"}
      responses:
        "200":
          description: The rows, in order.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/RecentRepliesRow"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IC9:
    post:
      operationId: recentNetworkMessages
      summary: Recent messages within two hops
      description: >-
        Finds the latest posts and comments that persons within two friendships of the start person
        wrote before `maxDate`. Order: `messageCreationDate` descending, then `messageId` ascending.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RecentNetworkMessages"}
      responses:
        "200":
          description: The rows, in order.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/RecentNetworkMessagesRow"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IC10:
    post:
      operationId: friendRecommendation
      summary: Friend recommendation
      description: >-
        Finds the persons exactly two friendships away from the start person who were born, in any
        year, from the 21st of `month` to the 21st of the next month, and scores their posts by the
        start person's interests. Order: `commonInterestScore` descending, then `personId`
        ascending.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/FriendRecommendation"}
      responses:
        "200":
          description: The rows, in order.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/FriendRecommendationRow"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IC11:
    post:
      operationId: jobReferral
      summary: Job referral
      description: >-
        Finds the jobs that persons within two friendships of the start person began before
        `workFromYear`, at companies in the country `countryName`. Order: `organizationWorkFromYear`
        ascending, then `personId` ascending, then `organizationName` descending.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/JobReferral"}
      responses:
        "200":
          description: The rows, in order.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/JobReferralRow"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IC12:
    post:
      operationId: expertSearch
      summary: Expert search
      description: >-
        Finds the start person's friends who replied directly to posts that have a matching tag. A
        tag matches if its class is `tagClassName`, or a subclass of that at any depth. Order:
        `replyCount` descending, then `personId` ascending. Audit rule: An audit expects a tag whose
        own name is `tagClassName` to match too, whatever its class, as in LDBC's Cypher reference.
        The specification goes by the class alone.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ExpertSearch"}
      responses:
        "200":
          description: The rows, in order.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/ExpertSearchRow"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IC13:
    post:
      operationId: shortestPath
      summary: Shortest path length
      description: >-
        Finds the number of friendships on a shortest path between two persons. That is 0 from a
        person to the same person, and -1 if no path connects the two.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ShortestPath"}
      responses:
        "200":
          description: The one row.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ShortestPathRow"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IC14:
    post:
      operationId: trustedPaths
      summary: Weighted shortest paths
      description: >-
        Finds every path with the fewest friendships between two persons, and weighs each. For each
        two neighbours on a path, a direct reply by either to a post of the other adds 1, and a
        direct reply by either to a comment of the other adds 0.5. Order: `pathWeight` descending.
        Audit rule: From a person to the same person, an audit expects one path of that one id and
        weight 0, as in LDBC's Cypher reference. The specification is silent, so this holds under
        both semantics.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/TrustedPaths"}
      responses:
        "200":
          description: The rows, in order.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/TrustedPathsRow"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IS1:
    post:
      operationId: personProfile
      summary: Profile of a person
      description: >-
        Returns the profile of a person. An unknown id is not found.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PersonProfile"}
      responses:
        "200":
          description: The one row.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PersonProfileRow"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IS2:
    post:
      operationId: personMessages
      summary: Latest messages of a person
      description: >-
        Finds a person's latest posts and comments, each with the post that began its thread. Order:
        `messageCreationDate` descending, then `messageId` as the audit rule says. Audit rule: Among
        messages of the same date, an audit expects `messageId` ascending, as in LDBC's Cypher
        reference. The specification has `messageId` descending.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PersonMessages"}
      responses:
        "200":
          description: The rows, in order.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/PersonMessagesRow"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IS3:
    post:
      operationId: personFriends
      summary: Friends of a person
      description: >-
        Finds all the friends of a person. Order: `friendshipCreationDate` descending, then
        `personId` ascending.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/PersonFriends"}
      responses:
        "200":
          description: The rows, in order.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/PersonFriendsRow"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IS4:
    post:
      operationId: messageContent
      summary: Content of a message
      description: >-
        Returns the date and the text of a post or comment. An unknown id is not found.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MessageContent"}
      responses:
        "200":
          description: The one row.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MessageContentRow"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IS5:
    post:
      operationId: messageCreator
      summary: Author of a message
      description: >-
        Returns the author of a post or comment. An unknown id is not found.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MessageCreator"}
      responses:
        "200":
          description: The one row.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MessageCreatorRow"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IS6:
    post:
      operationId: messageForum
      summary: Forum of a message
      description: >-
        Returns the forum that holds a post or comment, and that forum's moderator. A comment is in
        the forum of the post that began its thread. An unknown id is not found.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MessageForum"}
      responses:
        "200":
          description: The one row.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MessageForumRow"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IS7:
    post:
      operationId: messageReplies
      summary: Replies to a message
      description: >-
        Finds all the comments that reply directly to a post or comment. Order:
        `commentCreationDate` descending, then `replyAuthorId` ascending, then `commentId`
        ascending.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MessageReplies"}
      responses:
        "200":
          description: The rows, in order.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/MessageRepliesRow"}}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IU1:
    post:
      operationId: addPerson
      summary: Add a person
      description: >-
        Adds a person with their city, languages, emails, interests, studies and jobs. Any list may
        be empty.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AddPerson"}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IU2:
    post:
      operationId: addPostLike
      summary: Like a post
      description: >-
        Adds a person's like of a post.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AddPostLike"}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IU3:
    post:
      operationId: addCommentLike
      summary: Like a comment
      description: >-
        Adds a person's like of a comment.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AddCommentLike"}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IU4:
    post:
      operationId: addForum
      summary: Add a forum
      description: >-
        Adds a forum with its moderator and its tags. The moderator does not become a member.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AddForum"}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IU5:
    post:
      operationId: addForumMembership
      summary: Join a forum
      description: >-
        Makes a person a member of a forum from `creationDate` on.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AddForumMembership"}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IU6:
    post:
      operationId: addPost
      summary: Add a post
      description: >-
        Adds a post with its author, forum, country and tags. A photo has empty content, and any
        other post an empty `imageFile`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AddPost"}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IU7:
    post:
      operationId: addComment
      summary: Add a comment
      description: >-
        Adds a comment with its author, country and tags, as a reply to a post or to a comment. The
        unused one of `replyToPostId` and `replyToCommentId` is -1.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AddComment"}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/operations/IU8:
    post:
      operationId: addFriendship
      summary: Add a friendship
      description: >-
        Makes two different persons friends of each other.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AddFriendship"}
      responses:
        "200": {$ref: "#/components/responses/Done"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/probes/IU1:
    post:
      operationId: probeAddPerson
      summary: Is this IU1 fully present?
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AddPerson"}
      responses:
        "200": {$ref: "#/components/responses/Presence"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/probes/IU2:
    post:
      operationId: probeAddPostLike
      summary: Is this IU2 fully present?
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AddPostLike"}
      responses:
        "200": {$ref: "#/components/responses/Presence"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/probes/IU3:
    post:
      operationId: probeAddCommentLike
      summary: Is this IU3 fully present?
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AddCommentLike"}
      responses:
        "200": {$ref: "#/components/responses/Presence"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/probes/IU4:
    post:
      operationId: probeAddForum
      summary: Is this IU4 fully present?
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AddForum"}
      responses:
        "200": {$ref: "#/components/responses/Presence"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/probes/IU5:
    post:
      operationId: probeAddForumMembership
      summary: Is this IU5 fully present?
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AddForumMembership"}
      responses:
        "200": {$ref: "#/components/responses/Presence"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/probes/IU6:
    post:
      operationId: probeAddPost
      summary: Is this IU6 fully present?
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AddPost"}
      responses:
        "200": {$ref: "#/components/responses/Presence"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/probes/IU7:
    post:
      operationId: probeAddComment
      summary: Is this IU7 fully present?
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AddComment"}
      responses:
        "200": {$ref: "#/components/responses/Presence"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/probes/IU8:
    post:
      operationId: probeAddFriendship
      summary: Is this IU8 fully present?
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/AddFriendship"}
      responses:
        "200": {$ref: "#/components/responses/Presence"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/transactions/describe:
    post:
      operationId: describe
      summary: What the server's transactions offer
      description: >-
        The routes under `/v1/transactions` are optional, and carry the ACID suite. A server offers
        `execute`, or `begin` and `run-step`, or both. The code `conflict` means that a concurrent
        transaction made this one fail and that it is certain not to commit.
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Empty"}
      responses:
        "200":
          description: The isolation settings and the calls that the server offers.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/TransactionInfo"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/transactions/set-up:
    post:
      operationId: setUp
      summary: Create empty storage for the items
      description: >-
        The storage is apart from all other data. Any earlier items are removed.
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Empty"}
      responses:
        "200":
          description: The request has been carried out.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Empty"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/transactions/tear-down:
    post:
      operationId: tearDown
      summary: Remove the items and their storage
      description: >-
        No other data is touched.
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Empty"}
      responses:
        "200":
          description: The request has been carried out.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Empty"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/transactions/begin:
    post:
      operationId: begin
      summary: Begin a transaction
      description: >-
        The server should roll back a transaction that its client leaves idle.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Begin"}
      responses:
        "200":
          description: The open transaction.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Handle"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/transactions/run-step:
    post:
      operationId: runStep
      summary: Run one step of an open transaction
      description: >-
        The step has no inputs and is no pause or condition. A failed step ends the transaction. If
        the transaction is not open, a rollback succeeds and any other step is `not-found`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NextStep"}
      responses:
        "200":
          description: What the step saw.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Observation"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/transactions/is-waiting:
    post:
      operationId: isWaiting
      summary: Whether a transaction is waiting for a lock
      description: >-
        A client calls this while a step is running, and only if `reportsWaits` is set.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/IsWaiting"}
      responses:
        "200":
          description: Whether the transaction is waiting.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/WaitState"}
        default: {$ref: "#/components/responses/Problem"}
  /v1/transactions/execute:
    post:
      operationId: execute
      summary: Run a whole transaction
      description: >-
        The server runs the transaction once, and never retries it.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Program"}
      responses:
        "200":
          description: How the transaction ended, and what its steps saw.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ProgramResult"}
        default: {$ref: "#/components/responses/Problem"}
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: A server that has a token needs it on every route but `/healthz`.
  responses:
    Done:
      description: The update is committed, and visible to later reads.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Empty"}
    Presence:
      description: >-
        How much of the update is committed. Each route under `/v1/probes` is optional and writes
        nothing; without it, the durability check falls back on the reads. The order of a list, and
        repeats in it, do not count. An update that refers to something missing is absent.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Presence"}
    Problem:
      description: A failure, as RFC 9457 describes.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
  schemas:
    Int32: {type: integer, format: int32}
    Int64: {type: integer, format: int64}
    Date: {type: integer, format: int64, description: Milliseconds since 1970-01-01 UTC.}
    Info:
      type: object
      required: [name, operations]
      properties:
        name: {type: string}
        operations: {type: array, items: {type: string, examples: [IC1]}}
        instance:
          type: string
          description: >-
            Identifies this installation and its settings, and stays the same across
            restarts and reloads. Without it, the server's address stands in.
        dataset: {type: string, description: "The graph's fingerprint, if snbkit has loaded it."}
        unsynced:
          type: boolean
          description: Whether updates are acknowledged before they are on a disk.
        incarnation:
          type: string
          description: Changes each time that the process which holds the data starts.
        topology:
          type: object
          description: What the server knows of its cluster. A single node may leave it out.
          properties:
            kind: {type: string, description: "The kind of cluster, for people to read."}
            nodes:
              type: integer
              description: How many nodes the cluster has, including any that are down.
            node:
              type: string
              description: >-
                Tells the node that answers from the others. It is empty if calls may go to
                any node.
            readOnly: {type: boolean, description: Whether this node refuses writes.}
            cluster:
              type: string
              description: >-
                Identifies the cluster and its settings, on each node and after a failover.
            shards:
              type: integer
              description: How many other nodes hold the ACID suite's items behind this one.
    Problem:
      type: object
      required: [status, detail, code]
      properties:
        title: {type: string}
        status: {type: integer}
        detail: {type: string, description: What went wrong and what to do about it.}
        code:
          type: string
          description: >-
            Clients act on this code, whose usual status is given here in brackets. Nothing was
            written after not-found (404), invalid-argument (400), already-exists (409), conflict
            (409), not-implemented (501), unauthenticated (401) or unavailable (503). An update may
            have been written after
            outcome-unknown (502) or internal (500). The status may also be 404 for an unknown route,
            405 for a wrong method, 408 for a slow request and 413 for a large one.
          enum: [not-found, invalid-argument, already-exists, conflict, not-implemented,
            unauthenticated, unavailable, outcome-unknown, internal]
    Presence:
      type: object
      required: [state]
      properties:
        state: {type: string, enum: [whole, partial, absent]}
        detail: {type: string, description: "If it is partial, what is missing or different."}
    Organization:
      description: >-
        A university with the class year and its city, or a company with the first year and its
        country.
      type: object
      required: [organizationName, year, placeName]
      properties:
        organizationName: {type: string}
        year: {$ref: "#/components/schemas/Int32"}
        placeName: {type: string}
    Affiliation:
      description: >-
        A university with the class year, or a company with the first year of work.
      type: object
      additionalProperties: false
      required: [organizationId, year]
      properties:
        organizationId: {$ref: "#/components/schemas/Int64"}
        year: {$ref: "#/components/schemas/Int32"}
    FriendsByName:
      type: object
      additionalProperties: false
      required: [personId, firstName]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        firstName: {type: string}
        limit: {type: integer, format: int32, minimum: 1, maximum: 100000, default: 20}
    FriendsByNameRow:
      description: >-
        One person found. The four lists are in no particular order.
      type: object
      required: [friendId, friendLastName, distanceFromPerson, friendBirthday, friendCreationDate,
        friendGender, friendBrowserUsed, friendLocationIp, friendEmails, friendLanguages,
        friendCityName, friendUniversities, friendCompanies]
      properties:
        friendId: {$ref: "#/components/schemas/Int64"}
        friendLastName: {type: string}
        distanceFromPerson: {$ref: "#/components/schemas/Int32"}
        friendBirthday: {$ref: "#/components/schemas/Date"}
        friendCreationDate: {$ref: "#/components/schemas/Date"}
        friendGender: {type: string}
        friendBrowserUsed: {type: string}
        friendLocationIp: {type: string}
        friendEmails: {type: array, items: {type: string}}
        friendLanguages: {type: array, items: {type: string}}
        friendCityName: {type: string}
        friendUniversities: {type: array, items: {$ref: "#/components/schemas/Organization"}}
        friendCompanies: {type: array, items: {$ref: "#/components/schemas/Organization"}}
    RecentFriendMessages:
      type: object
      additionalProperties: false
      required: [personId, maxDate]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        maxDate: {$ref: "#/components/schemas/Date"}
        limit: {type: integer, format: int32, minimum: 1, maximum: 100000, default: 20}
    RecentFriendMessagesRow:
      description: >-
        A message and its author.
      type: object
      required: [personId, personFirstName, personLastName, messageId, messageContent,
        messageCreationDate]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        personFirstName: {type: string}
        personLastName: {type: string}
        messageId: {$ref: "#/components/schemas/Int64"}
        messageContent: {type: string}
        messageCreationDate: {$ref: "#/components/schemas/Date"}
    FriendsInCountries:
      type: object
      additionalProperties: false
      required: [personId, countryXName, countryYName, startDate, durationDays]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        countryXName: {type: string}
        countryYName: {type: string}
        startDate: {$ref: "#/components/schemas/Date"}
        durationDays: {type: integer, format: int32, minimum: 0}
        limit: {type: integer, format: int32, minimum: 1, maximum: 100000, default: 20}
    FriendsInCountriesRow:
      description: >-
        A person, with the number of messages from each country and their sum.
      type: object
      required: [personId, personFirstName, personLastName, xCount, yCount, count]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        personFirstName: {type: string}
        personLastName: {type: string}
        xCount: {$ref: "#/components/schemas/Int64"}
        yCount: {$ref: "#/components/schemas/Int64"}
        count: {$ref: "#/components/schemas/Int64"}
    NewTopics:
      type: object
      additionalProperties: false
      required: [personId, startDate, durationDays]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        startDate: {$ref: "#/components/schemas/Date"}
        durationDays: {type: integer, format: int32, minimum: 0}
        limit: {type: integer, format: int32, minimum: 1, maximum: 100000, default: 10}
    NewTopicsRow:
      description: >-
        A tag and the number of posts in the interval that carry it.
      type: object
      required: [tagName, postCount]
      properties:
        tagName: {type: string}
        postCount: {$ref: "#/components/schemas/Int32"}
    NewGroups:
      type: object
      additionalProperties: false
      required: [personId, minDate]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        minDate: {$ref: "#/components/schemas/Date"}
        limit: {type: integer, format: int32, minimum: 1, maximum: 100000, default: 20}
    NewGroupsRow:
      description: >-
        A forum and the number of posts that its new members have in it, which may be 0.
      type: object
      required: [forumTitle, postCount]
      properties:
        forumTitle: {type: string}
        postCount: {$ref: "#/components/schemas/Int32"}
    TagCooccurrence:
      type: object
      additionalProperties: false
      required: [personId, tagName]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        tagName: {type: string}
        limit: {type: integer, format: int32, minimum: 1, maximum: 100000, default: 10}
    TagCooccurrenceRow:
      description: >-
        Another tag and the number of posts that carry both.
      type: object
      required: [tagName, postCount]
      properties:
        tagName: {type: string}
        postCount: {$ref: "#/components/schemas/Int32"}
    RecentLikers:
      type: object
      additionalProperties: false
      required: [personId]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        limit: {type: integer, format: int32, minimum: 1, maximum: 100000, default: 20}
    RecentLikersRow:
      description: >-
        A liker and the liked message. `minutesLatency` is the whole minutes from the message to the
        like. `isNew` is true if the liker is not a friend.
      type: object
      required: [personId, personFirstName, personLastName, likeCreationDate, messageId,
        messageContent, minutesLatency, isNew]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        personFirstName: {type: string}
        personLastName: {type: string}
        likeCreationDate: {$ref: "#/components/schemas/Date"}
        messageId: {$ref: "#/components/schemas/Int64"}
        messageContent: {type: string}
        minutesLatency: {$ref: "#/components/schemas/Int32"}
        isNew: {type: boolean}
    RecentReplies:
      type: object
      additionalProperties: false
      required: [personId]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        limit: {type: integer, format: int32, minimum: 1, maximum: 100000, default: 20}
    RecentRepliesRow:
      description: >-
        A reply and its author.
      type: object
      required: [personId, personFirstName, personLastName, commentCreationDate, commentId,
        commentContent]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        personFirstName: {type: string}
        personLastName: {type: string}
        commentCreationDate: {$ref: "#/components/schemas/Date"}
        commentId: {$ref: "#/components/schemas/Int64"}
        commentContent: {type: string}
    RecentNetworkMessages:
      type: object
      additionalProperties: false
      required: [personId, maxDate]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        maxDate: {$ref: "#/components/schemas/Date"}
        limit: {type: integer, format: int32, minimum: 1, maximum: 100000, default: 20}
    RecentNetworkMessagesRow:
      description: >-
        A message and its author.
      type: object
      required: [personId, personFirstName, personLastName, messageId, messageContent,
        messageCreationDate]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        personFirstName: {type: string}
        personLastName: {type: string}
        messageId: {$ref: "#/components/schemas/Int64"}
        messageContent: {type: string}
        messageCreationDate: {$ref: "#/components/schemas/Date"}
    FriendRecommendation:
      type: object
      additionalProperties: false
      required: [personId, month]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        month: {type: integer, format: int32, minimum: 1, maximum: 12}
        limit: {type: integer, format: int32, minimum: 1, maximum: 100000, default: 10}
    FriendRecommendationRow:
      description: >-
        A candidate. The score is their posts on the start person's interests minus their other
        posts.
      type: object
      required: [personId, personFirstName, personLastName, commonInterestScore, personGender,
        personCityName]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        personFirstName: {type: string}
        personLastName: {type: string}
        commonInterestScore: {$ref: "#/components/schemas/Int32"}
        personGender: {type: string}
        personCityName: {type: string}
    JobReferral:
      type: object
      additionalProperties: false
      required: [personId, countryName, workFromYear]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        countryName: {type: string}
        workFromYear: {$ref: "#/components/schemas/Int32"}
        limit: {type: integer, format: int32, minimum: 1, maximum: 100000, default: 10}
    JobReferralRow:
      description: >-
        One job.
      type: object
      required: [personId, personFirstName, personLastName, organizationName,
        organizationWorkFromYear]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        personFirstName: {type: string}
        personLastName: {type: string}
        organizationName: {type: string}
        organizationWorkFromYear: {$ref: "#/components/schemas/Int32"}
    ExpertSearch:
      type: object
      additionalProperties: false
      required: [personId, tagClassName]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        tagClassName: {type: string}
        limit: {type: integer, format: int32, minimum: 1, maximum: 100000, default: 20}
    ExpertSearchRow:
      description: >-
        A friend, with each matching tag once and in no particular order. A reply counts once,
        however many tags of its post match.
      type: object
      required: [personId, personFirstName, personLastName, tagNames, replyCount]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        personFirstName: {type: string}
        personLastName: {type: string}
        tagNames: {type: array, items: {type: string}}
        replyCount: {$ref: "#/components/schemas/Int32"}
    ShortestPath:
      type: object
      additionalProperties: false
      required: [person1Id, person2Id]
      properties:
        person1Id: {$ref: "#/components/schemas/Int64"}
        person2Id: {$ref: "#/components/schemas/Int64"}
    ShortestPathRow:
      description: >-
        The length of a shortest path.
      type: object
      required: [shortestPathLength]
      properties:
        shortestPathLength: {$ref: "#/components/schemas/Int32"}
    TrustedPaths:
      type: object
      additionalProperties: false
      required: [person1Id, person2Id]
      properties:
        person1Id: {$ref: "#/components/schemas/Int64"}
        person2Id: {$ref: "#/components/schemas/Int64"}
    TrustedPathsRow:
      description: >-
        A path from the first person to the second. Paths of equal weight may come in any order.
      type: object
      required: [personIdsInPath, pathWeight]
      properties:
        personIdsInPath: {type: array, items: {$ref: "#/components/schemas/Int64"}}
        pathWeight: {type: number, format: double}
    PersonProfile:
      type: object
      additionalProperties: false
      required: [personId]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
    PersonProfileRow:
      description: >-
        The profile.
      type: object
      required: [firstName, lastName, birthday, locationIp, browserUsed, cityId, gender,
        creationDate]
      properties:
        firstName: {type: string}
        lastName: {type: string}
        birthday: {$ref: "#/components/schemas/Date"}
        locationIp: {type: string}
        browserUsed: {type: string}
        cityId: {$ref: "#/components/schemas/Int64"}
        gender: {type: string}
        creationDate: {$ref: "#/components/schemas/Date"}
    PersonMessages:
      type: object
      additionalProperties: false
      required: [personId]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        limit: {type: integer, format: int32, minimum: 1, maximum: 100000, default: 10}
    PersonMessagesRow:
      description: >-
        A message and the post that began its thread, which for a post is itself.
      type: object
      required: [messageId, messageContent, messageCreationDate, originalPostId,
        originalPostAuthorId, originalPostAuthorFirstName, originalPostAuthorLastName]
      properties:
        messageId: {$ref: "#/components/schemas/Int64"}
        messageContent: {type: string}
        messageCreationDate: {$ref: "#/components/schemas/Date"}
        originalPostId: {$ref: "#/components/schemas/Int64"}
        originalPostAuthorId: {$ref: "#/components/schemas/Int64"}
        originalPostAuthorFirstName: {type: string}
        originalPostAuthorLastName: {type: string}
    PersonFriends:
      type: object
      additionalProperties: false
      required: [personId]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
    PersonFriendsRow:
      description: >-
        One friend.
      type: object
      required: [personId, firstName, lastName, friendshipCreationDate]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        firstName: {type: string}
        lastName: {type: string}
        friendshipCreationDate: {$ref: "#/components/schemas/Date"}
    MessageContent:
      type: object
      additionalProperties: false
      required: [messageId]
      properties:
        messageId: {$ref: "#/components/schemas/Int64"}
    MessageContentRow:
      description: >-
        The text, which for a photo is the image's file name.
      type: object
      required: [messageContent, messageCreationDate]
      properties:
        messageContent: {type: string}
        messageCreationDate: {$ref: "#/components/schemas/Date"}
    MessageCreator:
      type: object
      additionalProperties: false
      required: [messageId]
      properties:
        messageId: {$ref: "#/components/schemas/Int64"}
    MessageCreatorRow:
      description: >-
        The author.
      type: object
      required: [personId, firstName, lastName]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        firstName: {type: string}
        lastName: {type: string}
    MessageForum:
      type: object
      additionalProperties: false
      required: [messageId]
      properties:
        messageId: {$ref: "#/components/schemas/Int64"}
    MessageForumRow:
      description: >-
        The forum and its moderator.
      type: object
      required: [forumId, forumTitle, moderatorId, moderatorFirstName, moderatorLastName]
      properties:
        forumId: {$ref: "#/components/schemas/Int64"}
        forumTitle: {type: string}
        moderatorId: {$ref: "#/components/schemas/Int64"}
        moderatorFirstName: {type: string}
        moderatorLastName: {type: string}
    MessageReplies:
      type: object
      additionalProperties: false
      required: [messageId]
      properties:
        messageId: {$ref: "#/components/schemas/Int64"}
    MessageRepliesRow:
      description: >-
        A reply. The flag is true if its author is a friend of the message's author, and false if
        the two are one person.
      type: object
      required: [commentId, commentContent, commentCreationDate, replyAuthorId,
        replyAuthorFirstName, replyAuthorLastName, isReplyAuthorKnowsOriginalMessageAuthor]
      properties:
        commentId: {$ref: "#/components/schemas/Int64"}
        commentContent: {type: string}
        commentCreationDate: {$ref: "#/components/schemas/Date"}
        replyAuthorId: {$ref: "#/components/schemas/Int64"}
        replyAuthorFirstName: {type: string}
        replyAuthorLastName: {type: string}
        isReplyAuthorKnowsOriginalMessageAuthor: {type: boolean}
    AddPerson:
      type: object
      additionalProperties: false
      required: [personId, personFirstName, personLastName, gender, birthday, creationDate,
        locationIp, browserUsed, cityId, languages, emails, tagIds, studyAt, workAt]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        personFirstName: {type: string}
        personLastName: {type: string}
        gender: {type: string}
        birthday: {$ref: "#/components/schemas/Date"}
        creationDate: {$ref: "#/components/schemas/Date"}
        locationIp: {type: string}
        browserUsed: {type: string}
        cityId: {$ref: "#/components/schemas/Int64"}
        languages: {type: array, maxItems: 10000, items: {type: string}}
        emails: {type: array, maxItems: 10000, items: {type: string}}
        tagIds: {type: array, maxItems: 10000, items: {$ref: "#/components/schemas/Int64"}}
        studyAt: {type: array, maxItems: 10000, items: {$ref: "#/components/schemas/Affiliation"}}
        workAt: {type: array, maxItems: 10000, items: {$ref: "#/components/schemas/Affiliation"}}
    AddPostLike:
      type: object
      additionalProperties: false
      required: [personId, postId, creationDate]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        postId: {$ref: "#/components/schemas/Int64"}
        creationDate: {$ref: "#/components/schemas/Date"}
    AddCommentLike:
      type: object
      additionalProperties: false
      required: [personId, commentId, creationDate]
      properties:
        personId: {$ref: "#/components/schemas/Int64"}
        commentId: {$ref: "#/components/schemas/Int64"}
        creationDate: {$ref: "#/components/schemas/Date"}
    AddForum:
      type: object
      additionalProperties: false
      required: [forumId, forumTitle, creationDate, moderatorId, tagIds]
      properties:
        forumId: {$ref: "#/components/schemas/Int64"}
        forumTitle: {type: string}
        creationDate: {$ref: "#/components/schemas/Date"}
        moderatorId: {$ref: "#/components/schemas/Int64"}
        tagIds: {type: array, maxItems: 10000, items: {$ref: "#/components/schemas/Int64"}}
    AddForumMembership:
      type: object
      additionalProperties: false
      required: [forumId, personId, creationDate]
      properties:
        forumId: {$ref: "#/components/schemas/Int64"}
        personId: {$ref: "#/components/schemas/Int64"}
        creationDate: {$ref: "#/components/schemas/Date"}
    AddPost:
      type: object
      additionalProperties: false
      required: [postId, imageFile, creationDate, locationIp, browserUsed, language, content,
        length, authorPersonId, forumId, countryId, tagIds]
      properties:
        postId: {$ref: "#/components/schemas/Int64"}
        imageFile: {type: string}
        creationDate: {$ref: "#/components/schemas/Date"}
        locationIp: {type: string}
        browserUsed: {type: string}
        language: {type: string}
        content: {type: string}
        length: {$ref: "#/components/schemas/Int32"}
        authorPersonId: {$ref: "#/components/schemas/Int64"}
        forumId: {$ref: "#/components/schemas/Int64"}
        countryId: {$ref: "#/components/schemas/Int64"}
        tagIds: {type: array, maxItems: 10000, items: {$ref: "#/components/schemas/Int64"}}
    AddComment:
      type: object
      additionalProperties: false
      required: [commentId, creationDate, locationIp, browserUsed, content, length, authorPersonId,
        countryId, replyToPostId, replyToCommentId, tagIds]
      properties:
        commentId: {$ref: "#/components/schemas/Int64"}
        creationDate: {$ref: "#/components/schemas/Date"}
        locationIp: {type: string}
        browserUsed: {type: string}
        content: {type: string}
        length: {$ref: "#/components/schemas/Int32"}
        authorPersonId: {$ref: "#/components/schemas/Int64"}
        countryId: {$ref: "#/components/schemas/Int64"}
        replyToPostId: {$ref: "#/components/schemas/Int64"}
        replyToCommentId: {$ref: "#/components/schemas/Int64"}
        tagIds: {type: array, maxItems: 10000, items: {$ref: "#/components/schemas/Int64"}}
      if: {properties: {replyToPostId: {const: -1}}}
      then: {properties: {replyToCommentId: {not: {const: -1}}}}
      else: {properties: {replyToCommentId: {const: -1}}}
    AddFriendship:
      description: The two ids must differ.
      type: object
      additionalProperties: false
      required: [person1Id, person2Id, creationDate]
      properties:
        person1Id: {$ref: "#/components/schemas/Int64"}
        person2Id: {$ref: "#/components/schemas/Int64"}
        creationDate: {$ref: "#/components/schemas/Date"}
    Empty:
      type: object
      additionalProperties: false
    Isolation:
      type: string
      description: The setting must be one that `describe` names. `none` is autocommit.
      enum: [none, read-uncommitted, read-committed, repeatable-read, snapshot, serializable]
    TransactionInfo:
      type: object
      required: [isolations, interactive, reportsWaits]
      properties:
        isolations: {type: array, minItems: 1, items: {$ref: "#/components/schemas/Isolation"}}
        interactive: {type: boolean, description: Whether the server has `begin` and `run-step`.}
        reportsWaits: {type: boolean, description: Whether the answers of `is-waiting` are reliable.}
    Item:
      type: object
      description: >-
        A node or an edge. Each holds one number and one list of numbers. No two nodes share an id.
        `knows` goes from a person to a person, and `likes` from a person to a post.
      additionalProperties: false
      required: [kind, id, targetId]
      properties:
        kind: {type: string, enum: [person, post, knows, likes]}
        id: {type: integer, format: int64, minimum: 1, description: The node or the edge's start.}
        targetId: {type: integer, format: int64, minimum: 0, description: The edge's end; 0 for a node.}
      if: {properties: {kind: {enum: [person, post]}}}
      then: {properties: {targetId: {const: 0}}}
      else: {properties: {targetId: {minimum: 1}}}
    Step:
      type: object
      additionalProperties: false
      required: [action, value, inputs]
      properties:
        action:
          type: string
          description: |
            - `create` adds the item, with `value` and an empty list.
            - `read` observes the item's value and list.
            - `write` sets the item's value to `value` plus the sum of the inputs.
            - `add` raises the item's value, and `append` extends its list, by `value` in one statement.
            - `incoming` observes the number and the ids of the nodes that have an edge to the item,
              and `outgoing` of those that the item has an edge to.
            - `add-to-edges` raises every edge that ends at the item by `value` in one statement, and
              observes their number.
            - `pause` keeps the transaction open and idle for at least `value` milliseconds.
            - `rollback-if-below` rolls back and ends the program if the sum of the inputs is below
              `value`.

            The last four actions have no item.
          enum: [create, read, write, add, append, incoming, outgoing, add-to-edges, pause,
            rollback-if-below, commit, rollback]
        item: {$ref: "#/components/schemas/Item"}
        value: {$ref: "#/components/schemas/Int64"}
        inputs:
          type: array
          description: Positions in the program, from 0, of earlier steps whose observed values are summed.
          maxItems: 10000
          items: {type: integer, format: int32, minimum: 0}
      allOf:
        - if: {properties: {action: {enum: [pause, rollback-if-below, commit, rollback]}}}
          then: {not: {required: [item]}}
          else: {required: [item]}
        - if: {properties: {action: {enum: [incoming, outgoing, add-to-edges]}}}
          then: {properties: {item: {properties: {kind: {enum: [person, post]}}}}}
        - if: {properties: {action: {enum: [write, rollback-if-below]}}}
          else: {properties: {inputs: {maxItems: 0}}}
    Observation:
      type: object
      description: >-
        An observation has false, 0 and an empty list after a read of a missing item, and after a
        step that observes nothing.
      required: [found, value, list]
      properties:
        found: {type: boolean}
        value: {$ref: "#/components/schemas/Int64"}
        list: {type: array, items: {$ref: "#/components/schemas/Int64"}}
    Begin:
      type: object
      additionalProperties: false
      required: [isolation, readOnly]
      properties:
        isolation: {$ref: "#/components/schemas/Isolation"}
        readOnly: {type: boolean, description: The server may ignore this promise not to write.}
    Handle:
      type: object
      required: [transaction]
      properties:
        transaction: {type: string}
    NextStep:
      type: object
      additionalProperties: false
      required: [transaction, step]
      properties:
        transaction: {type: string}
        step:
          $ref: "#/components/schemas/Step"
          properties:
            action: {not: {enum: [pause, rollback-if-below]}}
            inputs: {maxItems: 0}
    IsWaiting:
      type: object
      additionalProperties: false
      required: [transaction]
      properties:
        transaction: {type: string}
    WaitState:
      type: object
      required: [waiting]
      properties:
        waiting: {type: boolean}
    Program:
      type: object
      additionalProperties: false
      required: [isolation, steps]
      properties:
        isolation: {$ref: "#/components/schemas/Isolation"}
        steps:
          type: array
          description: >-
            The last step, and no other, commits or rolls back. The steps have at most 10,000 inputs
            and a minute of pauses.
          minItems: 1
          maxItems: 10000
          items: {$ref: "#/components/schemas/Step"}
    ProgramResult:
      type: object
      required: [committed, observations]
      properties:
        committed: {type: boolean, description: This is false if one of the program's steps rolled back.}
        observations:
          type: array
          description: There is one for each step that ran, including the step that ended the program.
          items: {$ref: "#/components/schemas/Observation"}
