package io.snbkit.dataset.parameters;

import io.snbkit.dataset.Vertex;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The places, companies, tags and tag classes of a graph, by their numbers. */
final class StaticPart {
  /** Stands in the arrays for a relation that a vertex does not have. */
  static final int NONE = -1;

  /** These are numbered as the places are, and only those of countries are usable. */
  final Names countries;

  final Names tags;
  final Names tagClasses;
  final int[] partOf;
  final int[] placeOfOrganisation;
  final int[] classOfTag;
  final int[] superclass;

  StaticPart(
      List<Vertex.Place> places,
      int organisations,
      List<Vertex.Tag> tags,
      List<Vertex.TagClass> tagClasses) {
    countries =
        new Names(
            places.stream()
                .map(place -> place.type() == Vertex.PlaceType.COUNTRY ? place.name() : "")
                .toList());
    this.tags = new Names(tags.stream().map(Vertex.Tag::name).toList());
    this.tagClasses = new Names(tagClasses.stream().map(Vertex.TagClass::name).toList());
    partOf = unset(places.size());
    placeOfOrganisation = unset(organisations);
    classOfTag = unset(tags.size());
    superclass = unset(tagClasses.size());
  }

  static int[] unset(int size) {
    int[] relation = new int[size];
    Arrays.fill(relation, NONE);
    return relation;
  }

  /** Turns counts by tag class into counts that include each class's descendants. */
  int[] withSubclasses(int[] counts) {
    int[] sums = new int[counts.length];
    for (int below = 0; below < counts.length; below++) {
      int count = counts[below];
      // The limit ends the climb in a graph whose classes form a cycle.
      IntStream.iterate(below, above -> above != NONE, above -> superclass[above])
          .limit(count == 0 ? 0 : counts.length)
          .forEach(above -> sums[above] += count);
    }
    return sums;
  }
}
