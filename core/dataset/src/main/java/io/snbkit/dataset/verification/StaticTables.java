package io.snbkit.dataset.verification;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphTable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Places, organisations, tags and tag classes. They have the same size at every scale factor. */
record StaticTables(
    Map<Long, Vertex.Place> places,
    Map<Long, Vertex.Organisation> organisations,
    Map<Long, Vertex.Tag> tags,
    Map<Long, Vertex.TagClass> classes,
    Adjacency enclosingPlaces,
    Adjacency locations,
    Adjacency types,
    Adjacency superclasses) {
  /** No update adds a row to these tables. */
  static final List<GraphTable> ALL =
      List.of(
          GraphTable.of(Vertex.Place.class),
          GraphTable.of(Vertex.Organisation.class),
          GraphTable.of(Vertex.Tag.class),
          GraphTable.of(Vertex.TagClass.class),
          GraphTable.of(Relation.PLACE_IS_PART_OF_PLACE),
          GraphTable.of(Relation.ORGANISATION_IS_LOCATED_IN_PLACE),
          GraphTable.of(Relation.TAG_HAS_TYPE_TAGCLASS),
          GraphTable.of(Relation.TAGCLASS_IS_SUBCLASS_OF_TAGCLASS));

  static StaticTables read(GraphFiles files) {
    Map<Long, Vertex.Place> places = files.allVertices(Vertex.Place.class);
    Map<Long, Vertex.Organisation> organisations = files.allVertices(Vertex.Organisation.class);
    Map<Long, Vertex.Tag> tags = files.allVertices(Vertex.Tag.class);
    Map<Long, Vertex.TagClass> classes = files.allVertices(Vertex.TagClass.class);
    return new StaticTables(
        places,
        organisations,
        tags,
        classes,
        files.from(Relation.PLACE_IS_PART_OF_PLACE, places.keySet()),
        files.from(Relation.ORGANISATION_IS_LOCATED_IN_PLACE, organisations.keySet()),
        files.from(Relation.TAG_HAS_TYPE_TAGCLASS, tags.keySet()),
        files.from(Relation.TAGCLASS_IS_SUBCLASS_OF_TAGCLASS, classes.keySet()));
  }

  Optional<Vertex.Place> place(long id) {
    return Optional.ofNullable(places.get(id));
  }

  Optional<Vertex.Place> placeOf(long organisation) {
    return locations.only(organisation).flatMap(this::place);
  }

  Optional<Vertex.Place> countryOf(long city) {
    return enclosingPlaces.only(city).flatMap(this::country);
  }

  /** The reads find a country by its name, so one that shares its name is of no use. */
  Optional<Vertex.Place> country(long id) {
    return place(id)
        .filter(place -> place.type() == Vertex.PlaceType.COUNTRY)
        .filter(
            one ->
                places.values().stream().filter(other -> other.name().equals(one.name())).count()
                    == 1);
  }

  List<Vertex.Tag> tags(List<Long> ids) {
    return ids.stream().flatMap(id -> Stream.ofNullable(tags.get(id))).toList();
  }

  Optional<Vertex.TagClass> classOf(Vertex.Tag tag) {
    return types.only(tag.id()).map(classes::get);
  }

  Optional<Vertex.TagClass> superclassOf(Vertex.TagClass tagClass) {
    return superclasses.only(tagClass.id()).map(classes::get);
  }
}
