package org.example.snb;

import io.snbkit.sdk.SnbClient;
import java.util.List;

/** A program on the SDK. Its arguments are a server's URL and a person's id. */
public final class NewestFriends {
  private NewestFriends() {}

  public static void main(String[] args) {
    try (SnbClient client = SnbClient.connect(args[0])) {
      names(client, Long.parseLong(args[1])).forEach(System.out::println);
    }
  }

  static List<String> names(SnbClient client, long personId) {
    return client.personFriends(personId).stream()
        .limit(3)
        .map(friend -> friend.firstName() + " " + friend.lastName())
        .toList();
  }
}
