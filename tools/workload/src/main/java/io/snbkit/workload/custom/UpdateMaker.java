package io.snbkit.workload.custom;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.updates.OpeningUpdates;
import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Makes a run's updates, in their order. The streams cannot supply them: their types come in fixed
 * proportions, and most rows need an earlier row of another type.
 *
 * <p>Each update refers only to the graph and to earlier updates, and repeats neither. What it acts
 * on follows the distribution of keys, and the person who acts is anybody.
 */
final class UpdateMaker {
  /** After this many draws of taken edges, the hot keys are full, and any key will do. */
  private static final int HOT_DRAWS = 64;

  private static final int MOST_DRAWS = 10_000;

  /** Datagen's simulation has ended by this time. */
  static final Instant WITHOUT_STREAMS = Instant.parse("2013-01-01T00:00:00Z");

  private final GraphKeys keys;
  private final KeyChooser chooser;
  private final boolean addsKeys;
  private final UpdateModels models;
  private final Map<OperationType, Update> openers;
  private final TakenEdges edges;
  private final long firstFreeTime;

  /** With {@code addsKeys}, later operations may be about the vertices that earlier ones add. */
  UpdateMaker(
      Dataset dataset,
      Set<OperationType> types,
      long operations,
      GraphKeys keys,
      KeyChooser chooser,
      boolean addsKeys) {
    this.keys = keys;
    this.chooser = chooser;
    this.addsKeys = addsKeys;
    models = new UpdateModels(dataset, types);
    openers = OpeningUpdates.of(dataset);
    firstFreeTime =
        openers.values().stream()
            .mapToLong(update -> update.creationDate().toEpochMilli() + 1)
            .max()
            .orElse(WITHOUT_STREAMS.toEpochMilli());
    openers.keySet().retainAll(types);
    edges = new TakenEdges(keys.count() + operations);
    TakenEdges.RELATIONS.forEach(
        (type, relation) -> {
          if (types.contains(type)) {
            keys.readEdges(relation, row -> edges.take(type, row.longValue(0), row.longValue(1)));
          }
        });
    for (Update opener : openers.values()) {
      UpdateDependencies ends = UpdateDependencies.of(opener);
      List<VertexKey> needs = ends.needs();
      ends.creates()
          .ifPresentOrElse(
              created -> keys.reserve(created.id()),
              () -> edges.take(opener.type(), needs.get(0).id(), needs.get(1).id()));
    }
  }

  /** Returns a time after the opening updates, and so after the graph, in epoch milliseconds. */
  long firstFreeTime() {
    return firstFreeTime;
  }

  /** Returns nothing if the graph has no room for another edge of this type. */
  Optional<ScheduledUpdate> next(OperationType type, long position, Instant date) {
    chooser.moveTo(position);
    Optional<Update> update = Optional.ofNullable(openers.remove(type)).or(() -> make(type, date));
    if (addsKeys) {
      update
          .flatMap(made -> UpdateDependencies.of(made).creates())
          .ifPresent(
              added -> keys.table(added.kind()).add(added.id(), 0, type == OperationType.IU7));
    }
    return update.map(made -> new ScheduledUpdate(date, Instant.EPOCH, made));
  }

  private Optional<Update> make(OperationType type, Instant date) {
    return switch (type) {
      case IU1 -> Optional.of(models.person(chooser, keys.newId(), date));
      case IU4 -> Optional.of(models.forum(chooser, keys.newId(), date, anybody()));
      case IU6 -> {
        KeyTable forums = keys.table(VertexKey.Kind.FORUM);
        long forum = forums.id(chooser.key(forums, forums.size()));
        yield Optional.of(models.post(chooser, keys.newId(), date, anybody(), forum));
      }
      case IU7 -> {
        KeyTable messages = keys.table(VertexKey.Kind.MESSAGE);
        int parent = chooser.key(messages, messages.size());
        boolean ofComment = messages.isComment(parent);
        yield Optional.of(
            models.comment(chooser, keys.newId(), date, anybody(), messages.id(parent), ofComment));
      }
      default -> edge(type, date);
    };
  }

  private long anybody() {
    KeyTable persons = keys.table(VertexKey.Kind.PERSON);
    return persons.id(chooser.any(persons.size()));
  }

  private Optional<Update> edge(OperationType type, Instant date) {
    KeyTable targets =
        keys.table(
            switch (type) {
              case IU5 -> VertexKey.Kind.FORUM;
              case IU8 -> VertexKey.Kind.PERSON;
              default -> VertexKey.Kind.MESSAGE;
            });
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
      int index =
          draw < HOT_DRAWS ? chooser.key(targets, targets.size()) : chooser.any(targets.size());
      long target = targets.id(index);
      long person = anybody();
      boolean fits =
          type == OperationType.IU8
              ? person != target
              : targets.isComment(index) == (type == OperationType.IU3);
      if (fits && edges.take(type, person, target)) {
        return Optional.of(
            switch (type) {
              case IU2 -> new AddPostLike(person, target, date);
              case IU3 -> new AddCommentLike(person, target, date);
              case IU5 -> new AddForumMembership(target, person, date);
              default -> new AddFriendship(person, target, date);
            });
      }
    }
    return Optional.empty();
  }
}
