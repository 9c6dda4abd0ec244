package org.example.snb;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.snbkit.junit.server.SnbServerExtension;
import io.snbkit.sdk.SnbClient;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.PersonProfile;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Tests a program against the reference server, with no container engine. */
class NewestFriendsTest {
  private static final long PERSON = 10995116277761L;

  @RegisterExtension static final SnbServerExtension SERVER = SnbServerExtension.onSample();

  @Test
  void aNewFriendComesFirst() {
    SnbClient client = SERVER.client();
    long stranger = client.friendRecommendation(PERSON, 5).get(0).personId();
    PersonProfile.Row profile = client.personProfile(stranger);

    client.execute(new AddFriendship(PERSON, stranger, Instant.parse("2020-01-01T00:00:00Z")));

    assertEquals(
        profile.firstName() + " " + profile.lastName(), NewestFriends.names(client, PERSON).get(0));
  }
}
