package io.snbkit.testkit;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Layout;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Transaction;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** A small graph to load, and one update of each type to send. The stored fixture holds both. */
public final class Story {
  public static final List<Update> UPDATES =
      List.of(
          new AddPerson(
              5,
              "Zoë",
              "Ōno 𠮷",
              "female",
              Instant.EPOCH,
              Scenario.at(10),
              "10.0.0.5",
              "Opera",
              Scenario.PARIS,
              List.of("fr", "ja"),
              List.of("zoe@example.org"),
              List.of(Scenario.JAZZ, Scenario.JUDO, Scenario.JAZZ),
              List.of(new AddPerson.Affiliation(Scenario.SORBONNE, 2001)),
              List.of(
                  new AddPerson.Affiliation(Scenario.ACME, 2002),
                  new AddPerson.Affiliation(Scenario.ACME, 2002))),
          new AddFriendship(5, 1, Scenario.at(11)),
          new AddForum(50, "Album | \"one\"", Scenario.at(12), 5, List.of(Scenario.BEBOP)),
          new AddForumMembership(50, 1, Scenario.at(13)),
          new AddPost(
              20,
              "photo.jpg",
              Scenario.at(14),
              "10.0.0.6",
              "Safari",
              "fr",
              "",
              0,
              5,
              50,
              Scenario.FRANCE,
              List.of(Scenario.JUDO, Scenario.APPLE)),
          new AddComment(
              21,
              Scenario.at(15),
              "10.0.0.7",
              "Chrome",
              "two\nlines",
              9,
              1,
              Scenario.SPAIN,
              20,
              -1,
              List.of(Scenario.EMIGRE)),
          new AddComment(
              22,
              Scenario.at(16),
              "10.0.0.8",
              "Chrome",
              "yes",
              3,
              5,
              Scenario.SPAIN,
              -1,
              21,
              List.of()),
          new AddPostLike(1, 20, Scenario.at(17)),
          new AddCommentLike(5, 21, Instant.EPOCH));

  private Story() {}

  public static Scenario loaded() {
    return new Scenario()
        .chain(1, 2)
        .joins(2, Scenario.WALL, 1)
        .post(10, 1, 2, Scenario.JAZZ)
        .reply(11, 2, 10, 3)
        .likes(2, 10, 4);
  }

  public static Dataset write(Path folder) {
    return Dataset.open(loaded().write(folder, Layout.COMPOSITE, true));
  }

  public static Item addItem(Backend engine) {
    Transaction transaction =
        engine.transactions().orElseThrow().begin(Isolation.SERIALIZABLE, false);
    transaction.create(Item.person(1), 7);
    transaction.append(Item.person(1), 8);
    transaction.commit();
    return Item.person(1);
  }

  public static Observation read(Backend engine, Item item) {
    return engine.transactions().orElseThrow().begin(Isolation.SNAPSHOT, true).read(item);
  }
}
