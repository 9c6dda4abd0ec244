package io.snbkit.workload.custom;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Early rows of the streams, which lend new vertices their texts, tags and places. So those have
 * the data set's sizes, and refer only to static vertices that exist.
 */
final class UpdateModels {
  private static final int PERSON_ROWS = 1000;
  private static final int OTHER_ROWS = 20_000;

  private final Map<OperationType, List<Update>> rows;

  /** Refuses a type that adds a vertex and has no row to copy. */
  UpdateModels(Dataset dataset, Set<OperationType> types) {
    List<Path> files = UpdateStreams.files(dataset);
    try (Stream<Update> first =
        Stream.concat(first(files, true, PERSON_ROWS), first(files, false, OTHER_ROWS))) {
      rows = first.collect(Collectors.groupingBy(Update::type));
    }
    for (OperationType type : types) {
      if (!TakenEdges.RELATIONS.containsKey(type) && !rows.containsKey(type)) {
        throw new InvalidArgumentException(
            "a custom mix copies the contents of %s from the update streams, and those in %s begin with none, so 0 are possible; leave that type out, or name other streams"
                .formatted(type, UpdateStreams.folder(dataset)));
      }
    }
  }

  private static Stream<Update> first(List<Path> files, boolean persons, int count) {
    List<Path> own =
        files.stream().filter(file -> UpdateStreams.holdsPersons(file) == persons).toList();
    return UpdateStreams.merged(own).limit(count).map(ScheduledUpdate::update);
  }

  private Update any(OperationType type, KeyChooser chooser) {
    List<Update> own = Objects.requireNonNull(rows.get(type));
    return own.get(chooser.any(own.size()));
  }

  AddPerson person(KeyChooser chooser, long id, Instant date) {
    AddPerson model = (AddPerson) any(OperationType.IU1, chooser);
    return new AddPerson(
        id,
        model.personFirstName(),
        model.personLastName(),
        model.gender(),
        model.birthday(),
        date,
        model.locationIp(),
        model.browserUsed(),
        model.cityId(),
        model.languages(),
        model.emails(),
        model.tagIds(),
        model.studyAt(),
        model.workAt());
  }

  AddForum forum(KeyChooser chooser, long id, Instant date, long moderator) {
    AddForum model = (AddForum) any(OperationType.IU4, chooser);
    return new AddForum(id, model.forumTitle(), date, moderator, model.tagIds());
  }

  AddPost post(KeyChooser chooser, long id, Instant date, long author, long forum) {
    AddPost model = (AddPost) any(OperationType.IU6, chooser);
    return new AddPost(
        id,
        model.imageFile(),
        date,
        model.locationIp(),
        model.browserUsed(),
        model.language(),
        model.content(),
        model.length(),
        author,
        forum,
        model.countryId(),
        model.tagIds());
  }

  AddComment comment(
      KeyChooser chooser, long id, Instant date, long author, long parent, boolean ofComment) {
    AddComment model = (AddComment) any(OperationType.IU7, chooser);
    return new AddComment(
        id,
        date,
        model.locationIp(),
        model.browserUsed(),
        model.content(),
        model.length(),
        author,
        model.countryId(),
        ofComment ? AddComment.NO_PARENT : parent,
        ofComment ? parent : AddComment.NO_PARENT,
        model.tagIds());
  }
}
