package io.snbkit.validation;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.internal.Freshness;
import java.util.Optional;

/** Finds a complex read whose answer shows an update that no short read can show. */
final class Witness {
  private Witness() {}

  /** Asks the backend, which holds the update, for the person from whose side it can be seen. */
  static Optional<Operation<?>> of(Update update, Backend backend) {
    if (update instanceof AddPostLike like) {
      return Optional.of(Freshness.likesOfAuthor(like.postId(), backend));
    }
    if (update instanceof AddCommentLike like) {
      return Optional.of(Freshness.likesOfAuthor(like.commentId(), backend));
    }
    if (update instanceof AddForumMembership member) {
      return backend.execute(new PersonFriends(member.personId())).stream()
          .findFirst()
          .map(friend -> new NewGroups(friend.personId(), member.creationDate().minusMillis(1)));
    }
    if (update instanceof AddFriendship pair) {
      // Ids rise with time, so this is the one more likely to come from an update, lists and all.
      long newer = Math.max(pair.person1Id(), pair.person2Id());
      return Optional.of(
          new FriendsByName(
              Math.min(pair.person1Id(), pair.person2Id()),
              backend.execute(new PersonProfile(newer)).firstName()));
    }
    return Optional.empty();
  }
}
