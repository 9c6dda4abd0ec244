package io.snbkit.sdk.operation;

import java.time.Instant;

/**
 * One of the eight inserts. It takes effect whole or not at all: a backend refuses one that repeats
 * what it holds, or that refers to something it lacks.
 */
public sealed interface Update extends Operation<Done>
    permits AddPerson,
        AddPostLike,
        AddCommentLike,
        AddForum,
        AddForumMembership,
        AddPost,
        AddComment,
        AddFriendship {
  /** Returns when the event happened in the simulated network. */
  Instant creationDate();
}
