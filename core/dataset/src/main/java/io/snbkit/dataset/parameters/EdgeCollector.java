package io.snbkit.dataset.parameters;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Takes a graph's edges in any order, and keeps those that a complex read depends on. */
final class EdgeCollector {
  private final VertexNumbers places;
  private final VertexNumbers organisations;
  private final VertexNumbers tags;
  private final VertexNumbers tagClasses;
  private final VertexNumbers persons;
  private final VertexNumbers messages;

  private final StaticPart world;
  private final People people;
  private final MessageColumns columns;
  private final int[] city;
  private final int[] messagesWithTag;

  EdgeCollector(VertexCollector vertices) {
    places = vertices.numbers("place", Vertex.Place.class);
    organisations = vertices.numbers("organisation", Vertex.Organisation.class);
    tags = vertices.numbers("tag", Vertex.Tag.class);
    tagClasses = vertices.numbers("tag class", Vertex.TagClass.class);
    persons = vertices.numbers("person", Vertex.Person.class);
    VertexCollector.Messages numbered = vertices.messages();
    messages = numbered.numbers();
    columns = numbered.columns();
    world =
        new StaticPart(
            vertices.all(Vertex.Place.class),
            organisations.size(),
            vertices.all(Vertex.Tag.class),
            vertices.all(Vertex.TagClass.class));
    people = new People(vertices.all(Vertex.Person.class));
    city = StaticPart.unset(persons.size());
    messagesWithTag = new int[tags.size()];
  }

  void add(Relation relation, long source, long target, long value) {
    switch (relation) {
      case PLACE_IS_PART_OF_PLACE -> world.partOf[places.of(source)] = places.of(target);
      case ORGANISATION_IS_LOCATED_IN_PLACE ->
          world.placeOfOrganisation[organisations.of(source)] = places.of(target);
      case TAGCLASS_IS_SUBCLASS_OF_TAGCLASS ->
          world.superclass[tagClasses.of(source)] = tagClasses.of(target);
      case TAG_HAS_TYPE_TAGCLASS -> world.classOfTag[tags.of(source)] = tagClasses.of(target);
      case PERSON_IS_LOCATED_IN_PLACE -> city[persons.of(source)] = places.of(target);
      case PERSON_WORK_AT_ORGANISATION ->
          people
              .jobs
              .get(persons.of(source))
              .add(new People.Job(organisations.of(target), (int) value));
      case PERSON_KNOWS_PERSON -> addFriendship(persons.of(source), persons.of(target));
      case PERSON_LIKES_POST, PERSON_LIKES_COMMENT -> columns.likes[messages.of(target)]++;
      case FORUM_HAS_MEMBER_PERSON -> people.joinDays.add(persons.of(target), Days.of(value - 1));
      case POST_HAS_CREATOR_PERSON, COMMENT_HAS_CREATOR_PERSON ->
          columns.creator[messages.of(source)] = persons.of(target);
      case POST_IS_LOCATED_IN_PLACE, COMMENT_IS_LOCATED_IN_PLACE ->
          columns.country[messages.of(source)] = places.of(target);
      case COMMENT_REPLY_OF_POST, COMMENT_REPLY_OF_COMMENT ->
          columns.parent[messages.of(source)] = messages.of(target);
      case POST_HAS_TAG_TAG -> {
        int tag = tags.of(target);
        columns.tags.add(messages.of(source), tag);
        messagesWithTag[tag]++;
      }
      case COMMENT_HAS_TAG_TAG -> messagesWithTag[tags.of(target)]++;
      default -> {}
    }
  }

  private void addFriendship(int one, int other) {
    if (one != other) {
      people.friends.add(one, other);
      people.friends.add(other, one);
    }
  }

  GraphFactors finish(Path folder, Progress progress) {
    List.of(places, organisations, tags, tagClasses, persons, messages)
        .forEach(numbers -> numbers.requireDistinct(folder));
    for (int message = 0; message < messages.size(); message++) {
      if (columns.creator[message] == StaticPart.NONE) {
        throw new InvalidArgumentException(
            "%s gives the message %s no creator; use the files of one whole data set"
                .formatted(folder, messages.id(message)));
      }
    }
    people.friends.sortWithoutRepeats();
    people.joinDays.sort();
    people.jobs.forEach(
        jobs ->
            jobs.sort(
                Comparator.comparingInt(People.Job::company).thenComparingInt(People.Job::year)));
    int[] home =
        Arrays.stream(city).map(at -> at == StaticPart.NONE ? at : world.partOf[at]).toArray();
    return new GraphFactors(
        world, people, new Activity(columns, home, world, progress), messagesWithTag);
  }
}
